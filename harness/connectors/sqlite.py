from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import polars as pl

from support.database import identifier
from support.errors import PipelineError
from support.sqlite import open_sqlite
from tables import Contents, mixed_type, part_name, table


@contextmanager
def reported() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise PipelineError(str(error)) from None


def build(path: Path, script: str) -> None:
    with reported(), closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def samples(db_path: str, rows: int) -> Iterator[tuple[str, pl.LazyFrame]]:
    """The first rows of each table and view, as a query would give them."""
    store = open_sqlite(db_path, create=False)
    for (name,) in store.execute("SELECT name FROM sqlite_master WHERE type IN ('table', 'view')").fetchall():
        yield name, store.query(f"SELECT * FROM {identifier(name)} LIMIT {rows}", {})


def sqlite_types(database: sqlite3.Connection, name: str) -> dict[str, str]:
    """A column with no declared type keeps each value as it was given."""

    def stored(column: str) -> str:
        found = database.execute(f"SELECT DISTINCT upper(typeof({identifier(column)})) FROM {identifier(name)}")
        return mixed_type(kind for (kind,) in found if kind != "NULL")

    declared = database.execute("SELECT name, upper(type) FROM pragma_table_xinfo(?)", [name]).fetchall()
    return {column: stored(column) if kind in ("", "BLOB", "ANY") else kind for column, kind in declared}


def contents(name: str, path: Path) -> Contents:
    """A table to a file, as in shop.db/orders.csv, so that a reviewer can read what is expected."""
    with reported(), closing(sqlite3.connect(f"{path.absolute().as_uri()}?immutable=1", uri=True)) as database:
        found = []
        for (one,) in database.execute(
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"
        ).fetchall():
            cursor = database.execute(f"SELECT * FROM {identifier(one)}")
            rows = [["" if cell is None else str(cell) for cell in row] for row in cursor]
            columns = [column[0] for column in cursor.description]
            found.append((part_name(name, one), table(columns, rows, types=sqlite_types(database, one))))
        return found
