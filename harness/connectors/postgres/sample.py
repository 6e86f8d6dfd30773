from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import closing

import polars as pl
import psycopg
from psycopg import sql

from sampling.database import DatabaseTable, Definition, text_literal
from sampling.table import Drafts, Record, Row, Table
from support.database import Database, identifier
from support.errors import PipelineError, shown
from support.postgres import Postgres
from support.run import RUN

# A type that only this database has, such as an enum, becomes text, and a domain becomes its base.
COLUMNS = """
SELECT attname, CASE WHEN base.typnamespace = 'pg_catalog'::regnamespace
    THEN format_type(base.oid, greatest(atttypmod, own.typtypmod)) ELSE 'text' END,
    EXISTS (SELECT FROM pg_index WHERE indrelid = attrelid AND indisprimary AND attnum = ANY (indkey))
FROM pg_attribute JOIN pg_type own ON own.oid = atttypid
JOIN pg_type base ON base.oid = coalesce(nullif(own.typbasetype, 0), own.oid)
WHERE attrelid = to_regclass(%(table)s) AND attnum > 0 AND NOT attisdropped ORDER BY attnum"""

# Masked, an interval or a range would be none.
TAKES_MASKED = re.compile(
    r"(smallint|integer|bigint|numeric|real|double|char|bool|date|time|uuid|json|bytea)(?!range)[^[]*"
)


class ReadOnly(Postgres):
    def __init__(self, address: str) -> None:
        try:
            super().__init__(address)
        except psycopg.OperationalError:
            raise PipelineError("the connection to PostgreSQL failed. Check its address and password.") from None
        self.execute("SET TRANSACTION READ ONLY")


class PostgresTable(DatabaseTable):
    def read(self, address: str | None) -> Iterator[Row]:
        store, table = ReadOnly(address or ""), self.options["table"]
        found = store.about(table, COLUMNS)
        if not found:
            if self.may_be_absent:
                return
            raise PipelineError(f"the database has no table {shown(table)}.")
        types, key = {name: kind for name, kind, _ in found}, [name for name, _, is_key in found if is_key]
        self.parts.append(Definition(store.quoted(table), types, key))
        self.columns = dict.fromkeys(types)
        texts = [f"t.{identifier(name)}::text" for name in types]
        order = ", ".join([f"t.{identifier(name)}" for name in key] or texts)
        with closing(store.connection), store.connection.cursor("sample") as cursor:
            cursor.itersize = 2000
            cursor.execute(f"SELECT {', '.join(texts)} FROM {store.quoted(table)} t ORDER BY {order}".encode())
            for row in cursor:
                yield 0, dict(zip(types, row, strict=True))

    def note_masked(self, columns: set[str]) -> None:
        for name in columns:
            if not TAKES_MASKED.fullmatch(self.parts[0].types[name]):
                self.parts[0].types[name] = "text"

    def write_part(self, part: Definition, records: list[Record], drafts: Drafts) -> None:
        schema, dot, _ = self.options["table"].partition(".")
        script = part.script(records, lambda cell: "NULL" if cell is None else text_literal(cell))
        self.add_to_script((f"CREATE SCHEMA IF NOT EXISTS {identifier(schema)};\n" if dot else "") + script, drafts)


class Narrowed(ReadOnly):
    """Answers a query from the chosen rows alone: each table's name is taken by a WITH clause that lists them."""

    def __init__(self, address: str, tables: list[tuple[Table, list[Row]]]) -> None:
        super().__init__(address)
        self.tables = [(table, rows) for table, rows in tables if isinstance(table, PostgresTable) and table.parts]

    def query(self, query: str, parameters: Mapping[str, object]) -> pl.LazyFrame:
        clauses = []
        for table, rows in self.tables:
            schema, _, name = table.options["table"].rpartition(".")
            qualified = rf'(?<![\w"])"?{re.escape(schema or "public")}"?\s*\.\s*(?="?{re.escape(name)}\b)'
            query = re.sub(qualified, "", query, flags=re.IGNORECASE)
            types = table.parts[0].types
            arrays = (sql.quote([record[one] for _, record in rows], self.connection) for one in types)
            columns = ", ".join(f"{identifier(one)}::{kind}" for one, kind in types.items())
            source = f"unnest({', '.join(f'{one}::text[]' for one in arrays)}) t({', '.join(map(identifier, types))})"
            clauses.append(f"{identifier(name)} AS (SELECT {columns} FROM {source})")
        answer: pl.LazyFrame = super().query(f"WITH {', '.join(clauses)} SELECT * FROM (\n{query}\n) q", parameters)
        return answer


def narrowed(address: str, tables: list[tuple[Table, list[Row]]]) -> Database:
    return Database(RUN.resource("postgres", address, lambda: Narrowed(address, tables)), None)


TABLE = PostgresTable
