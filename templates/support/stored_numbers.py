"""Numbers on their way into a database server, and out of one."""

from __future__ import annotations

import polars as pl

from support.cells import Cells
from support.columns import col
from support.number_text import UNCLEAR, cell_pattern, decimal_places
from support.run import fetch

DECIMAL_DIGITS = 38
TWO_READINGS = "which reads two ways. Cast it first, with `decimal` set."
PLAIN_DECIMAL = r"^-?[0-9]+(?:\.[0-9]+)?$"


def refuse_two_readings(value: Cells) -> Cells:
    if value.kind != "str":
        return value
    is_unclear = value.expr.str.contains(",") & value.expr.str.contains(cell_pattern(UNCLEAR)).all()
    return value.unless(is_unclear, value, TWO_READINGS)


def changes_as_single(number: pl.Expr) -> pl.Expr:
    """0.1 is no binary fraction of either size, yet it comes back as 0.1."""
    single = number.cast(pl.Float32)
    return (single.cast(pl.Float64) != number) & (single.cast(pl.String).cast(pl.Float64) != number)


def as_long_numeric(value: Cells) -> Cells:
    """Plain numbers go as they are written, since they may have more digits than a decimal of the plan's."""
    if value.kind != "str":
        return value if value.kind in ("int", "float", "decimal") else value.cast("decimal")
    is_plain = value.matches(PLAIN_DECIMAL)
    others = value.becoming(pl.when(~is_plain).then(value.expr)).cast("decimal")
    return others.becoming(pl.when(is_plain).then(value.expr).otherwise(others.expr.cast(pl.String)))


def numeric_type(table: pl.LazyFrame, name: str) -> str:
    text = col(name)
    sizes = fetch(
        table.select(
            whole=text.str.extract(r"^-?0*([0-9]*)").str.len_bytes().max().fill_null(0),
            written=decimal_places(text).max().fill_null(0),
            needed=decimal_places(text.str.strip_chars_end("0")).max().fill_null(0),
            is_infinite=text.str.ends_with("Infinity").any(),
        )
    ).row(0)
    return type_holding(*sizes)


def type_holding(whole: int, written: int, needed: int, is_infinite: bool) -> str:
    """A decimal where one holds every value of a numeric column. Otherwise it stays text, with all of its digits."""
    if is_infinite or whole + needed > DECIMAL_DIGITS:
        return "str"
    # Zeros that only pad give way, so that there is room for a sum.
    return f"decimal({max(needed, min(written, 24, DECIMAL_DIGITS - whole))})"
