"""A MySQL database for one case, on the server that the workflow names for fixtures."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import pymysql
from pymysql.converters import escape_string

from connectors.mysql.script import run_script, statements_of
from support.database import UNTYPED_MARK, identifier
from support.errors import PipelineError
from support.mysql import MySQL
from support.mysql_catalog import mysql_columns
from support.mysql_session import Transaction, connect_mysql, mysql_errors, mysql_settings
from support.mysql_types import MySQLColumn
from support.run import fetch, step
from tables import Content, Contents, Dump, InputTable, InputTables, creation, frame_content, part_name, replace_file

SEED = Path("mysql.sql")
# Without the drafts of a run that failed.
TABLES = """SELECT table_name FROM information_schema.tables
WHERE table_schema = database() AND table_type = 'BASE TABLE' AND table_name NOT LIKE 'plangate_draft_%' ORDER BY 1"""
NAME = r"(?:`((?:[^`]|``)*)`|([\w$]+))"
MAKES_TABLE = re.compile(
    rf"(?is)(?:/\*!\d*\s*)?(?:CREATE|RENAME)\b[^(]*?\b(?:TABLE|VIEW|TO)\s+(?:IF\s+NOT\s+EXISTS\s+)?{NAME}"
)
FILLS_TABLE = re.compile(rf"(?i)(?:(?:INSERT|REPLACE)(?:\s+IGNORE)?(?:\s+INTO)?|UPDATE|DELETE\s+FROM)\s+{NAME}")
# Rows come in no order of their foreign keys, and a script may end without a semicolon.
AFTER_A_SCRIPT = "\n;\nSET NAMES utf8mb4, time_zone = '+00:00', foreign_key_checks = 0;\n"
HEX = re.compile(r"\\x((?:[0-9a-f]{2})*)")


def backticked(name: str) -> str:
    return "`" + name.replace("`", "``") + "`"


def host_and_port(server_url: str) -> tuple[str, int] | None:
    settings = mysql_settings(server_url)
    return None if "unix_socket" in settings else (settings["host"] or "localhost", settings["port"])


def holds_bytes(column: MySQLColumn) -> bool:
    return not column.kind and column.base not in ("time", "json")


def selection(table: str, columns: list[MySQLColumn]) -> str:
    """Every cell as text, with all of its digits. Bytes are spelt as in \\x00ff."""

    def text(column: MySQLColumn) -> str:
        name = identifier(column.name)
        if holds_bytes(column):
            return rf"concat('\\x', lower(hex({name})))"
        whole = f"IF(CAST(concat({name}) AS FLOAT) = {name}, concat({name}), {name} + 0e0)"
        return {"float": whole, "bit": f"{name} + 0"}.get(column.base, name)

    return f"SELECT {', '.join(map(text, columns))} FROM {identifier(table)}"


def literal(cell: str | None, column: MySQLColumn) -> str:
    if cell is None:
        return "NULL"
    if holds_bytes(column) and (found := HEX.fullmatch(cell)):
        return f"X'{found[1]}'"
    return cell if column.base == "bit" and cell.isdecimal() else f"'{escape_string(cell)}'"


def dump_of(columns: list[MySQLColumn], rows: list[Any]) -> Dump:
    return Dump(
        columns=[f"{backticked(column.name)} {column.spelling}" for column in columns],
        rows=[", ".join(map(literal, row, columns)) for row in rows],
    )


def script_at(path: Path) -> str:
    return path.read_bytes().decode("utf-8-sig", errors="surrogateescape")


class FixtureDatabase:
    def __init__(self, server_url: str) -> None:
        self.server = connect_mysql(server_url)
        self.name = f"plangate_case_{os.urandom(8).hex()}"
        with mysql_errors("the MySQL server for fixtures cannot make a database"):
            self.server.query(f"CREATE DATABASE {self.name} CHARACTER SET utf8mb4")
        self.url = urlsplit(server_url)._replace(path=f"/{self.name}").geturl()
        self.run_seed()

    def run_seed(self) -> None:
        try:
            with closing(connect_mysql(self.url, autocommit=False)) as connection:
                run_script(connection, script_at(SEED) if SEED.exists() else "")
        except (pymysql.MySQLError, PipelineError) as error:
            self.drop()
            raise PipelineError(f"{SEED} failed: {error.args[-1]}") from None

    def contents(self, whole: str) -> Contents:
        """Every table as the run left it, with its columns' types. The database is gone afterwards."""
        try:
            with closing(MySQL(self.url)) as store:
                return [(part_name(whole, name), content_of(store, name)) for (name,) in store.transaction.rows(TABLES)]
        finally:
            self.drop()

    def tables(self, *, only_given: bool) -> Iterator[tuple[str, list[MySQLColumn], list[Any]]]:
        """`only_given` leaves out the columns that the server works out."""
        transaction = Transaction(self.url)
        with closing(transaction.connection):
            for (name,) in transaction.rows(TABLES):
                found = mysql_columns(transaction, name).values()
                columns = [one for one in found if not (only_given and " GENERATED" in one.extra)]
                yield name, columns, transaction.rows(selection(name, columns))

    def dumps(self) -> Iterator[tuple[str, Dump]]:
        return ((name, dump_of(columns, rows)) for name, columns, rows in self.tables(only_given=False))

    def drop(self) -> None:
        with closing(self.server), self.server.cursor() as cursor:
            # An open transaction on the case's database would hold up the drop.
            cursor.execute("SELECT id FROM information_schema.processlist WHERE db = %s", [self.name])
            for (session,) in cursor.fetchall():
                with suppress(pymysql.MySQLError):
                    cursor.execute(f"KILL {session}")
            cursor.execute(f"DROP DATABASE {self.name}")


def content_of(store: MySQL, table: str) -> Content:
    """A zero date, or a 2 in a tinyint(1), stops a query. In a table that the plan leaves alone, it is no fault."""
    columns, source = store.columns(table), identifier(table)

    def cells(name: str, column: MySQLColumn) -> str:
        odd = {
            "bool": "{0} NOT IN (0, 1)",
            "date": "NOT day({0}) * month({0})",
            "datetime": "NOT day({0}) * month({0})",
        }
        test = odd.get(column.kind, "").format(name)
        is_odd = test and store.transaction.rows(f"SELECT 1 FROM {source} WHERE {test} LIMIT 1")
        return f"concat({name}) AS {name}" if is_odd else name

    listed = ", ".join(cells(identifier(name), column) for name, column in columns.items())
    types = {
        name: "blank" if column.comment == UNTYPED_MARK else column.spelling.partition(" COLLATE ")[0]
        for name, column in columns.items()
    }
    return frame_content(fetch(step(table, store.query, f"SELECT {listed} FROM {source}", {})), types)


def input_tables(_name: str, _path: Path, options: dict[str, Any]) -> InputTables:
    if not options["server"]:
        return {}
    database = FixtureDatabase(options["server"])
    try:
        return {
            f"mysql/{name}": InputTable([column.name for column in columns], [*map(list, rows)])
            for name, columns, rows in database.tables(only_given=True)
        }
    finally:
        database.drop()


def named_by(pattern: re.Pattern[str], statement: str) -> str | None:
    found = pattern.match(statement)
    return (found[2] or found[1].replace("``", "`")) if found else None


def insertion(name: str, table: InputTable, definitions: str) -> str:
    def declared(column: str) -> MySQLColumn:
        found = re.search(rf"(?i)\b{re.escape(column)}`?\s+(bit|\w*binary|\w*blob)\b", definitions)
        return MySQLColumn(column, found[1].lower() if found else "text", "", "", "", True)

    columns = [declared(column) for column in table.columns]
    rows = ",\n".join(f"  ({row})" for row in dump_of(columns, table.rows)["rows"])
    filling = f"INSERT INTO {backticked(name)} ({', '.join(map(backticked, table.columns))}) VALUES\n{rows};\n"
    return f"DELETE FROM {backticked(name)};\n" + (filling if rows else "")


def put_rows(_name: str, path: Path, _options: dict[str, Any], tables: InputTables) -> list[str]:
    """The script keeps all but the statements that filled these tables."""
    given = {title.removeprefix("mysql/"): table for title, table in tables.items() if title.startswith("mysql/")}
    if not given:
        return []
    kept = [one for one in statements_of(script_at(path)) if named_by(FILLS_TABLE, one.sql) not in given]
    rows = "".join(
        insertion(name, table, "".join(one.sql for one in kept if named_by(MAKES_TABLE, one.sql) == name))
        for name, table in given.items()
    )
    script = "".join(one.written for one in kept).strip().removesuffix(AFTER_A_SCRIPT.strip()).strip()
    replace_file(path, (script + AFTER_A_SCRIPT + rows).encode(errors="surrogateescape"))
    return [f"mysql/{name}" for name in given]


def has_table(path: Path, name: str) -> bool:
    """Told from the script, so that it takes no server."""
    return any(named_by(MAKES_TABLE, one.sql) == name for one in statements_of(script_at(path)))


def put_table(path: Path, name: str, dump: Dump) -> None:
    with path.open("a", encoding="utf-8", newline="") as script:
        script.write(f"{AFTER_A_SCRIPT}DROP TABLE IF EXISTS {backticked(name)};\n{creation(backticked(name), dump)}")
