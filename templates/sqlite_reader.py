from __future__ import annotations

from support.database import Database
from support.sqlite import open_sqlite


def sqlite_reader(_written: str | None = None, *, db_path: str, table_name: str | None = None) -> Database:
    return Database(open_sqlite(db_path, create=False), table_name)
