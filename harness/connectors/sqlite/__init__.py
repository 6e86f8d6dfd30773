from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import polars as pl

from support.database import identifier
from support.errors import PipelineError
from support.sqlite import open_sqlite
from tables import Contents, Dump, InputTable, InputTables, creation, mixed_type, part_name, table


@contextmanager
def reported() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise PipelineError(str(error)) from None


@contextmanager
def opened(path: Path) -> Iterator[sqlite3.Connection]:
    """A case's own copy, which need not outlast a crash."""
    with reported(), closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA synchronous = OFF")
        yield database


def build(path: Path, script: str) -> None:
    with opened(path) as database:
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


def stored_tables(database: sqlite3.Connection) -> Iterator[tuple[str, list[str], list[Any]]]:
    """Each table's name, columns and rows, without what the database works out for itself."""
    for (name,) in database.execute(
        """SELECT name FROM sqlite_master WHERE name NOT LIKE 'sqlite^_%' ESCAPE '^'
        AND name IN (SELECT name FROM pragma_table_list WHERE type = 'table') ORDER BY name"""
    ).fetchall():
        columns = [column for (column,) in database.execute("SELECT name FROM pragma_table_info(?)", [name])]
        listed = ", ".join(map(identifier, columns))
        yield name, columns, database.execute(f"SELECT {listed} FROM {identifier(name)} NOT INDEXED").fetchall()


def cell_of(value: object) -> str | None:
    return None if value is None else value.hex() if isinstance(value, bytes) else str(value)


def input_tables(name: str, path: Path, _options: dict[str, Any]) -> InputTables:
    with opened(path) as database:
        return {
            f"{name}/{one}": InputTable(columns, [list(map(cell_of, row)) for row in rows])
            for one, columns, rows in stored_tables(database)
        }


def values_of(cells: list[str | None], before: list[object]) -> list[object]:
    """A column without a declared type converts nothing, so a new cell is given the type that the others have."""
    known = {cell_of(value): value for value in before} | {None: None}
    types = set(map(type, before))
    for cell in {cell for cell in cells if cell is not None} - known.keys():
        known[cell] = cell
        for parse in (bytes.fromhex,) if bytes in types else (float, int) if types & {int, float} else ():
            with suppress(ValueError):
                value = parse(cell)
                known[cell] = value if type(value) is not int or abs(value) < 2**63 else cell
    return [known[cell] for cell in cells]


def put_rows(name: str, path: Path, _options: dict[str, Any], tables: InputTables) -> list[str]:
    """Triggers are held off, since the rows are what they would have left."""
    done = []
    with opened(path) as database, database:
        triggers = database.execute("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'").fetchall()
        for trigger, _ in triggers:
            database.execute(f"DROP TRIGGER {identifier(trigger)}")
        for one, stored, before in list(stored_tables(database)):
            if new := tables.get(f"{name}/{one}"):
                columns = [
                    values_of([row[index] for row in new.rows], [row[stored.index(column)] for row in before])
                    for index, column in enumerate(new.columns)
                ]
                listed, marks = ", ".join(map(identifier, new.columns)), ", ".join("?" * len(columns))
                database.execute(f"DELETE FROM {identifier(one)}")
                database.executemany(
                    f"INSERT INTO {identifier(one)} ({listed}) VALUES ({marks})", zip(*columns, strict=True)
                )
                done.append(f"{name}/{one}")
        for _, definition in triggers:
            database.execute(definition)
    return done


def script_of(path: Path) -> str:
    with opened(path) as database:
        return "".join(f"{statement}\n" for statement in database.iterdump())


def dumps(path: Path) -> Iterator[tuple[str, Dump]]:
    with opened(path) as database:
        for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            columns = database.execute("SELECT name, type FROM pragma_table_xinfo(?)", [name]).fetchall()
            literals = ", ".join(f"quote({identifier(column)})" for column, _ in columns)
            rows = database.execute(f"SELECT {literals} FROM {identifier(name)} NOT INDEXED")
            definitions = [f"{identifier(column)} {kind}" for column, kind in columns]
            yield name, Dump(columns=definitions, rows=[", ".join(row) for row in rows])


def kind_of_table(database: sqlite3.Connection, name: str) -> str | None:
    found = database.execute(
        "SELECT type FROM sqlite_master WHERE name = ? COLLATE NOCASE AND type IN ('table', 'view')", [name]
    ).fetchone()
    return str(found[0]) if found else None


def has_table(path: Path, name: str) -> bool:
    with opened(path) as database:
        return kind_of_table(database, name) is not None


def put_table(path: Path, name: str, dump: Dump) -> None:
    with opened(path) as database:
        dropping = f"DROP {kind_of_table(database, name) or 'table'} IF EXISTS {identifier(name)}"
        database.executescript(f"BEGIN; {dropping}; {creation(identifier(name), dump)} COMMIT;")
