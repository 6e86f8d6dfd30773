"""Reads the rows from a load's bound on."""

from __future__ import annotations

from dataclasses import replace

from pyspark.sql.functions import expr
from pyspark.sql.types import NullType, StringType, TimestampType

from spark.checks import Check, require
from spark.sql import literal, ref
from spark.table import Rows, hidden_name
from support.new_rows import NO_TIME, NewRows

ISO_MOMENT = r"(?U)^\s*(\d{4}-\d\d-\d\d)(?:[T ](\d\d?:\d\d?)(:\d\d?(?:\.\d+)?)?\s*(Z|[-+]\d\d(?::?\d\d)?)?)?\s*$"


def iso_moments(text: str) -> str:
    """In UTC, whatever the offset of each. Spark's own cast takes any text after a date, and no offset after minutes."""
    day, minute, second, offset = (f"regexp_extract({text}, {literal(ISO_MOMENT)}, {part})" for part in (1, 2, 3, 4))
    time = f"coalesce(nullif({minute}, ''), '00:00') || coalesce(nullif({second}, ''), ':00')"
    return f"try_cast(nullif({day}, '') || ' ' || {time} || {offset} AS TIMESTAMP)"


def only_new(table: Rows, rows: NewRows) -> Rows:
    dtype, values = table.having([rows.column, *rows.groups]).schema[rows.column], ref(rows.column)
    if dtype == StringType():
        is_no_time = f"{values} RLIKE {literal(r'(?U)\S')} AND {iso_moments(values)} IS NULL"
        table = require(table, Check(is_no_time, values, rows.column, NO_TIME))
        dtype, values = TimestampType(), iso_moments(values)
    if rows.bound is None or dtype == NullType():
        return table
    new = table.where(f"{values} IS NULL OR {values} >= {literal(rows.least(dtype))}")
    if not rows.groups:
        return new
    copies = {hidden_name(): ref(name) for name in rows.groups}
    is_touched = " AND ".join(f"{ref(copy)} <=> {name}" for copy, name in copies.items())
    # Spark does not read the left side of a join whose right side is empty, so its checks are run apart.
    touched = new.unordered().project(copies).frame
    return replace(table, frame=table.frame.join(touched, expr(is_touched), "left_semi"), proofs=())
