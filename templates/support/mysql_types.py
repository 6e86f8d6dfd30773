"""MySQL's types: what each would change about a value that is stored, and how a value is spelt for it."""

from __future__ import annotations

import json
import re
from decimal import Decimal
from itertools import batched
from typing import NamedTuple

import polars as pl

from support.cell_text import text_of
from support.cells import Cells
from support.checks import complaint, require
from support.columns import kind_of, places_of
from support.database import changed_by, refuse_codes
from support.mysql_session import Transaction
from support.run import fetch
from support.stored_numbers import DECIMAL_DIGITS, as_long_numeric, changes_as_single, refuse_two_readings

# The one collation that tells apart all texts that the plan does: by case, by accents and by trailing spaces.
MYSQL_TEXT = "longtext COLLATE utf8mb4_0900_bin"
MYSQL_TYPES = {
    "int": "bigint",
    "float": "double",
    "bool": "tinyint(1)",
    "date": "date",
    "datetime": "datetime(6)",
    "time": "time(6)",
    "duration": "time(6)",
    "blank": "",
}
MYSQL_KINDS = {
    **dict.fromkeys(["tinyint", "smallint", "mediumint", "int", "bigint", "year", "bit"], "int"),
    **dict.fromkeys(["float", "double"], "float"),
    **dict.fromkeys(["datetime", "timestamp"], "datetime"),
    **dict.fromkeys(["char", "varchar", "tinytext", "text", "mediumtext", "longtext", "enum", "set"], "str"),
    "date": "date",
    "decimal": "decimal",
}
MYSQL_ESCAPES = {"\\": "\\\\", "'": "\\'", "\n": "\\n", "\r": "\\r", "\0": "\\0"}


def mysql_type(dtype: pl.DataType) -> str:
    if kind_of(dtype) == "decimal":
        return f"decimal(38,{places_of(dtype)})"
    return "longblob" if dtype == pl.Binary else MYSQL_TYPES.get(kind_of(dtype), MYSQL_TEXT)


class MySQLColumn(NamedTuple):
    name: str
    # As in `decimal(8,2) unsigned`, with the collation of a text.
    spelling: str
    comment: str
    key: str
    extra: str
    is_optional: bool

    @property
    def base(self) -> str:
        return re.split(r"[( ]", self.spelling)[0]

    @property
    def sizes(self) -> list[int]:
        found = re.match(r"\w+\(([\d,]+)\)", self.spelling)
        return [int(size) for size in found[1].split(",")] if found else []

    @property
    def kind(self) -> str:
        return "bool" if self.spelling == "tinyint(1)" else MYSQL_KINDS.get(self.base, "")

    @property
    def is_plain(self) -> bool:
        return (
            self.spelling in (MYSQL_TEXT, "longblob", *MYSQL_TYPES.values())
            or self.sizes[:1] == [38]
            and self.base == "decimal"
        )

    @property
    def problem(self) -> str:
        return changed_by(self.spelling.partition(" COLLATE ")[0])


def fit_mysql_number(column: MySQLColumn, table: str, value: Cells) -> Cells:
    """The server refuses what is out of a type's range."""
    is_long = column.base == "decimal" or column.spelling.startswith(("bigint unsigned", "bit(64)"))
    if column.kind != "int":
        value = refuse_two_readings(value)
    value = refuse_codes(value, table, holds_any_length=is_long)
    if column.base == "decimal" and column.sizes[0] > DECIMAL_DIGITS:
        return as_long_numeric(value)
    if is_long:
        return value.cast(f"decimal({column.sizes[1] if column.base == 'decimal' else 0})")
    number = value.cast("float" if column.kind == "float" else "int")
    if column.base == "year":
        return number.unless(number.expr < 1901, value, column.problem)
    if column.base == "float":
        number = number.unless(changes_as_single(number.expr), value, column.problem)
    if column.kind == "float" and column.sizes:
        return number.unless(number.expr.round(column.sizes[1]) != number.expr, value, column.problem)
    return number


def fit_mysql_text(column: MySQLColumn, text: Cells) -> Cells:
    """The server refuses text that is too long, or that the column's character set lacks."""
    if column.base in ("enum", "set"):
        members = [
            one.replace("''", "'").replace("\\\\", "\\") for one in re.findall(r"'((?:[^']|'')*)'", column.spelling)
        ]
        in_order = "".join(f"(?:{pl.escape_regex(one)},)?" for one in members)
        is_kept = (
            text.expr.is_in(members) if column.base == "enum" else (text.expr + ",").str.contains(f"^(?:,|{in_order})$")
        )
        return text.unless(~is_kept, text, f"which is not spelt as in {column.spelling.partition(' COLLATE ')[0]}.")
    return text.unless(text.expr.str.ends_with(" "), text, column.problem) if column.base == "char" else text


def fit_mysql_json(transaction: Transaction, text: Cells) -> Cells:
    """MySQL keeps a fraction, or a long whole number, as a float. Only it knows which digits come back."""
    doubtful = text.expr.filter(text.expr.str.contains(r"[\d.]{16}|\d[eE][-+]?\d")).unique(maintain_order=True)
    for texts in batched(fetch(require(text.table, *text.checks).select(doubtful)).to_series(), 200, strict=False):
        (kept,) = transaction.rows("SELECT " + ", ".join(["CAST(%s AS JSON)"] * len(texts)), texts)
        for before, after in zip(texts, kept, strict=True):
            if json.loads(before, parse_float=Decimal) != json.loads(after, parse_float=Decimal):
                raise complaint(text.subject, before, "with a number that MySQL's json would round. Use a text column.")
    return text


def fit_mysql(column: MySQLColumn, transaction: Transaction, table: str, value: Cells) -> Cells:
    """The value as the column will hold it."""
    tick = 10 ** (9 - (column.sizes or [0])[0]) if column.base in ("datetime", "timestamp", "time") else 1
    if column.kind == "date" or (column.kind == "bool" and value.kind != "int"):
        return value.cast(column.kind)
    if column.kind in ("bool", "int", "float", "decimal"):
        return fit_mysql_number(column, table, value)
    if column.kind == "datetime":
        moment = value.cast("datetime")
        return moment.unless(moment.expr.dt.nanosecond() % tick != 0, value, column.problem)
    if column.base == "time":
        clock = value.cast("time" if value.kind == "time" else "duration")
        nanoseconds = clock.expr.dt.nanosecond() if clock.kind == "time" else clock.expr.dt.total_nanoseconds()
        return clock.unless(nanoseconds % tick != 0, value, column.problem)
    if column.base == "binary":
        raw = value if value.dtype == pl.Binary else value.becoming(value.cast("str").expr.cast(pl.Binary))
        return raw.unless(raw.expr.bin.size() != column.sizes[0], value, column.problem)
    if value.dtype.is_nested() and column.base != "json":
        return value
    if value.dtype == pl.Binary and column.kind != "str":
        return value
    text = value.cast("str")
    return fit_mysql_json(transaction, text) if column.base == "json" else fit_mysql_text(column, text)


def mysql_literal(cells: pl.Expr, dtype: pl.DataType) -> pl.Expr:
    """On one line. Datetimes are in UTC, as the session is."""
    if dtype == pl.Binary:
        return ("X'" + cells.bin.encode("hex") + "'").fill_null("NULL")
    if kind_of(dtype) in ("int", "decimal", "bool", "blank"):
        return cells.cast(pl.String).fill_null("NULL")
    if isinstance(dtype, pl.Datetime):
        text = (cells.dt.convert_time_zone("UTC") if dtype.time_zone else cells).dt.to_string("%Y-%m-%d %H:%M:%S%.f")
    else:
        text = text_of(cells, dtype).str.replace_many(MYSQL_ESCAPES)
    return ("'" + text + "'").fill_null("NULL")
