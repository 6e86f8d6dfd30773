from __future__ import annotations

from support.database import Database
from support.postgres import open_postgres


def postgres_reader(*, connection_string: str, table_name: str | None = None) -> Database:
    return Database(open_postgres(connection_string), table_name)
