from __future__ import annotations

import polars as pl

from support.database import Database
from support.mysql import open_mysql
from support.storing import store_table, table_watermark


def my_sql_connector(
    table: pl.LazyFrame,
    *,
    connection_string: str,
    table_name: str,
    mode: str | None = None,
    key: list[str] | None = None,
    new_columns: str = "stop",
) -> Database:
    return store_table(open_mysql(connection_string), table, table_name, mode, key, new_columns)


def my_sql_connector_watermark(column: str, *, connection_string: str, table_name: str) -> object:
    return table_watermark(open_mysql(connection_string), table_name, column)
