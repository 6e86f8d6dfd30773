from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing

import pymysql

from connectors.mysql import backticked, dump_of, holds_bytes, literal, selection
from sampling.database import DatabaseTable
from sampling.table import Drafts, Record, Row, Table
from support.database import Database, identifier
from support.errors import PipelineError, shown
from support.mysql import MySQL
from support.mysql_types import MYSQL_TEXT, MySQLColumn
from support.run import RUN
from tables import creation


class ReadOnly(MySQL):
    def __init__(self, address: str) -> None:
        try:
            super().__init__(address)
        except PipelineError:
            raise PipelineError("the connection to MySQL failed. Check its address and password.") from None
        self.transaction.rows("SET SESSION TRANSACTION READ ONLY")


class MySQLTable(DatabaseTable):
    def read(self, address: str | None) -> Iterator[Row]:
        store, table = ReadOnly(address or ""), self.options["table"]
        found = store.columns(table)
        if not found:
            if self.may_be_absent:
                return
            raise PipelineError(f"the database has no table {shown(table)}.")
        # An enum's type lists all of its values.
        columns = [
            one._replace(spelling=f"varchar(255) COLLATE {one.spelling.rpartition(' ')[2]}")
            if one.base in ("enum", "set")
            else one
            for one in found.values()
        ]
        self.parts.append(columns)
        self.columns = dict.fromkeys(found)
        order = [one.name for one in columns if one.key == "PRI"] or list(found)
        with closing(store.transaction.connection.cursor(pymysql.cursors.SSCursor)) as cursor:
            cursor.execute(f"{selection(table, columns)} ORDER BY {', '.join(map(identifier, order))}")
            for row in cursor:
                yield 0, dict(zip(found, row, strict=True))

    def note_masked(self, columns: set[str]) -> None:
        """A masked year or place would be none."""
        for part in self.parts:
            for index, one in enumerate(part):
                if one.name in columns and (one.base in ("year", "bit") or holds_bytes(one)):
                    part[index] = one._replace(spelling="bigint" if one.kind else MYSQL_TEXT)

    def write_part(self, part: list[MySQLColumn], records: list[Record], drafts: Drafts) -> None:
        dump, key = dump_of(part, [record.values() for record in records]), [one for one in part if one.key == "PRI"]
        if key and not any(one.base.endswith(("text", "blob")) for one in key):
            dump["columns"].append(f"PRIMARY KEY ({', '.join(backticked(one.name) for one in key)})")
        self.add_to_script(creation(backticked(self.options["table"]), dump), drafts)


class Narrowed(ReadOnly):
    """Answers a query from the chosen rows alone."""

    def __init__(self, address: str, tables: list[tuple[Table, list[Row]]]) -> None:
        super().__init__(address)
        self.tables = [(table, rows) for table, rows in tables if isinstance(table, MySQLTable) and table.parts]

    def stand_ins(self) -> dict[str, str]:
        return {table.options["table"]: listing(table.parts[0], rows) for table, rows in self.tables}


def listing(columns: list[MySQLColumn], rows: list[Row]) -> str:
    """JSON_TABLE gives a column any type and collation, which a cast cannot."""
    arrays = ", ".join(
        f"JSON_ARRAY({', '.join(literal(cell, one._replace(spelling='text')) for cell, one in zip(record.values(), columns, strict=True))})"
        for _, record in rows
    )
    definitions, values = [], []
    for index, one in enumerate(columns):
        name, is_text = identifier(one.name), one.base in ("json", "bit") or holds_bytes(one)
        definitions.append(f"{name} {MYSQL_TEXT if is_text else one.spelling} PATH '$[{index}]'")
        value = {"json": f"CAST({name} AS JSON)", "bit": f"CAST({name} AS UNSIGNED)"}.get(one.base, name)
        values.append(f"{f'unhex(substr({name}, 3))' if holds_bytes(one) else value} AS {name}")
    return f"SELECT {', '.join(values)} FROM JSON_TABLE(JSON_ARRAY({arrays}), '$[*]' COLUMNS ({', '.join(definitions)})) AS t"


def narrowed(address: str, tables: list[tuple[Table, list[Row]]]) -> Database:
    return Database(RUN.resource("mysql", address, lambda: Narrowed(address, tables)), None)


TABLE = MySQLTable
