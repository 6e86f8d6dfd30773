from __future__ import annotations

import polars as pl

from support.database import Database
from support.mysql import open_mysql
from support.storing import store_table


def my_sql_connector(
    table: pl.LazyFrame,
    *,
    connection_string: str,
    table_name: str,
    mode: str | None = None,
    key: list[str] | None = None,
) -> Database:
    return store_table(open_mysql(connection_string), table, table_name, mode, key)
