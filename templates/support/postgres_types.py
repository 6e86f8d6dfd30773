"""PostgreSQL's types: what each would change about a value that is stored, and how each is read."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

import psycopg

from support.cells import Cells
from support.database import changed_by, refuse_codes
from support.postgres_catalog import POSTGRES_KINDS
from support.postgres_rows import try_on_server
from support.stored_numbers import DECIMAL_DIGITS, as_long_numeric, changes_as_single, refuse_two_readings

POSTGRES_TYPES = {
    "int": "bigint",
    "float": "double precision",
    "bool": "boolean",
    "date": "date",
    "time": "time without time zone",
    "duration": "interval",
    "blank": "",
}
PLAIN_POSTGRES_TYPE = re.compile(r"bigint|double precision|boolean|date|text|numeric\(38,\d+\)|timestamp with.*")
# For a type that rounds or cuts what it is given, one that does not. A type with a modifier has itself without it.
WIDER_POSTGRES_TYPES = {"float4": "float8", "date": "timestamp", "char": "text", "name": "text"}
MODIFIED_POSTGRES_TYPES = ("numeric", "time", "timetz", "timestamp", "timestamptz", "interval", "varchar", "bpchar")


class PostgresType(NamedTuple):
    """A column's type, with domains and arrays seen through. `name` is the catalogue's, as float4 for real."""

    name: str
    modifier: int
    spelling: str
    is_array: bool

    @property
    def kind(self) -> str:
        return "" if self.is_array else POSTGRES_KINDS.get(self.name, "")

    @property
    def problem(self) -> str:
        return changed_by(self.spelling)


def changed_by_server(stored: PostgresType, connection: psycopg.Connection[Any], value: Cells) -> Cells:
    """Asks the server about a type whose spellings only it knows."""
    array = "[]" if stored.is_array else ""
    kept = f"v::{stored.spelling}{array}"
    if stored.name == "money" and not array:
        differs = f"abs({kept}::numeric) <> nullif(regexp_replace(v, '[^0-9.]', '', 'g'), '')::numeric"
    elif stored.name in WIDER_POSTGRES_TYPES or (stored.name in MODIFIED_POSTGRES_TYPES and stored.modifier >= 0):
        wide = WIDER_POSTGRES_TYPES.get(stored.name, stored.name) + array
        differs = f"{kept}::text::{wide} <> v::{wide}"
    else:
        return value
    try_on_server(connection, value, differs, stored.problem)
    return value


def fit_postgres(stored: PostgresType, connection: psycopg.Connection[Any], table: str, value: Cells) -> Cells:
    """The value as the column will hold it. Common types are checked here, which keeps a large load fast."""
    name, modifier = "" if stored.is_array else stored.name, stored.modifier
    if name == "numeric" or stored.kind == "float":
        value = refuse_two_readings(value)
    if name == "numeric":
        precision, scale = (modifier - 4) >> 16, (modifier - 4) & 0x7FF
        if modifier > 0 and max(precision, scale) <= DECIMAL_DIGITS:
            return refuse_codes(value, table).cast(f"decimal({scale})")
        return changed_by_server(stored, connection, as_long_numeric(refuse_codes(value, table, holds_any_length=True)))
    if stored.kind in ("int", "float"):
        number = refuse_codes(value, table).cast(stored.kind)
        return number.unless(changes_as_single(number.expr), value, stored.problem) if name == "float4" else number
    if stored.kind == "datetime" and modifier >= 0:
        moment = value.cast("datetime")
        return moment.unless(moment.is_finer_than(modifier), value, stored.problem)
    if stored.kind in ("bool", "date", "datetime"):
        return value.cast(stored.kind)
    if name in ("varchar", "bpchar"):
        # The server refuses text that is too long, unless what it would cut is spaces.
        is_cut = value.cast("str").is_longer_than(modifier - 4)
        return value.unless(is_cut, value, stored.problem) if name == "varchar" and modifier > 0 else value
    if name == "bytea" and value.is_binary:
        return value.as_hex("\\x")
    if name in ("time", "timetz", "interval"):
        # What the server drops without a word: a seventh decimal, a time's date, and its zone.
        dropped = {"interval": "", "timetz": r"|\d-\d+-\d", "time": r"|\d-\d+-\d|:\d\d[\d.\s]*[-+]0*:?0*[1-9]"}[name]
        is_cut = value.cast("str").matches(r"\.\d{6}0*[1-9]" + dropped)
        value = value.unless(is_cut, value, stored.problem)
    return changed_by_server(stored, connection, value)
