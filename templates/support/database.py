"""What SQLite and PostgreSQL have in common: when a table may be replaced, and how rows are added to one."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import polars as pl

from support.columns import NUMERIC, cols, kind_of, schema_with
from support.convert import cast_columns
from support.errors import PipelineError, shown
from support.run import RUN, STEP, fetch, settle
from support.values import Scope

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


class Existing(NamedTuple):
    """A table that is already there. Its types are in the plan's terms, where the plan has such a type."""

    types: dict[str, str]
    sql_types: dict[str, str]
    is_ours: bool


class Store(ABC):
    """One open transaction, which the run commits when it succeeds."""

    @abstractmethod
    def execute(self, statement: str) -> Any: ...

    @abstractmethod
    def query(self, query: str, parameters: Mapping[str, object]) -> pl.LazyFrame: ...

    @abstractmethod
    def describe(self, table: str) -> Existing | None: ...

    @abstractmethod
    def create(self, table: str, schema: pl.Schema, mark: str) -> None: ...

    @abstractmethod
    def insert(self, table: str, rows: pl.LazyFrame) -> None: ...

    @abstractmethod
    def sql_type(self, dtype: pl.DataType) -> str: ...

    def definition(self, schema: pl.Schema) -> str:
        return ", ".join(f"{identifier(name)} {self.sql_type(dtype)}" for name, dtype in schema.items())

    def quoted(self, table: str) -> str:
        return identifier(table)

    def clear(self, table: str) -> None:
        self.execute(f"DELETE FROM {self.quoted(table)}")

    def upsert(self, table: str, rows: pl.LazyFrame, key: Sequence[str]) -> None:
        """Needs no unique index, and leaves alone the columns that the rows do not have."""
        target, delta = self.quoted(table), "plangate_delta"
        names = [identifier(name) for name in rows.collect_schema()]
        listed = ", ".join(names)
        same_key = " AND ".join(f"old.{name} = new.{name}" for name in map(identifier, key))
        self.execute(f"CREATE TEMPORARY TABLE {delta} AS SELECT {listed} FROM {target} LIMIT 0")
        self.insert(delta, rows)
        if changes := ", ".join(f"{name} = new.{name}" for name in names if name not in map(identifier, key)):
            self.execute(f"UPDATE {target} AS old SET {changes} FROM {delta} AS new WHERE {same_key}")
        self.execute(
            f"INSERT INTO {target} ({listed}) SELECT {', '.join(f'new.{name}' for name in names)} FROM {delta} AS new "
            f"LEFT JOIN {target} AS old ON {same_key} WHERE old.{identifier(key[0])} IS NULL"
        )
        self.execute(f"DROP TABLE {delta}")


class Database(NamedTuple):
    """The value on a DBHandle edge."""

    store: Store
    table: str | None = None


def require_key(rows: pl.LazyFrame, key: Sequence[str]) -> None:
    schema_with(rows, key)
    keys = rows.select(cols(key))
    faulty = fetch(keys.filter(pl.struct(pl.all()).is_duplicated() | pl.any_horizontal(pl.all().is_null())).head(1))
    if faulty.height:
        value = ", ".join(f"{name} = {shown(cell)}" for name, cell in faulty.row(0, named=True).items())
        raise PipelineError(f"the key {value} is blank or repeated, so an upsert cannot tell which row it means.")


def fitted(rows: pl.LazyFrame, table: str, existing: Existing) -> pl.LazyFrame:
    """The rows in an existing table's types. A database would round them, or make 02134 a number, unasked."""
    types = dict(existing.types)
    with Scope(rows) as row:
        for name, dtype in row.columns.items():
            if name not in types:
                raise PipelineError(f"the table {shown(table)} has no column {shown(name)}.")
            sql_type = existing.sql_types[name].upper()
            if kind_of(dtype) == "float" and re.search("CHAR|CLOB|TEXT", sql_type):
                raise PipelineError(
                    f'{shown(name)} is text in the table {shown(table)}, where the float 1.0 would not match "1". '
                    "Cast it to int or str first."
                )
            if kind_of(dtype) == "int" and re.search("REAL|FLOA|DOUB", sql_type):
                types[name] = "float"
            if kind_of(dtype) == "str" and types[name].startswith((*NUMERIC, "numeric")):
                text = row[name].expr
                is_code = text.str.contains(r"^\s*(?:\+[0-9]+|-?0[0-9]+|[0-9]+[eE][0-9]+|[0-9]{19,})\s*$")
                row.verify(row[name].unless(is_code, row[name], f"which {shown(table)} would store as a number."))
        casts = {name: types[name] for name in row.columns if types[name] not in ("", "numeric")}
        return cast_columns(row.result(), casts)


def store_table(store: Store, rows: pl.LazyFrame, table: str, mode: str | None, key: Sequence[str] | None) -> Database:
    rows = settle(rows)
    schema = rows.collect_schema()
    if (mode == "upsert") != bool(key):
        raise PipelineError('`key` and "mode": "upsert" go together.')
    if key:
        require_key(rows, key)
    # A step that fails, and is tried again or passed over, must leave nothing of its rows.
    store.execute("SAVEPOINT storing")
    STEP.get().undo.append(lambda: store.execute("ROLLBACK TO SAVEPOINT storing"))
    existing = store.describe(table)
    replaces = mode in (None, "replace")
    if existing and mode is None and not existing.is_ours:
        raise PipelineError(
            f"the table {shown(table)} exists, and this pipeline did not create it. Set `mode` to replace, append or upsert."
        )
    if existing and replaces:
        # Where the rows fit, the table is only emptied, and keeps its indexes, constraints and grants.
        ours = [(name, store.sql_type(dtype)) for name, dtype in schema.items()]
        if list(existing.sql_types.items()) == ours if existing.is_ours else existing.types.keys() >= schema.keys():
            store.clear(table)
        else:
            store.execute(f"DROP TABLE {store.quoted(table)}")
            existing = None
    if not existing:
        store.create(table, schema, owner_mark() if replaces else "")
        store.insert(table, rows)
    elif key:
        store.upsert(table, fitted(rows, table, existing), key)
    else:
        store.insert(table, fitted(rows, table, existing))
    return Database(store, table)
