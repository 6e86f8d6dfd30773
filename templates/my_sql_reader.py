from __future__ import annotations

from support.database import Database
from support.mysql import open_mysql


def my_sql_reader(*, connection_string: str, table_name: str | None = None) -> Database:
    return Database(open_mysql(connection_string), table_name)
