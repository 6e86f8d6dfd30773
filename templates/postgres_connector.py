from __future__ import annotations

import polars as pl

from support.database import Database
from support.postgres import open_postgres
from support.storing import store_table


def postgres_connector(
    table: pl.LazyFrame,
    *,
    connection_string: str,
    table_name: str,
    mode: str | None = None,
    key: list[str] | None = None,
) -> Database:
    return store_table(open_postgres(connection_string), table, table_name, mode, key)
