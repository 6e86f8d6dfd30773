from __future__ import annotations

from support.database import AnyTable, Database
from support.postgres import open_postgres
from support.storing import store_table, table_watermark


def postgres_connector(
    table: AnyTable,
    *,
    connection_string: str,
    table_name: str,
    mode: str | None = None,
    key: list[str] | None = None,
    new_columns: str = "stop",
) -> Database:
    return store_table(open_postgres(connection_string), table, table_name, mode, key, new_columns)


def postgres_connector_watermark(column: str, *, connection_string: str, table_name: str) -> object:
    return table_watermark(open_postgres(connection_string), table_name, column)
