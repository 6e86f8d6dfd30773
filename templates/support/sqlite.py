"""SQLite, through Python's own module."""

from __future__ import annotations

import contextlib
import os
import re
import sqlite3
from collections.abc import Mapping, Sequence
from datetime import date
from functools import partial
from itertools import chain, islice

import polars as pl

from support.casts import cast_columns
from support.cells import Cells
from support.columns import kind_of, require_distinct
from support.database import Existing, Store, StoredColumn, identifier, owner_mark, refuse_codes, rewrite_sql
from support.errors import PipelineError, shown
from support.files import StagedFile, located, reserve
from support.python_values import column_of
from support.run import RUN, STEP, fetch
from support.sqlite_references import ForeignKey, foreign_keys
from support.union import stack
from support.writing import SPELT_OUT, with_plain_cells

SQLITE_TYPES = {"int": "INTEGER", "bool": "INTEGER", "float": "REAL", "decimal": "REAL", "blank": ""}
# SQLite's rules for a column's affinity, in their order. Any other declared type is numeric.
AFFINITIES = {"INT": "int", "CHAR|CLOB|TEXT": "str", "BLOB|^$": "", "REAL|FLOA|DOUB": "float"}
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


def fit_sqlite(kind: str, table: str, value: Cells) -> Cells:
    """The value as a column of this affinity will hold it."""
    if (kind, value.kind) in (("float", "int"), ("str", "decimal")):
        return value.cast(kind)
    if kind in ("", "str") or value.kind != "str":
        return value
    # Text that looks like a number becomes one, and that is a float unless it is whole and the column takes it so.
    text = value.expr.str.strip_chars()
    number = text.cast(pl.Float64, strict=False)
    written, kept = (
        one.str.replace_all(r"[eE].*|[^0-9]", "").str.strip_chars("0") for one in (text, number.cast(pl.String))
    )
    is_whole = text.cast(pl.Int64, strict=False).is_not_null() & (kind != "float")
    return refuse_codes(value, table).unless(
        (written != kept) & ~is_whole, value, f"which {shown(table)} would round to a float."
    )


def sqlite_definition(table: str, types: Mapping[str, str], mark: str) -> str:
    columns = ", ".join(f"{identifier(name)} {sql_type}" for name, sql_type in types.items())
    return f"CREATE TABLE {identifier(table)} ({f'/* {mark} */ ' if mark else ''}{columns})"


def plain_declaration(name: str) -> re.Pattern[str]:
    """Finds a column in a table's definition, if it is declared as a pipeline would."""
    return re.compile(rf"(?<=[,/] ){re.escape(identifier(name))} ?(?:INTEGER|REAL|TEXT)?(?=[,)])")


class SQLite(Store):
    def __init__(self, db_path: str, *, create: bool) -> None:
        self.name = db_path
        self.path = located(db_path)
        is_new = not self.path.exists()
        if is_new and not create:
            raise PipelineError(f"there is no database {shown(db_path)}.")
        self.staged = StagedFile(self.path) if is_new else None
        file = self.staged.path if self.staged else self.path
        # For each foreign key that a write could break, the values that had no parent before the run.
        self.orphans: dict[ForeignKey, set[tuple[object, ...]]] = {}
        self.connection = sqlite3.connect(
            f"{file.as_uri()}?mode=rw", timeout=30, isolation_level=None, uri=True, check_same_thread=False
        )
        RUN.cleanup.callback(self.connection.close)
        if is_new:
            # Nobody sees the file before it is whole, so it needs no journal on disk.
            self.connection.executescript("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF;")
        self.execute("BEGIN IMMEDIATE" if create else "BEGIN")
        RUN.preparations.append(self.verify)
        RUN.commits.append(self.commit)

    def verify(self) -> None:
        self.require_first()
        for key, before in self.orphans.items():
            for values in key.values(self.connection, orphaned=True):
                if values not in before:
                    value = ", ".join(f"{name} = {shown(one)}" for name, one in zip(key.columns, values, strict=True))
                    raise PipelineError(
                        f"{shown(key.child)} in {shown(self.name)} has a row with {value}, "
                        f"whose foreign key would match no row of {shown(key.parent)}."
                    )

    def require_first(self) -> None:
        if self.staged and self.path.exists() and not self.path.samefile(self.staged.path):
            raise PipelineError(
                f"another run created {shown(self.name)} meanwhile, so this one stored nothing in it. Run it again."
            )

    def commit(self) -> None:
        self.execute("COMMIT")
        self.connection.close()
        if self.staged:
            # A link, unlike the rename that follows, never takes the place of another run's database.
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with contextlib.suppress(OSError):
                os.link(self.staged.path, self.path)
            self.require_first()

    def execute(self, statement: str) -> sqlite3.Cursor:
        return self.connection.execute(statement)

    def hold_watermark(self, table: str) -> None:
        """Opening it for writing has locked it."""
        if self.commit in RUN.commits:
            RUN.commits.remove(self.commit)
            RUN.last.append(self.commit)
            if self.staged:
                RUN.renames.remove(self.staged.publish)
                RUN.last.append(self.staged.publish)

    def sql_type(self, dtype: pl.DataType) -> str:
        return SQLITE_TYPES.get(kind_of(dtype), "TEXT")

    def definitions(self, table: str) -> list[str]:
        """The statement that made a table, and then those of its indexes and triggers."""
        found = self.connection.execute(
            """SELECT sql FROM sqlite_master WHERE tbl_name = ? COLLATE NOCASE AND sql IS NOT NULL
            ORDER BY type IN ('index', 'trigger'), rowid""",
            [table],
        )
        return [statement for (statement,) in found]

    def is_mentioned(self, table: str) -> bool:
        mentions = re.compile(rf"(?<!\w){re.escape(table)}(?!\w)", re.IGNORECASE).search
        users = self.execute("SELECT sql FROM sqlite_master WHERE type IN ('view', 'trigger')").fetchall()
        parents = [key.parent.lower() for key in foreign_keys(self.connection)]
        return table.lower() in parents or any(mentions(statement) for (statement,) in users)

    def describe(self, table: str) -> Existing | None:
        definition, *attached = self.definitions(table) or [""]
        if not definition:
            return None
        declared = dict(self.connection.execute("SELECT name, type FROM pragma_table_info(?)", [table]).fetchall())
        columns = {}
        for name, sql_type in declared.items():
            kind = next((kind for words, kind in AFFINITIES.items() if re.search(words, sql_type.upper())), "numeric")
            is_plain = bool(plain_declaration(name).search(definition))
            columns[name] = StoredColumn(sql_type, kind, is_plain, partial(fit_sqlite, kind, table))
        is_ours = f"/* {owner_mark()} */" in definition
        is_plain = definition.lower() == sqlite_definition(table, declared, owner_mark()).lower()
        return Existing(columns, is_ours, is_plain and not attached and not self.is_mentioned(table))

    def create(self, table: str, types: Mapping[str, str], mark: str) -> None:
        self.execute(sqlite_definition(table, types, mark))

    def retype(self, table: str, name: str, sql_type: str) -> None:
        """SQLite cannot alter a type, so the table, which a replace has emptied, is made again from its own SQL."""
        definition, *attached = self.definitions(table)
        self.execute(f"DROP TABLE {identifier(table)}")
        self.execute(plain_declaration(name).sub(lambda _: f"{identifier(name)} {sql_type}", definition, 1))
        for statement in attached:
            self.execute(statement)

    def guard_references(self, table: str, *, only_adds: bool) -> None:
        for key in foreign_keys(self.connection):
            is_at_risk = table.lower() == key.child.lower() or (table.lower() == key.parent.lower() and not only_adds)
            if is_at_risk and key not in self.orphans:
                self.orphans[key] = set(key.values(self.connection, orphaned=True))

    def clear(self, table: str, coming: Sequence[str]) -> None:
        for key in self.orphans:
            # SQLite would number the new rows itself, and the references would then mean other rows.
            lacking = [name for name in key.targets if name not in coming and key.parent.lower() == table.lower()]
            if lacking and key.values(self.connection, orphaned=False).fetchone():
                raise PipelineError(
                    f"a foreign key of {shown(key.child)} refers to the column {shown(lacking[0])} of {shown(table)}, "
                    "which the new rows lack. Give them that column, or use an upsert."
                )
        self.execute(f"DELETE FROM {identifier(table)}")

    def insert(self, table: str, rows: pl.LazyFrame) -> None:
        schema = rows.collect_schema()
        rows = cast_columns(rows, {name: "float" for name, dtype in schema.items() if kind_of(dtype) == "decimal"})
        frame = fetch(with_plain_cells(rows, (*SPELT_OUT, "date", "list")))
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
    reserve(db_path, "database")
    return RUN.resource("sqlite", located(db_path), lambda: SQLite(db_path, create=create))
