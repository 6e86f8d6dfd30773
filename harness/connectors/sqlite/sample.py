from __future__ import annotations

import math
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import polars as pl

from connectors.sqlite import build
from sampling.database import DatabaseTable, Definition, text_literal
from sampling.table import Drafts, Record, Row
from support.database import Database, identifier
from support.errors import PipelineError, shown
from support.files import located
from support.run import RUN
from support.sqlite import open_sqlite


def untouched(path: Path) -> sqlite3.Connection:
    """Even a read-only connection makes files beside a database in WAL mode. One with a journal is read from a copy."""
    journals = [one for end in ("-wal", "-journal") if (one := Path(f"{path}{end}")).exists() and one.stat().st_size]
    if not journals:
        return sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)
    folder = RUN.scratch_file().parent
    for file in (path, *journals):
        shutil.copyfile(file, folder / file.name)
    return sqlite3.connect(folder / path.name)


def literal(value: Any) -> str:
    if isinstance(value, bytes):
        return f"X'{value.hex()}'"
    if isinstance(value, float) and math.isinf(value):
        return "9e999" if value > 0 else "-9e999"
    if isinstance(value, str):
        return text_literal(value).replace("\0", "' || char(0) || '").replace("\r", "' || char(13) || '")
    return "NULL" if value is None else repr(value)


class SqliteTable(DatabaseTable):
    def read(self, address: str | None) -> Iterator[Row]:
        path, table = located(self.path), self.options["table"]
        if not path.is_file():
            if self.may_be_absent:
                return
            raise PipelineError(f"there is no database {shown(self.path)}.")
        with closing(untouched(path)) as database:
            about = "SELECT name, type, pk FROM pragma_table_xinfo(?) WHERE hidden <> 1"
            found = database.execute(about, [table]).fetchall()
            if not found:
                if self.may_be_absent:
                    return
                raise PipelineError(f"{self.path} has no table {shown(table)}.")
            types = {name: sql_type for name, sql_type, _ in found}
            key = [name for name, _, place in sorted(found, key=lambda one: one[2]) if place]
            self.parts.append(Definition(identifier(table), types, key))
            self.columns = dict.fromkeys(types)
            for row in database.execute(f"SELECT {', '.join(map(identifier, types))} FROM {identifier(table)}"):
                yield 0, dict(zip(types, row, strict=True))

    def write_part(self, part: Definition, records: list[Record], drafts: Drafts) -> None:
        self.add_to_script(part.script(records, literal), drafts)

    def prepare(self) -> None:
        if self.parts and not Path(self.path).exists():
            build(Path(self.path), f"BEGIN; {Path(f'{self.path}.sql').read_text(encoding='utf-8')} COMMIT;")


def stand_in(rows: pl.LazyFrame, db_path: str, table: str, *, adds: bool) -> Database:
    """Lets a later query see rows that the plan would store. The database is the trial's own, and is never committed."""
    store = open_sqlite(db_path, create=True)
    if not adds:
        store.execute(f"DROP TABLE IF EXISTS {identifier(table)}")
    if not store.definitions(table):
        store.create(table, {name: store.sql_type(dtype) for name, dtype in rows.collect_schema().items()}, "")
    store.insert(table, rows)
    return Database(store, table)


TABLE = SqliteTable
