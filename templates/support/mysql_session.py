"""A connection to MySQL that behaves the same whatever the server's settings, and a transaction that outlasts DDL."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

import pymysql

from support.errors import PipelineError

MYSQL_SESSION = """SET time_zone = '+00:00', sql_select_limit = 18446744073709551615, sql_safe_updates = 0,
sql_mode = 'ANSI_QUOTES,STRICT_ALL_TABLES,ERROR_FOR_DIVISION_BY_ZERO,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION,ONLY_FULL_GROUP_BY',
foreign_key_checks = 1, unique_checks = 1, sql_notes = 1, sql_auto_is_null = 0, completion_type = 0,
div_precision_increment = 12, group_concat_max_len = 4294967295, wait_timeout = 2147483, net_write_timeout = 3600,
transaction_isolation = 'READ-COMMITTED'"""
TLS_MODES: dict[str, dict[str, object]] = {
    "disabled": {"ssl_disabled": True},
    "preferred": {},
    "required": {"ssl": {"check_hostname": False}},
    "verify_ca": {"ssl_verify_cert": True},
    "verify_identity": {"ssl_verify_identity": True},
}
URL_OPTIONS = {"socket": "unix_socket", "ssl-ca": "ssl_ca", "ssl-cert": "ssl_cert", "ssl-key": "ssl_key"}
# Warnings that say nothing of the rows: how JSON sorts, old syntax, and how a statement is logged.
HARMLESS_WARNINGS = (1235, 1287, 1592, 1681)
DATA_TRUNCATED = 1265
DEADLOCK = 1213


def mysql_settings(url: str) -> dict[str, Any]:
    """No message quotes the URL, which holds a password."""
    try:
        parts = urlsplit(url)
        port = parts.port or 3306
    except ValueError:
        parts = urlsplit("")
    # SQLAlchemy's URLs name a driver, as in mysql+pymysql://.
    if parts.scheme.partition("+")[0] != "mysql" or parts.fragment or "@" in parts.path:
        raise PipelineError("the connection string is not a MySQL URL, such as mysql://user:password@host/database.")
    options = dict(parse_qsl(parts.query))
    mode = options.pop("ssl-mode", "verify_identity" if "ssl-ca" in options else "preferred").lower()
    if mode not in TLS_MODES or options.keys() - URL_OPTIONS.keys():
        raise PipelineError(f"a MySQL URL takes only {', '.join(URL_OPTIONS)} and ssl-mode ({', '.join(TLS_MODES)}).")
    return {
        "host": parts.hostname,
        "port": port,
        "user": unquote(parts.username or ""),
        "password": unquote(parts.password or "").encode(),
        "database": unquote(parts.path[1:]) or None,
        **{URL_OPTIONS[name]: value for name, value in options.items()},
        **TLS_MODES[mode],
    }


@contextmanager
def mysql_errors(subject: str) -> Iterator[None]:
    try:
        yield
    except pymysql.MySQLError as error:
        raise PipelineError(f"{subject}: {str(error.args[-1]).rstrip('.')}.") from None


def connect_mysql(url: str, *, autocommit: bool = True) -> pymysql.Connection[Any]:
    """Every value comes back as the server's own text, or as bytes."""
    settings = mysql_settings(url)
    settings |= {"connect_timeout": 20, "autocommit": autocommit, "conv": pymysql.converters.encoders}
    with mysql_errors("the connection to MySQL failed"):
        return pymysql.connect(**settings, charset="utf8mb4", init_command=MYSQL_SESSION)


def refuse_warnings(cursor: Any) -> None:
    """Even in its strict mode, MySQL rounds a decimal, cuts spaces and reads 'abc' as 0 with only a warning."""
    for level, code, message in cursor.connection.show_warnings() if cursor.warning_count else ():
        if int(code) == DATA_TRUNCATED or (level != "Note" and int(code) not in HARMLESS_WARNINGS):
            raise pymysql.DataError(int(code), message)


class Transaction:
    """DDL would commit it, and would wait for it on another connection. So it is taken back, and then done again."""

    def __init__(self, url: str) -> None:
        self.connection = connect_mysql(url, autocommit=False)
        self.actions: list[Callable[[], object]] = []
        self.savepoint = 0
        self.is_whole = True

    def rows(self, statement: str, values: object = None) -> list[Any]:
        with mysql_errors("MySQL says"), self.connection.cursor() as cursor:
            cursor.execute(statement, values)
            return list(cursor.fetchall())

    def send(self, statement: str) -> Any:
        cursor = self.connection.cursor()
        cursor.execute(statement)
        if statement.startswith(("INSERT", "UPDATE")):
            refuse_warnings(cursor)
        return cursor

    def do[Result](self, action: Callable[[], Result]) -> Result:
        with mysql_errors("MySQL says"):
            try:
                result = action()
            except pymysql.MySQLError as error:
                # The server has taken back the earlier steps' rows too, and the plan may go on without this step.
                if error.args[0] == DEADLOCK:
                    self.around()
                raise
        self.actions.append(action)
        return result

    def execute(self, statement: str) -> Any:
        cursor = self.do(lambda: self.send(statement))
        if statement.startswith("SAVEPOINT"):
            self.savepoint = len(self.actions)
        elif statement.startswith("ROLLBACK TO"):
            del self.actions[self.savepoint :]
        return cursor

    def around(self, *statements: str) -> None:
        self.is_whole = False
        with mysql_errors("MySQL says"):
            self.connection.rollback()
            try:
                for statement in statements:
                    self.send(statement)
            finally:
                for action in self.actions:
                    action()
                self.is_whole = True

    def end(self, statement: str) -> None:
        if statement == "COMMIT" and not self.is_whole:
            raise PipelineError("MySQL took back a part of the run's rows, so none are stored. Run it again.")
        self.rows(statement)
        self.actions.clear()
