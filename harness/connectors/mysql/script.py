"""Runs a case's mysql.sql, which may be what mysqldump wrote. The mysql client is no choice, since it runs shell commands."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import pymysql

from support.errors import PipelineError

COMMENT = r"(?:--(?=\s|\Z)|\#)[^\n]*|/\*(?!!).*?\*/"
QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+"|`[^`]*`"""
LEADING = re.compile(rf"(?:\s|{COMMENT})*+", re.DOTALL)
DELIMITER = re.compile(r"DELIMITER[ \t]+(\S+)[^\n]*", re.IGNORECASE)
VERSION = r"(?:/\*!\d*\s*)?"
LEAVES = re.compile(rf"{VERSION}(?:USE\b|(?:CREATE|DROP)\s+(?:DATABASE|SCHEMA)\b)", re.IGNORECASE)
# A dump names the users and settings of its own server, which are not for this one.
FOREIGN = re.compile(rf"{VERSION}SET\s+(?:@@GLOBAL\.|GLOBAL\s|PERSIST|@@SESSION\.SQL_LOG_BIN)", re.IGNORECASE)
DEFINER = re.compile(r"\bDEFINER=`[^`]*`@`[^`]*`")


class Statement(NamedTuple):
    # With the comments before it and its delimiter. Together these are the script.
    written: str
    sql: str


def statements_of(script: str) -> Iterator[Statement]:
    start, delimiter = 0, ";"
    while start < len(script):
        first = leading.end() if (leading := LEADING.match(script, start)) else start
        if changed := DELIMITER.match(script, first):
            delimiter, last, end = changed[1], first, changed.end()
        else:
            parts = re.compile(f"({re.escape(delimiter)})|{QUOTED}|{COMMENT}", re.DOTALL).finditer(script, first)
            last, end = next((part.span() for part in parts if part[1]), (len(script), len(script)))
        yield Statement(script[start:end], script[first:last])
        start = end


def run_script(connection: pymysql.Connection[Any], script: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute("SET sql_mode = replace(@@sql_mode, 'ANSI_QUOTES', '')")
        for _, sql in statements_of(script):
            if LEAVES.match(sql):
                raise PipelineError("it names a database, and a case has its own. Dump it without --databases.")
            if sql and not FOREIGN.match(sql):
                plain = sql if sql.startswith("INSERT") else DEFINER.sub("", sql)
                connection.query(plain.encode(errors="surrogateescape"))
    connection.commit()
