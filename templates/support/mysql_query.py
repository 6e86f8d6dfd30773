"""A query on MySQL, whose rows pass through files so that none but a batch is in memory."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import polars as pl
import pymysql
from pymysql.constants import FIELD_TYPE, FLAG

from support.casts import cast_columns
from support.checks import Check, require
from support.columns import col
from support.database import identifier
from support.errors import PipelineError
from support.mysql_session import Transaction, mysql_errors, refuse_warnings
from support.run import RUN, fetch
from support.stored_numbers import DECIMAL_DIGITS, numeric_type

MYSQL_TOKEN = re.compile(
    r"""'(?:[^'\\]|\\.)*+'|"[^"]*"|`[^`]*`|(?:--(?=\s|\Z)|\#)[^\n]*|/\*.*?\*/|[:.@]?[\w$]+|[;()]""", re.DOTALL
)
FIELD_KINDS = {
    **dict.fromkeys([FIELD_TYPE.TINY, FIELD_TYPE.SHORT, FIELD_TYPE.INT24, FIELD_TYPE.LONG, FIELD_TYPE.YEAR], "int"),
    **dict.fromkeys([FIELD_TYPE.LONGLONG, FIELD_TYPE.BIT], "int"),
    **dict.fromkeys([FIELD_TYPE.FLOAT, FIELD_TYPE.DOUBLE], "float"),
    **dict.fromkeys([FIELD_TYPE.DATETIME, FIELD_TYPE.TIMESTAMP], "datetime"),
    FIELD_TYPE.DATE: "date",
    FIELD_TYPE.NEWDECIMAL: "decimal",
}
BINARY_CHARSET = 63
FETCHED_CELLS = 200_000
BATCH_BYTES = 2**24
NO_DAY = "which is no day of the calendar. Make it a blank in the query, as in NULLIF(day, 0)."
TINYINT_ADVICE = "though a tinyint(1) is read as true or false. Add 0 to it in the query, to read numbers."


def bound_for_mysql(connection: pymysql.Connection[Any], query: str, parameters: Mapping[str, object]) -> str:
    def bind(found: re.Match[str]) -> str:
        token = found.group()
        # Either could write a file on the server, which no transaction takes back.
        if token.lower() == "into" or token.startswith("/*!"):
            raise PipelineError("the query may only read, so it can have neither INTO nor a /*! comment.")
        if token[0] == ":" and token[1:] in parameters:
            value = parameters[token[1:]]
            if isinstance(value, datetime) and value.tzinfo:
                value = value.astimezone(UTC)
            return f" {connection.cursor().mogrify('%s', [str(value) if isinstance(value, str) else value])} "
        return " " if token == ";" or token.startswith(("--", "#")) or re.match(r"/\*[^+]", token) else token

    return MYSQL_TOKEN.sub(bind, query).strip()


def with_stand_ins(query: str, database: str, stand_ins: Mapping[str, str]) -> str:
    """Each table's name is taken by a WITH clause, whose query gives its rows."""
    if not stand_ins:
        return query
    qualifier = rf"""(?<![\w$.])[`"]?{re.escape(database)}[`"]?\.(?=[`"]?(?:{"|".join(map(re.escape, stand_ins))})\b)"""
    query = re.sub(f"{qualifier}|({MYSQL_TOKEN.pattern})", lambda found: found[1] or "", query, flags=re.DOTALL)
    clauses = ", ".join(f"{identifier(name)} AS ({select})" for name, select in stand_ins.items())
    if own := re.match(r"WITH(\s+RECURSIVE)?\b", query, re.IGNORECASE):
        return f"{own.group()} {clauses}, {query[own.end() :]}"
    return f"WITH {clauses} {query}"


def holds_bytes(field: Any) -> bool:
    return field.charsetnr == BINARY_CHARSET and field.type_code in pymysql.connections.TEXT_TYPES - {FIELD_TYPE.BIT}


def in_full(name: str, type_code: int) -> str:
    """The server prints only six digits of a float, and a bit as bytes."""
    return identifier(name) + {FIELD_TYPE.FLOAT: " + 0e0", FIELD_TYPE.BIT: " + 0"}.get(type_code, "")


def keeping_order(query: str) -> str:
    """An inner query's order is kept only if it has a limit."""
    depth, outermost = 0, set()
    for token in MYSQL_TOKEN.findall(query):
        depth += (token == "(") - (token == ")")
        if depth == 0:
            outermost.add(token.lower())
    return f"{query} LIMIT 18446744073709551615" if "order" in outermost and "limit" not in outermost else query


def spooled(cursor: Any, schema: Mapping[str, pl.DataType]) -> pl.LazyFrame:
    """A batch is sized by the one before it, since a row may be megabytes long."""
    paths: list[Path] = []
    size = 100
    while (rows := cursor.fetchmany(size)) or not paths:
        batch = pl.DataFrame(list(zip(*rows, strict=True)) or None, schema=schema, orient="col")
        paths.append(RUN.scratch_file())
        batch.write_ipc(paths[-1], compression="uncompressed")
        RUN.spooled_bytes += (used := paths[-1].stat().st_size)
        size = max(1, min(FETCHED_CELLS // len(schema), BATCH_BYTES * len(rows) // used))
    return pl.scan_ipc(paths, glob=False)


def typed_from_mysql(table: pl.LazyFrame, fields: Mapping[str, Any]) -> pl.LazyFrame:
    values, checks, types = {}, [], {}
    for name, field in fields.items():
        text, code, kind = col(name), field.type_code, FIELD_KINDS.get(field.type_code)
        if code == FIELD_TYPE.TINY and field.length == 1:
            checks.append(Check(~text.is_in(["0", "1"]), text, name, TINYINT_ADVICE))
            values[name] = text == "1"
        elif kind == "int":
            may_be_long = code == FIELD_TYPE.BIT or field.flags & FLAG.UNSIGNED
            is_long = may_be_long and fetch(table.select((text.cast(pl.UInt64) >= 2**63).any())).item()
            values[name] = text.cast(pl.Decimal(38, 0) if is_long else pl.Int64)
        elif kind == "float":
            number = text.cast(pl.Float64)
            values[name] = (
                number.cast(pl.Float32).cast(pl.String).cast(pl.Float64) if code == FIELD_TYPE.FLOAT else number
            )
        elif kind == "decimal":
            # The length counts a sign and a point.
            is_short = field.length - 1 - (field.scale > 0) < DECIMAL_DIGITS
            types[name] = f"decimal({field.scale})" if is_short else numeric_type(table, name)
        elif kind:
            checks.append(
                Check(
                    text.str.head(10).str.to_date("%Y-%m-%d", strict=False).is_null() & text.is_not_null(),
                    text,
                    name,
                    NO_DAY,
                )
            )
            zone = "UTC" if code == FIELD_TYPE.TIMESTAMP else None
            values[name] = (
                text.str.to_date("%Y-%m-%d", strict=False)
                if kind == "date"
                else text.str.to_datetime("%Y-%m-%d %H:%M:%S%.f", time_unit="us", time_zone=zone, strict=False)
            )
        elif code == FIELD_TYPE.TIME:
            values[name] = text.str.replace(r"(\.\d*[1-9])0+$|\.0+$", "${1}")
    return cast_columns(
        require(table, *checks).with_columns(value.alias(name) for name, value in values.items()), types
    )


def query_mysql(transaction: Transaction, query: str) -> pl.LazyFrame:
    """A stored function may write. It is refused where the run has written nothing, and else taken back."""
    connection = transaction.connection
    transaction.rows("SAVEPOINT reading" if transaction.actions else "START TRANSACTION READ ONLY")
    try:
        with (
            mysql_errors("the query, which may only read, failed"),
            closing(connection.cursor(pymysql.cursors.SSCursor)) as cursor,
        ):
            # Only one SELECT can stand in parentheses.
            cursor.execute(f"SELECT * FROM (\n{query}\n) AS q LIMIT 0")
            fields = {field.name: field for field in cursor._result.fields}  # type: ignore[attr-defined]
            cursor.fetchall()
            if any(field.type_code in (FIELD_TYPE.FLOAT, FIELD_TYPE.BIT) for field in fields.values()):
                listed = ", ".join(in_full(name, field.type_code) for name, field in fields.items())
                query = f"SELECT {listed} FROM ({keeping_order(query)}) AS q"
            cursor.execute(query)
            table = spooled(
                cursor, {name: pl.Binary() if holds_bytes(field) else pl.String() for name, field in fields.items()}
            )
            refuse_warnings(cursor)
    finally:
        if connection.open:
            transaction.rows("ROLLBACK TO SAVEPOINT reading" if transaction.actions else "ROLLBACK")
    return typed_from_mysql(table, fields)
