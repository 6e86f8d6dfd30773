"""Runs a case's postgres.sql, which may be what pg_dump wrote. psql is no choice, since it runs shell commands."""

from __future__ import annotations

import codecs
import contextlib
import re
from collections.abc import Iterator
from typing import Any

import psycopg

from support.errors import PipelineError, shown

# Quoted text and comments are matched too, so that nothing inside them is taken for one of the named parts.
SCRIPT_PART = re.compile(
    rb"""
    ^(?P<copy>COPY\s(?:"[^"]*"|[^;"])*?\sFROM\s+stdin\b[^;]*;)[ \t\r]*\n(?P<rows>.*?)(?:^\\\.\r?$|(?P<cut>\Z))
    | ^(?P<command>\\[^\r\n]*)
    | ^(?P<optional>(?:ALTER\s[^;\n]*\sOWNER\sTO|ALTER\sDEFAULT\sPRIVILEGES|GRANT|REVOKE|CREATE\sPOLICY
        |COMMENT\sON\s(?:EXTENSION|SCHEMA|POLICY)|SET\stransaction_timeout)\s(?:'[^']*'|"[^"]*"|[^;'"$/-]|-(?!-)|/(?!\*))*+;)
    | \bE'(?:[^'\\]|\\.|'')*+' | '[^']*' | "[^"]*" | --[^\n]* | /\*.*?\*/ | (?<![\w$])(?P<tag>\$\w*\$).*?(?P=tag)
    """,
    re.VERBOSE | re.MULTILINE | re.DOTALL | re.IGNORECASE,
)
STATEMENT_PART = re.compile(SCRIPT_PART.pattern + rb"| (?P<end>;)", SCRIPT_PART.flags)


def script_parts(script: bytes) -> Iterator[re.Match[bytes]]:
    for part in SCRIPT_PART.finditer(script):
        if part["cut"] is not None:
            raise PipelineError("the rows of a COPY do not end with the line \\., so the file is cut short.")
        if part["command"] and not part["command"].startswith((b"\\restrict ", b"\\unrestrict ")):
            raise PipelineError(
                f"{shown(part['command'].decode(errors='replace'))} is a command of psql, and not SQL. "
                "Remove it, or dump the database without --create."
            )
        if part["copy"] or part["command"] or part["optional"]:
            yield part


def run_script(connection: psycopg.Connection[Any], script: bytes) -> None:
    script = script.removeprefix(codecs.BOM_UTF8)
    done = 0
    for part in list(script_parts(script)):
        connection.execute(script[done : part.start()])
        done = part.end()
        if part["copy"]:
            with connection.cursor().copy(part["copy"]) as copy:
                copy.write(part["rows"])
        elif part["optional"]:
            # A dump names the roles and settings of its own server, which this one need not have.
            foreign = (psycopg.errors.UndefinedObject, psycopg.errors.InsufficientPrivilege)
            with contextlib.suppress(*foreign), connection.transaction():
                connection.execute(part["optional"])
    connection.execute(script[done:])


def statements_of(script: bytes) -> Iterator[bytes]:
    """Each with the space and the comments before it. Together they are the script."""
    start = 0
    for part in STATEMENT_PART.finditer(script):
        if part["copy"] or part["command"] or part["optional"] or part["end"]:
            yield script[start : part.end()]
            start = part.end()
    yield script[start:]
