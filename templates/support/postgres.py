"""PostgreSQL, with rows moved by COPY."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import polars as pl
import psycopg
from psycopg import sql

from support.columns import DTYPES, col, kind_of, places_of, require_distinct
from support.convert import cast_columns
from support.database import Existing, Store, identifier, owner_mark, rewrite_sql
from support.errors import PipelineError
from support.run import RUN, settle
from support.writing import with_plain_cells

POSTGRES_TYPES = {"int": "bigint", "float": "double precision", "bool": "boolean", "date": "date"}
OID_TYPES = {
    **dict.fromkeys([20, 21, 23], "int"),
    **dict.fromkeys([700, 701], "float"),
    **dict.fromkeys([1114, 1184], "datetime"),
    16: "bool",
    1082: "date",
    1700: "decimal",
}
MOMENT_FORMATS = {1114: "%Y-%m-%d %H:%M:%S%.f", 1184: "%Y-%m-%d %H:%M:%S%.f%#z"}
# The same text, and the same order of an unordered scan, on every server.
SESSION = """SET TimeZone = 'UTC'; SET DateStyle = 'ISO'; SET extra_float_digits = 3; SET client_encoding = 'UTF8';
SET synchronize_seqscans = off; SET standard_conforming_strings = on"""
COPY_BYTES = 2**20


def connect_postgres(connection_string: str) -> psycopg.Connection[Any]:
    try:
        settings: dict[str, Any] = {"connect_timeout": 20, **psycopg.conninfo.conninfo_to_dict(connection_string)}
    except psycopg.Error:
        # Its own message would quote the password.
        raise PipelineError("the connection string is not a PostgreSQL URL.") from None
    connection = psycopg.connect(**settings)
    connection.execute(SESSION)
    return connection


class Postgres(Store):
    def __init__(self, connection_string: str) -> None:
        # SQLAlchemy's URLs name a driver, as in postgresql+psycopg2://.
        scheme, mark, rest = connection_string.partition("://")
        self.connection = connect_postgres(
            f"postgresql://{rest}" if mark and scheme.startswith("postgres") else connection_string
        )
        RUN.cleanup.callback(self.connection.close)
        RUN.commits.append(self.connection.commit)

    def execute(self, statement: str) -> psycopg.Cursor[Any]:
        return self.connection.execute(statement.encode())

    def quoted(self, table: str) -> str:
        return ".".join(map(identifier, table.split(".", 1)))

    def sql_type(self, dtype: pl.DataType) -> str:
        if isinstance(dtype, pl.Datetime):
            return f"timestamp with{'' if dtype.time_zone else 'out'} time zone"
        return (
            f"numeric(38,{places_of(dtype)})"
            if kind_of(dtype) == "decimal"
            else POSTGRES_TYPES.get(kind_of(dtype), "text")
        )

    def describe(self, table: str) -> Existing | None:
        found = self.connection.execute(
            """SELECT attname, format_type(atttypid, atttypmod), atttypid, atttypmod, obj_description(attrelid, 'pg_class')
            FROM pg_attribute WHERE attrelid = to_regclass(%s) AND attnum > 0 AND NOT attisdropped ORDER BY attnum""",
            [self.quoted(table)],
        ).fetchall()
        types = {
            name: f"decimal({(modifier - 4) & 0x7FF})" if oid == 1700 and modifier > 0 else OID_TYPES.get(oid, "")
            for name, _, oid, modifier, _ in found
        }
        return Existing(types, {row[0]: row[1] for row in found}, found[0][4] == owner_mark()) if found else None

    def create(self, table: str, schema: pl.Schema, mark: str) -> None:
        if too_long := [name for name in [*table.split(".", 1), *schema] if len(name.encode()) > 63]:
            raise PipelineError(f"PostgreSQL would cut the name {too_long[0]!r} to 63 bytes. Rename it.")
        self.execute(f"CREATE TABLE {self.quoted(table)} ({self.definition(schema)})")
        if mark:
            self.execute(f"COMMENT ON TABLE {self.quoted(table)} IS {sql.quote(mark)}")

    def clear(self, table: str) -> None:
        # DELETE would cascade into the tables that refer to this one; TRUNCATE refuses.
        self.execute(f"TRUNCATE {self.quoted(table)}")

    def upsert(self, table: str, rows: pl.LazyFrame, key: Sequence[str]) -> None:
        # Two runs at once would otherwise both insert a new key.
        self.execute(f"LOCK TABLE {self.quoted(table)} IN SHARE ROW EXCLUSIVE MODE")
        super().upsert(table, rows, key)

    def insert(self, table: str, rows: pl.LazyFrame) -> None:
        path = RUN.scratch_file()
        with_plain_cells(rows).sink_csv(path, include_header=False, quote_style="non_numeric", engine="streaming")
        statement = (
            f"COPY {self.quoted(table)} ({', '.join(map(identifier, rows.collect_schema()))}) FROM STDIN (FORMAT csv)"
        )
        with path.open("rb") as file, self.connection.cursor().copy(statement.encode()) as copy:
            while block := file.read(COPY_BYTES):
                copy.write(block)

    def query(self, query: str, parameters: Mapping[str, object]) -> pl.LazyFrame:
        def bind(token: str) -> str:
            if token[:1] == ":" and token[1:] in parameters:
                value = parameters[token[1:]]
                return f"({sql.quote(str(value) if isinstance(value, str) else value, self.connection)})"
            return "" if token == ";" else token

        inner = f"(\n{rewrite_sql(query, bind)}\n)"
        path = RUN.scratch_file()
        self.execute("SAVEPOINT reading; SET LOCAL transaction_read_only = on")
        try:
            # Asking for binary results makes the server refuse anything but one statement.
            columns = (
                self.connection.execute(f"SELECT * FROM {inner} AS q LIMIT 0".encode(), binary=True).description or []
            )
            require_distinct((column.name for column in columns), "Name them with AS.")
            with (
                path.open("wb") as file,
                self.connection.cursor().copy(f"COPY {inner} TO STDOUT (FORMAT csv, HEADER)".encode()) as copy,
            ):
                file.writelines(copy)
        except psycopg.Error as error:
            raise PipelineError(
                f"the query, which may only read, failed: {error.diag.message_primary or error}."
            ) from None
        finally:
            self.execute("ROLLBACK TO SAVEPOINT reading")

        types = {column.name: OID_TYPES.get(column.type_code, "str") for column in columns}
        schema = {name: DTYPES[kind if kind in ("int", "float") else "str"] for name, kind in types.items()}
        table = settle(pl.scan_csv(path, schema=schema, has_header=True, glob=False))
        table = table.with_columns(col(name).fill_nan(None) for name, kind in types.items() if kind == "float")
        formats = {
            column.name: MOMENT_FORMATS[column.type_code] for column in columns if column.type_code in MOMENT_FORMATS
        }
        return cast_columns(table, types, formats)


def open_postgres(connection_string: str) -> Postgres:
    """The gate gives a database of its own, and the plan's is never contacted."""
    address = RUN.gate.postgres_url() if RUN.gate else connection_string
    return RUN.resource("postgres", address, lambda: Postgres(address))
