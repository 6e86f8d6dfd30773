from __future__ import annotations

import polars as pl

from support.database import Database
from support.sqlite import open_sqlite
from support.storing import store_table


def sqlite_connector(
    table: pl.LazyFrame, *, db_path: str, table_name: str, mode: str | None = None, key: list[str] | None = None
) -> Database:
    return store_table(open_sqlite(db_path, create=True), table, table_name, mode, key)
