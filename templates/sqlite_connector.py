from __future__ import annotations

import polars as pl

from support.database import Database
from support.sqlite import open_sqlite
from support.storing import store_table, table_watermark


def sqlite_connector(
    table: pl.LazyFrame,
    *,
    db_path: str,
    table_name: str,
    mode: str | None = None,
    key: list[str] | None = None,
    new_columns: str = "stop",
) -> Database:
    return store_table(open_sqlite(db_path, create=True), table, table_name, mode, key, new_columns)


def sqlite_connector_watermark(column: str, *, db_path: str, table_name: str) -> object:
    return table_watermark(open_sqlite(db_path, create=True), table_name, column)
