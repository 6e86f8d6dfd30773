"""
MySQL, whose DDL commits by itself. A new table is filled under a draft's name, and renamed when the run succeeds.
A new column carries a mark until then, by which this run or the next takes it away again.
"""

from __future__ import annotations

import hashlib
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from functools import partial
from typing import Any

import polars as pl
from pymysql.converters import escape_string

from support.checks import Check, require
from support.columns import col, infinities
from support.database import UNTYPED_MARK, Existing, Store, StoredColumn, identifier, owner_mark
from support.errors import PipelineError, shown
from support.mysql_catalog import MYSQL_ATTACHMENTS, MYSQL_DRAFTS, MYSQL_REFERRERS, MYSQL_TABLE, mysql_columns
from support.mysql_query import bound_for_mysql, query_mysql, with_stand_ins
from support.mysql_session import Transaction, connect_mysql, mysql_errors
from support.mysql_types import MYSQL_TEXT, MySQLColumn, fit_mysql, mysql_literal, mysql_type
from support.run import RUN, STEP, tally

ADDED_MARK = "plangate: added by a run that has not finished. "
RETYPED_MARK = "plangate: given its type by a run that has not finished"
STATEMENT_BYTES = 2**20
# An index takes 3,072 bytes, at up to four for a character.
INDEX_CHARACTERS = 700


def mysql_definition(name: str, sql_type: str, mark: str = "") -> str:
    return f"{identifier(name)} {sql_type or MYSQL_TEXT} COMMENT '{mark}{'' if sql_type else UNTYPED_MARK}'"


class MySQL(Store):
    def __init__(self, url: str) -> None:
        self.url, self.transaction = url, Transaction(url)
        # Of each table that the run writes, how the names of its drafts start.
        self.claimed: dict[str, str] = {}
        self.drafts: dict[str, str] = {}
        self.drafts_made = 0
        self.has_made_ids = self.has_shown_ids = False
        RUN.cleanup.callback(self.close)
        RUN.commits.append(self.commit)
        ((self.database,),) = self.transaction.rows("SELECT database()")
        if not self.database:
            raise PipelineError("the MySQL URL names no database, as in mysql://user@host/database.")

    def hold_watermark(self, table: str) -> None:
        if self.commit in RUN.commits:
            RUN.commits.remove(self.commit)
            RUN.last.append(self.commit)
        self.lock(table)

    def lock(self, table: str) -> None:
        """Runs take turns on a table, so what is unfinished there is a dead run's."""
        if len(table) > 64 or table.endswith(" "):
            raise PipelineError(
                f"MySQL cannot call a table {shown(table)}: a name has at most 64 characters, and no space at its end."
            )
        if table not in self.claimed:
            digest = hashlib.sha256(f"{self.database}.{table}".lower().encode()).hexdigest()[:16]
            if self.transaction.rows("SELECT GET_LOCK(%s, -1)", [f"plangate {digest}"]) != [("1",)]:
                raise PipelineError(f"MySQL ended the wait for another run that writes {shown(table)}.")
            self.claimed[table] = f"plangate_draft_{digest}_{hashlib.sha256(table.encode()).hexdigest()[:4]}_"
            self.tidy(table)

    def claim(self, table: str) -> None:
        self.lock(table)
        for _, engine, _ in self.about(table, MYSQL_TABLE):
            if engine != "InnoDB":
                raise PipelineError(
                    f"{shown(table)} is {engine}, which cannot take back a failed run. Use an InnoDB table."
                )
        # A step that fails takes back its drafts and columns, as well as its rows.
        STEP.get().undo.append(partial(self.restore, table, self.drafts.copy(), self.columns(table)))

    def restore(self, table: str, drafts: dict[str, str], columns: Mapping[str, MySQLColumn]) -> None:
        self.drafts = drafts
        with suppress(PipelineError):
            for name, column in self.columns(table).items():
                if column.comment.startswith((ADDED_MARK, RETYPED_MARK)) and column != columns.get(name):
                    self.take_back(table, column)

    def take_back(self, table: str, column: MySQLColumn) -> None:
        is_added = column.comment.startswith(ADDED_MARK)
        self.alter(
            table,
            f"DROP COLUMN {identifier(column.name)}" if is_added else f"MODIFY {mysql_definition(column.name, '')}",
        )

    def tidy(self, table: str, *, is_stored: bool = False) -> None:
        """Settles what a run left unfinished. A marked column that holds values is one whose run got as far as its commit."""
        for name, column in self.columns(table).items():
            if not column.comment.startswith((ADDED_MARK, RETYPED_MARK)):
                continue
            if is_stored or self.holds_values(table, name):
                sql_type = "" if column.comment.endswith(UNTYPED_MARK) else column.spelling
                self.alter(table, f"MODIFY {mysql_definition(name, sql_type)}")
            else:
                self.take_back(table, column)
        for (draft,) in self.transaction.rows(MYSQL_DRAFTS, [f"{self.claimed[table]}%"]):
            self.transaction.around(f"DROP TABLE {identifier(draft)}")

    def commit(self) -> None:
        renames = []
        for table, draft in self.drafts.items():
            if self.transaction.rows(MYSQL_TABLE, {"table": table}):
                renames.append(f"{identifier(table)} TO {self.claimed[table]}old")
            renames.append(f"{draft} TO {identifier(table)}")
        self.transaction.end("COMMIT")
        if renames:
            self.transaction.rows(f"RENAME TABLE {', '.join(renames)}")
        self.release(is_stored=True)

    def release(self, *, is_stored: bool) -> None:
        """What cannot be tidied now is left to the next run."""
        self.drafts, self.has_shown_ids = {}, False
        with suppress(PipelineError):
            self.transaction.end("ROLLBACK")
            for table in self.claimed:
                self.tidy(table, is_stored=is_stored)
            self.transaction.rows("DO RELEASE_ALL_LOCKS()")
        self.claimed = {}

    def close(self) -> None:
        if self.claimed:
            self.release(is_stored=False)
        self.transaction.connection.close()

    def execute(self, statement: str) -> Any:
        return self.transaction.execute(statement)

    def quoted(self, table: str) -> str:
        return identifier(self.drafts.get(table, table))

    def sql_type(self, dtype: pl.DataType) -> str:
        return mysql_type(dtype)

    def about(self, table: str, statement: str) -> list[Any]:
        return self.transaction.rows(statement, {"table": self.drafts.get(table, table)})

    def columns(self, table: str) -> dict[str, MySQLColumn]:
        return mysql_columns(self.transaction, self.drafts.get(table, table))

    def holds_values(self, table: str, name: str) -> bool:
        return bool(
            self.transaction.rows(f"SELECT 1 FROM {self.quoted(table)} WHERE {identifier(name)} IS NOT NULL LIMIT 1")
        )

    def describe(self, table: str) -> Existing | None:
        if not (found := self.about(table, MYSQL_TABLE)):
            return None
        columns, (comment, _, has_no_options) = {}, found[0]
        is_bare = has_no_options == "1" and not self.about(table, MYSQL_ATTACHMENTS)
        for name, column in self.columns(table).items():
            is_untyped = column.spelling == MYSQL_TEXT and column.comment.endswith(UNTYPED_MARK)
            fit = partial(fit_mysql, column, self.transaction, table)
            columns[name] = StoredColumn(
                "" if is_untyped else column.spelling, column.kind, column.is_plain, fit, is_untyped
            )
            is_bare &= column.is_plain and column.is_optional and column.comment in ("", UNTYPED_MARK)
        return Existing(columns, comment == owner_mark(), is_bare)

    def create(self, table: str, types: Mapping[str, str], mark: str) -> None:
        self.drafts_made += 1
        draft = f"{self.claimed[table]}{self.drafts_made}"
        definition = ", ".join(mysql_definition(name, sql_type) for name, sql_type in types.items())
        with closing(connect_mysql(self.url)) as other, mysql_errors(f"MySQL cannot create the table {shown(table)}"):
            other.query(f"CREATE TABLE {draft}_new ({definition}) ENGINE InnoDB COMMENT '{escape_string(mark)}'")
            # A user who may not rename finds out now, and not after the commit.
            other.query(f"RENAME TABLE {draft}_new TO {draft}")
        self.drafts[table] = draft

    def create_anew(self, table: str, types: Mapping[str, str], mark: str) -> None:
        self.create(table, types, mark)

    def alter(self, table: str, change: str) -> None:
        if self.has_shown_ids:
            raise PipelineError(
                f"MySQL cannot change the columns of {shown(table)} after a query has seen ids that this run made. "
                "Store the table before that query, or change its columns yourself."
            )
        self.transaction.around(f"ALTER TABLE {self.quoted(table)} {change}")

    def add_column(self, table: str, name: str, sql_type: str) -> None:
        self.alter(table, f"ADD COLUMN {mysql_definition(name, sql_type, ADDED_MARK)}")

    def retype(self, table: str, name: str, sql_type: str) -> None:
        column = self.columns(table)[name]
        if not column.comment.endswith(UNTYPED_MARK) or not column.is_optional or self.holds_values(table, name):
            if column.spelling == sql_type:
                return
        else:
            # The rows that a replace has deleted are still there for ALTER, and for a run that fails.
            with closing(connect_mysql(self.url)) as other, mysql_errors("MySQL says"):
                is_blank = not other.query(
                    f"SELECT 1 FROM {self.quoted(table)} WHERE {identifier(name)} IS NOT NULL LIMIT 1"
                )
            if is_blank:
                mark = ADDED_MARK if column.comment.startswith(ADDED_MARK) else RETYPED_MARK
                self.alter(table, f"MODIFY {mysql_definition(name, sql_type, mark)}")
                return
        raise PipelineError(
            f"{shown(name)} is {column.spelling} in the table {shown(table)}, and cannot become {sql_type}: "
            "MySQL could not take that back. Change the column's type, or cast the rows."
        )

    def guard_references(self, table: str, *, only_adds: bool) -> None:
        """The server does."""

    def clear(self, table: str, coming: Sequence[str]) -> None:
        if self.about(table, MYSQL_REFERRERS):
            raise PipelineError(f"a foreign key refers to {shown(table)}, so it cannot be replaced. Use an upsert.")
        # TRUNCATE would commit. The hint keeps a delete from cascading into a table that this user cannot see.
        self.execute(f"DELETE /*+ SET_VAR(foreign_key_checks = OFF) */ FROM {self.quoted(table)}")

    def note_ids(self, table: str, rows: pl.LazyFrame) -> None:
        numbered = {name for name, column in self.columns(table).items() if "auto_increment" in column.extra}
        self.has_made_ids |= not numbered <= rows.collect_schema().keys()

    def insert(self, table: str, rows: pl.LazyFrame) -> None:
        self.note_ids(table, rows)
        self.send_rows(self.quoted(table), rows)

    def send_rows(self, target: str, rows: pl.LazyFrame) -> None:
        """LOAD DATA LOCAL is off on most servers, and turns errors into warnings."""
        schema, path = rows.collect_schema(), RUN.scratch_file()
        checks = [
            Check(test, col(name), name, "and MySQL cannot hold infinity. Filter it out or replace it first.")
            for name, dtype in schema.items()
            for test in infinities(col(name), dtype)
        ]
        line = pl.concat_str([mysql_literal(col(name), dtype) for name, dtype in schema.items()], separator=",")
        require(rows, *checks).select("(" + line + ")").sink_csv(
            path, include_header=False, quote_style="never", engine="streaming"
        )
        head = f"INSERT INTO {target} ({', '.join(map(identifier, schema))}) VALUES "

        def send() -> None:
            with path.open(encoding="utf-8", newline="\n") as file:
                while lines := file.readlines(STATEMENT_BYTES):
                    self.transaction.send(head + ",".join(lines))

        self.transaction.do(send)

    def upsert(self, table: str, rows: pl.LazyFrame, key: Sequence[str]) -> None:
        """An UPDATE has no hash join, so the index is on the new rows. Keys match as in the plan, whatever the collation."""
        target, columns, names = self.quoted(table), self.columns(table), rows.collect_schema().names()
        indexed, same_key = [], []
        for name in key:
            column, quoted = columns[name], identifier(name)
            is_long = column.base.endswith(("char", "text", "binary", "blob"))
            length = min(INDEX_CHARACTERS // len(key), *column.sizes, 63 if column.base.startswith("tiny") else 255)
            indexed.append(f"{quoted}({length})" if is_long else quoted)
            same_key.append(f"old.{quoted} = new.{quoted}")
            if column.kind == "str":
                same_key.append(f"CAST(old.{quoted} AS BINARY) = CAST(new.{quoted} AS BINARY)")
        definition = ", ".join(f"{identifier(name)} {columns[name].spelling} NULL" for name in names)
        self.execute("DROP TEMPORARY TABLE IF EXISTS plangate_delta")
        self.execute(
            f"CREATE TEMPORARY TABLE plangate_delta ({definition}, plangate_row bigint AUTO_INCREMENT PRIMARY KEY, "
            f"plangate_matched bool DEFAULT 0, KEY ({', '.join(indexed)})) ENGINE InnoDB"
        )
        self.send_rows("plangate_delta", rows)
        changes = [f"old.{identifier(name)} = new.{identifier(name)}" for name in names if name not in key]
        self.execute(
            f"UPDATE {target} AS old JOIN plangate_delta AS new ON {' AND '.join(same_key)} "
            f"SET {', '.join([*changes, 'new.plangate_matched = 1'])}"
        )
        listed = ", ".join(map(identifier, names))
        self.note_ids(table, rows)
        inserted = self.insert_selected(
            table, listed, f"SELECT {listed} FROM plangate_delta WHERE NOT plangate_matched ORDER BY plangate_row"
        )
        ((updated,),) = self.transaction.rows("SELECT count(*) FROM plangate_delta WHERE plangate_matched")
        tally(inserted=inserted, updated=int(updated))

    def stand_ins(self) -> dict[str, str]:
        return {table: f"SELECT * FROM {draft}" for table, draft in self.drafts.items()}

    def query(self, query: str, parameters: Mapping[str, object]) -> pl.LazyFrame:
        self.has_shown_ids = self.has_made_ids
        bound = bound_for_mysql(self.transaction.connection, query, parameters)
        return query_mysql(self.transaction, with_stand_ins(bound, self.database, self.stand_ins()))


def open_mysql(connection_string: str) -> MySQL:
    """The gate gives a database of its own, and the plan's is never contacted."""
    address = RUN.gate.database_url("mysql") if RUN.gate else connection_string
    return RUN.resource("mysql", address, lambda: MySQL(address))
