from __future__ import annotations

import polars as pl

from support.database import Database, store_table
from support.sqlite import open_sqlite


def sqlite_connector(
    table: pl.LazyFrame, *, db_path: str, table_name: str, mode: str | None = None, key: list[str] | None = None
) -> Database:
    return store_table(open_sqlite(db_path, create=True), table, table_name, mode, key)
