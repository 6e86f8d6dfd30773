"""What every database has to provide, and the SQL that they share."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from support.cells import Cells
from support.columns import schema_with
from support.errors import shown
from support.run import RUN, tally

# What is stored goes by the same rules on both engines, so these are of Polars or of Spark.
AnyTable = Any
AnyType = Any
UNTYPED_MARK = "plangate: only blanks so far, so the first values set its type"
SQL_TOKEN = re.compile(
    r"""'(?:[^']|'')*'|"(?:[^"]|"")*"|`[^`]*`|--[^\n]*|/\*.*?\*/|\$(\w*)\$.*?\$\1\$|::|:\w+|;""", re.DOTALL
)


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def rewrite_sql(query: str, rewrite: Callable[[str], str]) -> str:
    """Rewrites the quoted names, comments, parameters and semicolons of a query, and never the inside of its text."""
    return SQL_TOKEN.sub(lambda match: rewrite(match.group()), query)


def owner_mark() -> str:
    return "plangate pipeline " + re.sub(r"[^\w .-]", lambda sign: f"%{ord(sign.group()):x}", RUN.name)


def changed_by(sql_type: str) -> str:
    return f"which the table's type, {sql_type}, would change. Round or cut it first, or widen the column."


def refuse_codes(value: Cells, table: str, *, holds_any_length: bool = False) -> Cells:
    """For text that goes into a column of numbers."""
    if value.kind != "str":
        return value
    long_code = "" if holds_any_length else "|[0-9]{19,}"
    is_code = value.matches(rf"^\s*(?:\+[0-9]+|-?0[0-9]+|[0-9]+[eE][0-9]+{long_code})\s*$")
    return value.unless(is_code, value, f"which {shown(table)} would store as a number.")


class StoredColumn(NamedTuple):
    # Empty for a column that was created from blanks.
    sql_type: str
    # The plan's name for the type, if it has one.
    kind: str
    # Whether a pipeline would have declared it so.
    is_plain: bool
    # Gives a value in the column's type, with checks that storing it changes nothing.
    fit: Callable[[Cells], Cells]
    awaits_type: bool = False


class Existing(NamedTuple):
    """A table that is already there. A bare one has only plain columns: no key, index, grant or dependant."""

    columns: dict[str, StoredColumn]
    is_ours: bool
    is_bare: bool


class Store(ABC):
    """One open transaction, which the run commits when it succeeds."""

    # Whether `insert` never needs all rows in memory, so that they may as well wait on disk.
    streams = False

    @abstractmethod
    def execute(self, statement: str) -> Any: ...

    @abstractmethod
    def query(self, query: str, parameters: Mapping[str, object]) -> AnyTable: ...

    @abstractmethod
    def describe(self, table: str) -> Existing | None: ...

    @abstractmethod
    def create(self, table: str, types: Mapping[str, str], mark: str) -> None: ...

    @abstractmethod
    def retype(self, table: str, name: str, sql_type: str) -> None:
        """Changes the type of a column that holds no value, and keeps all else."""

    @abstractmethod
    def guard_references(self, table: str, *, only_adds: bool) -> None:
        """Sees to it that writing the table breaks no foreign key."""

    @abstractmethod
    def clear(self, table: str, coming: Sequence[str]) -> None:
        """Empties a table, and no other, for rows with these columns."""

    @abstractmethod
    def insert(self, table: str, rows: AnyTable) -> None: ...

    @abstractmethod
    def sql_type(self, dtype: AnyType) -> str: ...

    def sql_types(self, schema: Mapping[str, AnyType]) -> dict[str, str]:
        return {name: self.sql_type(dtype) for name, dtype in schema.items()}

    @abstractmethod
    def hold_watermark(self, table: str) -> None:
        """Makes other incremental loads of a table wait for this run, and moves the commit to `RUN.last`."""

    def quoted(self, table: str) -> str:
        return identifier(table)

    def claim(self, table: str) -> None:
        """Comes before a step writes to the table."""

    def create_anew(self, table: str, types: Mapping[str, str], mark: str) -> None:
        self.execute(f"DROP TABLE {self.quoted(table)}")
        self.create(table, types, mark)

    def add_column(self, table: str, name: str, sql_type: str) -> None:
        self.execute(f"ALTER TABLE {self.quoted(table)} ADD COLUMN {identifier(name)} {sql_type}")

    def insert_selected(self, table: str, listed: str, select: str) -> int:
        return int(self.execute(f"INSERT INTO {self.quoted(table)} ({listed}) {select}").rowcount)

    def update_matching(self, table: str, changes: str, source: str, same_key: str) -> int:
        update = f"UPDATE {self.quoted(table)} AS old SET {changes} FROM {source} AS new WHERE {same_key}"
        return int(self.execute(update).rowcount)

    def and_differs(self, table: str, names: Sequence[str]) -> str:
        """A further condition, which spares the rows that an update would leave as they are."""
        return ""

    def upsert(self, table: str, rows: AnyTable, key: Sequence[str]) -> None:
        """Needs no unique index, and leaves alone the columns that the rows do not have."""
        target, delta = self.quoted(table), "plangate_delta"
        names = [identifier(name) for name in schema_with(rows, ())]
        listed = ", ".join(names)
        same_key = " AND ".join(f"old.{name} = new.{name}" for name in map(identifier, key))
        self.execute(f"CREATE TEMPORARY TABLE {delta} AS SELECT {listed} FROM {target} LIMIT 0")
        self.insert(delta, rows)
        others = [name for name in names if name not in map(identifier, key)]
        changes = ", ".join(f"{name} = new.{name}" for name in others)
        is_due = same_key + self.and_differs(table, others)
        updated = self.update_matching(table, changes, delta, is_due) if others else 0
        inserted = self.insert_selected(
            table,
            listed,
            f"SELECT {', '.join(f'new.{name}' for name in names)} FROM {delta} AS new "
            f"LEFT JOIN {target} AS old ON {same_key} WHERE old.{identifier(key[0])} IS NULL",
        )
        self.execute(f"DROP TABLE {delta}")
        tally(inserted=inserted, updated=updated)


class Database(NamedTuple):
    """The value on a DBHandle edge."""

    store: Store
    table: str | None = None
