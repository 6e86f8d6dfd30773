"""SQLite, through Python's own module."""

from __future__ import annotations

import re
import sqlite3
from collections.abc import Mapping
from datetime import date
from itertools import chain, islice

import polars as pl

from support.columns import kind_of, require_distinct
from support.convert import cast_columns
from support.database import Existing, Store, identifier, owner_mark, rewrite_sql
from support.errors import PipelineError, shown
from support.files import StagedFile, located
from support.python_values import column_of
from support.run import RUN, STEP, fetch
from support.union import stack
from support.writing import with_plain_cells

SQLITE_TYPES = {"int": "INTEGER", "bool": "INTEGER", "float": "REAL", "decimal": "REAL", "blank": ""}
READING = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE)
BATCH_CELLS = 200_000
VALUES_PER_INSERT = 900


def only_reading(action: int, table: str | None, *_: str | None) -> int:
    # Table-valued functions such as json_each ask for this when they are first used, and change nothing.
    prepares_function = action == sqlite3.SQLITE_UPDATE and table == "sqlite_master"
    return sqlite3.SQLITE_OK if action in READING or prepares_function else sqlite3.SQLITE_DENY


def strict_names(token: str) -> str:
    """SQLite takes a misspelt "name" for text, and never a misspelt `name`."""
    return "`" + token[1:-1].replace('""', '"').replace("`", "``") + "`" if token.startswith('"') else token


class SQLite(Store):
    def __init__(self, db_path: str, *, create: bool) -> None:
        path = located(db_path)
        is_new = not path.exists()
        if is_new and not create:
            raise PipelineError(f"there is no database {shown(db_path)}.")
        file = StagedFile(path).path if is_new else path
        self.connection = sqlite3.connect(
            f"{file.as_uri()}?mode=rw", 30, isolation_level=None, uri=True, check_same_thread=False
        )
        RUN.cleanup.callback(self.connection.close)
        if is_new:
            # Nobody sees the file before it is whole, so it needs no journal on disk.
            self.connection.executescript("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF;")
        self.execute("BEGIN IMMEDIATE" if create else "BEGIN")
        RUN.commits.append(self.commit)

    def commit(self) -> None:
        self.execute("COMMIT")
        self.connection.close()

    def execute(self, statement: str) -> sqlite3.Cursor:
        return self.connection.execute(statement)

    def sql_type(self, dtype: pl.DataType) -> str:
        return SQLITE_TYPES.get(kind_of(dtype), "TEXT")

    def describe(self, table: str) -> Existing | None:
        found = self.connection.execute(
            "SELECT sql FROM sqlite_master WHERE name = ? COLLATE NOCASE", [table]
        ).fetchone()
        if not found:
            return None
        declared = dict(self.connection.execute("SELECT name, type FROM pragma_table_info(?)", [table]).fetchall())
        keeps_text = re.compile(r"^$|CHAR|CLOB|TEXT|BLOB", re.IGNORECASE).search
        types = {name: "" if keeps_text(sql_type) else "numeric" for name, sql_type in declared.items()}
        return Existing(types, declared, f"/* {owner_mark()} */" in (found[0] or ""))

    def create(self, table: str, schema: pl.Schema, mark: str) -> None:
        comment = f"/* {mark} */ " if mark else ""
        self.execute(f"CREATE TABLE {identifier(table)} ({comment}{self.definition(schema)})")

    def insert(self, table: str, rows: pl.LazyFrame) -> None:
        schema = rows.collect_schema()
        rows = cast_columns(rows, {name: "float" for name, dtype in schema.items() if kind_of(dtype) == "decimal"})
        frame = fetch(with_plain_cells(rows, ("date", "datetime", "list", "other")))
        start = f"INSERT INTO {identifier(table)} ({', '.join(map(identifier, schema))}) VALUES "
        one_row = f"({','.join('?' * frame.width)})"
        # Many rows to a statement take half the time of one each.
        size = max(1, VALUES_PER_INSERT // frame.width) * frame.width
        for batch in frame.iter_slices(max(1, BATCH_CELLS // frame.width)):
            cells: list[object] = [None] * (batch.height * batch.width)
            for index, column in enumerate(batch):
                cells[index :: batch.width] = column.to_list()
            for offset in range(0, len(cells), size):
                values = cells[offset : offset + size]
                self.connection.execute(start + ",".join([one_row] * (len(values) // frame.width)), values)

    def query(self, query: str, parameters: Mapping[str, object]) -> pl.LazyFrame:
        values = {name: str(value) if isinstance(value, date | str) else value for name, value in parameters.items()}
        self.connection.set_authorizer(only_reading)
        try:
            cursor = self.connection.execute(rewrite_sql(query, strict_names), values)
            names = [column[0] for column in cursor.description]
            require_distinct(names, "Name them with AS.")
            parts = []
            # One flat list, since rows that are kept as tuples keep the garbage collector busy.
            while cells := list(chain.from_iterable(islice(cursor, max(1, BATCH_CELLS // len(names))))):
                columns = [column_of(name, cells[index :: len(names)]) for index, name in enumerate(names)]
                parts.append(("", pl.DataFrame(columns).lazy()))
        except sqlite3.Error as error:
            is_refused = "not authorized" in str(error) or "authorization denied" in str(error)
            raise PipelineError("a query may only read." if is_refused else f"the query failed: {error}.") from None
        finally:
            self.connection.set_authorizer(None)
        return stack(parts, None, False, as_text=True) if parts else pl.LazyFrame(schema=dict.fromkeys(names, pl.Null))


def open_sqlite(db_path: str, *, create: bool) -> SQLite:
    STEP.get().files.append(db_path)
    return RUN.resource("sqlite", located(db_path), lambda: SQLite(db_path, create=create))
