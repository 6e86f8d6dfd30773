"""PostgreSQL as a store: one transaction, and what it does to tables."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import psycopg
from psycopg import sql

from support.columns import kind_of, places_of, require_distinct, schema_with
from support.database import (
    UNTYPED_MARK,
    AnyTable,
    AnyType,
    Existing,
    Store,
    StoredColumn,
    identifier,
    owner_mark,
    rewrite_sql,
)
from support.errors import PipelineError, shown
from support.postgres_catalog import BARE_TABLE, POSTGRES_SESSION, TABLE_COLUMNS, TABLE_SEQUENCES
from support.postgres_rows import RUN_TRANSACTION, failed_query, receive_rows, send_rows
from support.postgres_types import PLAIN_POSTGRES_TYPE, POSTGRES_TYPES, PostgresType, fit_postgres
from support.run import RUN, STEP
from support.stored_rows import has_zone
from support.watermark import largest_in


def connect_postgres(connection_string: str) -> psycopg.Connection[Any]:
    try:
        settings: dict[str, Any] = {"connect_timeout": 20, **psycopg.conninfo.conninfo_to_dict(connection_string)}
    except psycopg.Error:
        # Its own message would quote the password.
        raise PipelineError("the connection string is not a PostgreSQL URL.") from None
    connection = psycopg.connect(**settings)
    connection.execute(POSTGRES_SESSION)
    return connection


def require_short_names(names: Sequence[str]) -> None:
    if too_long := [name for name in names if len(name.encode()) > 63]:
        raise PipelineError(f"PostgreSQL would cut the name {too_long[0]!r} to 63 bytes. Rename it.")


class Postgres(Store):
    streams = True

    def __init__(self, connection_string: str) -> None:
        # SQLAlchemy's URLs name a driver, as in postgresql+psycopg2://.
        scheme, mark, rest = connection_string.partition("://")
        self.address = f"postgresql://{rest}" if mark and scheme.startswith("postgres") else connection_string
        self.connection = connect_postgres(self.address)
        RUN.cleanup.callback(self.connection.close)
        self.execute(RUN_TRANSACTION)
        self.last_ids: list[tuple[str, int]] = []
        RUN.commits.append(self.commit)

    def commit(self) -> None:
        # Last of all, since a rollback does not take a sequence back.
        for sequence, last in self.last_ids:
            self.connection.execute(
                """SELECT setval(seqrelid, %(last)s) FROM pg_sequence WHERE seqrelid = %(name)s::regclass
                AND %(last)s BETWEEN coalesce(pg_sequence_last_value(seqrelid) + 1, seqstart) AND seqmax""",
                {"name": sequence, "last": last},
            )
        self.connection.commit()

    def execute(self, statement: str) -> psycopg.Cursor[Any]:
        return self.connection.execute(statement.encode())

    def hold_watermark(self, table: str) -> None:
        # The table may not be there yet, so its name is locked. What is read after the wait must be fresh.
        if self.commit in RUN.commits:
            RUN.commits.remove(self.commit)
            RUN.last.append(self.commit)
            self.connection.commit()
            self.execute("SET TRANSACTION ISOLATION LEVEL READ COMMITTED")
        name = f"plangate {table.split('.', 1)[-1]}"
        self.connection.execute("SELECT pg_advisory_xact_lock(hashtextextended(%s, 0))", [name])

    def quoted(self, table: str) -> str:
        return ".".join(map(identifier, table.split(".", 1)))

    def sql_type(self, dtype: AnyType) -> str:
        if kind_of(dtype) == "datetime":
            return f"timestamp with{'' if has_zone(dtype) else 'out'} time zone"
        return (
            f"numeric(38,{places_of(dtype)})"
            if kind_of(dtype) == "decimal"
            else POSTGRES_TYPES.get(kind_of(dtype), "text")
        )

    def about(self, table: str, statement: str) -> list[Any]:
        return self.connection.execute(statement.encode(), {"table": self.quoted(table)}).fetchall()

    def has_row_security(self, table: str) -> bool:
        return bool(self.about(table, "SELECT row_security_active(to_regclass(%(table)s))")[0][0])

    def describe(self, table: str) -> Existing | None:
        columns = {}
        for name, sql_type, comment, *base in self.about(table, TABLE_COLUMNS):
            stored = PostgresType(*base)
            is_plain = bool(PLAIN_POSTGRES_TYPE.fullmatch(sql_type))
            is_untyped = (sql_type, comment) == ("text", UNTYPED_MARK)
            fit = partial(fit_postgres, stored, self.connection, table)
            columns[name] = StoredColumn("" if is_untyped else sql_type, stored.kind, is_plain, fit, is_untyped)
        found = self.connection.execute(BARE_TABLE, {"table": self.quoted(table), "untyped": UNTYPED_MARK}).fetchone()
        if not found:
            return None
        return Existing(columns, found[0] == owner_mark(), found[1] and all(one.is_plain for one in columns.values()))

    def create(self, table: str, types: Mapping[str, str], mark: str) -> None:
        require_short_names([*table.split(".", 1), *types])
        definition = ", ".join(f"{identifier(name)} {sql_type or 'text'}" for name, sql_type in types.items())
        self.execute(f"CREATE TABLE {self.quoted(table)} ({definition})")
        if mark:
            self.execute(f"COMMENT ON TABLE {self.quoted(table)} IS {sql.quote(mark)}")
        for name in types:
            if not types[name]:
                self.comment(table, name, UNTYPED_MARK)

    def comment(self, table: str, name: str, text: str | None) -> None:
        self.execute(f"COMMENT ON COLUMN {self.quoted(table)}.{identifier(name)} IS {sql.quote(text)}")

    def add_column(self, table: str, name: str, sql_type: str) -> None:
        require_short_names([name])
        super().add_column(table, name, sql_type or "text")
        if not sql_type:
            self.comment(table, name, UNTYPED_MARK)

    def retype(self, table: str, name: str, sql_type: str) -> None:
        alter, column = f"ALTER TABLE {self.quoted(table)}", identifier(name)
        declared, comment = next(row[1:3] for row in self.about(table, TABLE_COLUMNS) if row[0] == name)
        try:
            if declared != sql_type:
                # Unlike a query, a constraint also sees the rows that row-level security hides.
                self.execute(f"{alter} ADD CONSTRAINT plangate_blank CHECK ({column} IS NULL)")
                self.execute(f"{alter} DROP CONSTRAINT plangate_blank, ALTER {column} TYPE {sql_type} USING NULL")
            if comment == UNTYPED_MARK:
                self.comment(table, name, None)
        except psycopg.Error as error:
            reason = "it holds values" if error.sqlstate == "23514" else error.diag.message_primary
            raise PipelineError(
                f"{shown(name)} is {declared} in the table {shown(table)}, and cannot become {sql_type}: {reason}. "
                "Change the column's type, or cast the rows."
            ) from None

    def guard_references(self, table: str, *, only_adds: bool) -> None:
        """The server does."""

    def clear(self, table: str, coming: Sequence[str]) -> None:
        target = self.quoted(table)
        if not self.has_row_security(table):
            # DELETE would cascade into the tables that refer to this one; TRUNCATE refuses.
            self.execute(f"TRUNCATE {target}")
            return
        # TRUNCATE would also remove the rows that this role may not see.
        self.execute(f"LOCK TABLE {target} IN SHARE ROW EXCLUSIVE MODE")
        if self.about(
            table, "SELECT 1 FROM pg_constraint WHERE confrelid = to_regclass(%(table)s) AND conrelid <> confrelid"
        ):
            raise PipelineError(f"a foreign key refers to {shown(table)}, so it cannot be replaced. Use an upsert.")
        # The condition keeps it to the rows that the role may read.
        self.execute(f"DELETE FROM {target} WHERE ctid IS NOT NULL")
        if self.execute(f"SELECT 1 FROM {target} LIMIT 1").fetchone():
            raise PipelineError(
                f"row-level security forbids deleting rows of {shown(table)}, so it cannot be replaced."
            )

    def upsert(self, table: str, rows: AnyTable, key: Sequence[str]) -> None:
        # Two runs at once would otherwise both insert a new key.
        self.execute(f"LOCK TABLE {self.quoted(table)} IN SHARE ROW EXCLUSIVE MODE")
        super().upsert(table, rows, key)
        self.note_ids(table, rows)

    def and_differs(self, table: str, names: Sequence[str]) -> str:
        if self.has_row_security(table):
            return ""  # the policy has its say on every row that the plan means to update
        # Byte by byte, since json has no equality, and that of numeric or citext overlooks a change.
        old, new = (", ".join(f"{side}.{name}" for name in names) for side in ("old", "new"))
        return f" AND record_image_ne(ROW({old}), ROW({new}))"

    def update_matching(self, table: str, changes: str, source: str, same_key: str) -> int:
        if self.has_row_security(table):
            # An update passes over the rows that its policy hides, and so does a lock.
            matching = f"SELECT FROM {self.quoted(table)} AS old JOIN {source} AS new ON {same_key}"
            if self.execute(matching).rowcount != self.execute(f"{matching} FOR NO KEY UPDATE OF old").rowcount:
                raise PipelineError(f"row-level security forbids updating some of these rows of {shown(table)}.")
        return super().update_matching(table, changes, source, same_key)

    def insert_selected(self, table: str, listed: str, select: str) -> int:
        # An identity column takes the rows' own values, as it does from COPY.
        return super().insert_selected(table, listed, f"OVERRIDING SYSTEM VALUE {select}")

    def note_ids(self, table: str, rows: AnyTable) -> None:
        """A sequence has to pass the ids that the rows bring, or the next insert of someone else would meet one."""
        schema = schema_with(rows, ())
        for name, sequence in self.about(table, TABLE_SEQUENCES):
            if name in schema and kind_of(schema[name]) == "int":
                entry: tuple[str, Any] = (sequence, largest_in(rows, name))
                if entry[1] is not None:
                    self.last_ids.append(entry)
                    STEP.get().undo.append(partial(self.last_ids.remove, entry))

    def insert(self, table: str, rows: AnyTable) -> None:
        if self.has_row_security(table):
            # COPY refuses such a table, and INSERT holds each row to its policies.
            staging, names = "plangate_rows", list(schema_with(rows, ()))
            types = dict(row[:2] for row in self.about(table, TABLE_COLUMNS))
            definition = ", ".join(f"{identifier(name)} {types[name]}" for name in names)
            self.execute(f"CREATE TEMPORARY TABLE {staging} ({definition})")
            send_rows(self, staging, rows)
            self.insert_selected(table, ", ".join(map(identifier, names)), f"SELECT * FROM {staging}")
            self.execute(f"DROP TABLE {staging}")
        else:
            send_rows(self, table, rows)
        self.note_ids(table, rows)

    def query(self, query: str, parameters: Mapping[str, object]) -> AnyTable:
        def bind(token: str) -> str:
            if token[:1] == ":" and token[1:] in parameters:
                value = parameters[token[1:]]
                return f"({sql.quote(str(value) if isinstance(value, str) else value, self.connection)})"
            return "" if token == ";" else token

        inner = f"(\n{rewrite_sql(query, bind)}\n)"
        with self.only_reading():
            # Asking for binary results makes the server refuse anything but one statement.
            found = self.connection.execute(f"SELECT * FROM {inner} AS q LIMIT 0".encode(), binary=True)
        columns = found.description or []
        require_distinct((column.name for column in columns), "Name them with AS.")
        return receive_rows(self, inner, {column.name: column.type_code for column in columns})

    @contextmanager
    def only_reading(self) -> Iterator[None]:
        self.execute("SAVEPOINT reading; SET LOCAL transaction_read_only = on")
        try:
            yield
        except psycopg.Error as error:
            raise failed_query(error.diag.message_primary or error) from None
        finally:
            self.execute("ROLLBACK TO SAVEPOINT reading")


def open_postgres(connection_string: str) -> Postgres:
    """The gate gives a database of its own, and the plan's is never contacted."""
    address = RUN.gate.database_url("postgres") if RUN.gate else connection_string
    return RUN.resource("postgres", address, lambda: Postgres(address))
