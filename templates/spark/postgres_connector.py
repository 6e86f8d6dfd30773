from __future__ import annotations

from spark.postgres_pending import note_pending
from spark.table import Rows
from support.database import Database
from support.postgres import open_postgres
from support.run import RUN
from support.storing import store_table


def postgres_connector(
    table: Rows,
    *,
    connection_string: str,
    table_name: str,
    mode: str | None = None,
    key: list[str] | None = None,
    new_columns: str = "stop",
) -> Database:
    store = open_postgres(connection_string)
    keeps_rows = mode in ("append", "upsert") and store.describe(table_name) is not None
    database = store_table(store, table, table_name, mode, key, new_columns)
    if staging := RUN.resources.pop(("last staging", store.address), None):
        note_pending(store, table_name, staging, key or (), keeps_rows=keeps_rows)
    return database
