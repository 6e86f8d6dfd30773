"""All real rows, on disk and indexed by their keys, so that any of them and its partners can be had in little memory."""

from __future__ import annotations

import json
import pickle
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from sampling.table import Record, Row

# A table's number and a row's.
type Place = tuple[int, int]
MOST_COLUMNS = 2000


class Key(NamedTuple):
    table: int
    columns: tuple[str, ...]


def cell_of(record: Any, column: str) -> Any:
    if not isinstance(record, dict) or column in record:
        return record[column] if isinstance(record, dict) else None
    outer, _, inner = column.partition(".")
    return cell_of(record.get(outer), inner)


def key_text(record: Record, columns: Sequence[str]) -> str | None:
    """Loosely, since a plan may trim, fold or cast its keys."""
    parts = []
    for column in columns:
        cell = cell_of(record, column)
        if cell is None or not (text := str(cell).strip().lower()):
            return None
        parts.append((text.rstrip("0").rstrip(".") if "." in text else text).lstrip("0"))
    return "\x1f".join(parts)


def flattened(record: Record, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, cell in record.items():
        yield from flattened(cell, f"{prefix}{name}.") if type(cell) is dict and cell else [(prefix + name, cell)]


class Firsts:
    """For each column, the first row in which it is blank and the first in which it is not."""

    def __init__(self) -> None:
        self.rows: dict[tuple[str, bool], int] = {}
        self.names: dict[str, None] = {}
        self.seen: set[tuple[Any, ...]] = set()

    def note(self, number: int, record: Record) -> None:
        if dict in map(type, record.values()):
            record = dict(flattened(record))
        blanks = [name for name, cell in record.items() if cell is None or cell == ""]
        if (pattern := (*record, None, *blanks)) in self.seen or len(self.names) > MOST_COLUMNS:
            return
        if len(self.seen) < MOST_COLUMNS:
            self.seen.add(pattern)
        self.names |= dict.fromkeys(record)
        for name in self.names:
            self.rows.setdefault((name, name in blanks or name not in record), number)


class Stage:
    def __init__(self, links: Sequence[tuple[Key, Key]], groups: Sequence[Key]) -> None:
        # With no name it is a file that nobody else can open, and that is gone however the process ends.
        self.database = sqlite3.connect("")
        self.database.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;")
        self.links = [*links, *((right, left) for left, right in links)]
        self.groups = groups
        self.keys = list(dict.fromkeys([*(left for left, _ in self.links), *groups]))
        self.heights: list[int] = []
        self.bytes: list[int] = []
        self.firsts: list[Place] = []

    def column(self, key: Key) -> str:
        return f"k{self.keys.index(key)}"

    def add(self, rows: Iterable[Row]) -> None:
        table, firsts = len(self.heights), Firsts()
        keys = [key for key in self.keys if key.table == table]
        self.bytes.append(0)

        def staged() -> Iterator[tuple[Any, ...]]:
            for number, row in enumerate(rows):
                firsts.note(number, row[1])
                self.bytes[table] += len(data := pickle.dumps(row))
                yield number, *[key_text(row[1], key.columns) for key in keys], data

        columns = "".join(f"{self.column(key)} TEXT, " for key in keys)
        self.database.execute(f"CREATE TABLE t{table} (n INTEGER PRIMARY KEY, {columns}data)")
        inserted = self.database.executemany(f"INSERT INTO t{table} VALUES (?, {'?, ' * len(keys)}?)", staged())
        self.heights.append(max(0, inserted.rowcount))
        for key in keys:
            self.database.execute(f"CREATE INDEX by_{self.column(key)} ON t{table} ({self.column(key)})")
        self.firsts += [(table, number) for number in firsts.rows.values()]

    def walk(self, table: int) -> sqlite3.Cursor:
        """Group by group, so that a filter on a group's total sees the whole of it."""
        order = next((f"{self.column(key)}, " for key in self.groups if key.table == table), "")
        return self.database.execute(f"SELECT {table}, n FROM t{table} ORDER BY {order}n")

    def cells(self, column: str, table: int, places: Iterable[Place]) -> list[Any]:
        numbers = json.dumps([number for one, number in places if one == table])
        query = f"SELECT {column} FROM t{table} WHERE n IN (SELECT value FROM json_each(?)) ORDER BY n"
        return [cell for (cell,) in self.database.execute(query, [numbers])]

    def rows(self, places: set[Place]) -> list[list[Row]]:
        return [list(map(pickle.loads, self.cells("data", table, places))) for table in range(len(self.heights))]

    def unmatched(self) -> Iterator[Place]:
        """For each side of each join, the first row whose key the other side lacks."""
        for ours, theirs in self.links:
            key, other = self.column(ours), self.column(theirs)
            yield from self.database.execute(
                f"""SELECT {ours.table}, n FROM t{ours.table} AS ours WHERE {key} IS NOT NULL
                AND NOT EXISTS (SELECT 1 FROM t{theirs.table} WHERE {other} = ours.{key}) ORDER BY {key}, n LIMIT 1"""
            )

    def first_rows(self, key: Key, values: Iterable[str | None]) -> set[Place]:
        """For each of the values that the key has, the first row with it."""
        query = f"SELECT (SELECT min(n) FROM t{key.table} WHERE {self.column(key)} = value) FROM json_each(?)"
        found = self.database.execute(query, [json.dumps(list(values))])
        return {(key.table, number) for (number,) in found if number is not None}

    def with_partners(self, places: Iterable[Place]) -> set[Place]:
        """Each row that has a partner in the real data gets one. A table that refers to itself is followed only so far."""
        chosen: set[Place] = set()
        values: dict[Key, set[str | None]] = {ours: set() for ours, _ in self.links}
        asked: dict[tuple[Key, Key], set[str | None]] = {link: set() for link in self.links}

        def take(more: set[Place]) -> None:
            chosen.update(more)
            tables = {table for table, _ in more}
            for key, known in values.items():
                if key.table in tables:
                    known.update(self.cells(self.column(key), key.table, more))

        take(set(places))
        for _ in range(len(self.links) + 2):
            size = len(chosen)
            for ours, theirs in self.links:
                if wanted := values[ours] - values[theirs] - asked[ours, theirs]:
                    asked[ours, theirs] |= wanted
                    take(self.first_rows(theirs, wanted))
            if len(chosen) == size:
                break
        return chosen
