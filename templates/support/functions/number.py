"""What takes more than one of Polars' operations to do to a number."""

from __future__ import annotations

from typing import Any

import polars as pl


def by_type(column: pl.Expr, kind: pl.selectors.Selector) -> tuple[pl.Expr, pl.Expr]:
    """The column if it is of that type, and the column if it is not. One of the two stands for no column at all."""
    chosen = pl.selectors.by_name(column.meta.output_name()) if column.meta.is_column() else column.meta.as_selector()
    return (chosen & kind).as_expr(), (chosen - kind).as_expr()


def has_wrapped(result: pl.Expr, in_floats: pl.Expr) -> pl.Expr:
    """Whole numbers wrap round in silence, and then differ from the same in floats by a multiple of 2**64."""
    return ~result.is_finite() | ((result.abs() <= 2**63 - 1) & ((in_floats - result).abs() > 2.0**62))


def on_each_row(divisor: pl.Expr, beside: pl.Expr) -> pl.Expr:
    """Polars multiplies by the inverse of a constant divisor, which makes 3 / 10 into 0.30000000000000004."""
    return divisor + beside.is_null().cast(pl.Int8)


def lesser(one: pl.Expr, other: pl.Expr) -> pl.Expr:
    """Of two constant columns, `min_horizontal` gives one value for each batch of rows, so a sum of it is wrong."""
    return pl.when(one.is_null() | (other < one)).then(other).otherwise(one)


def greater(one: pl.Expr, other: pl.Expr) -> pl.Expr:
    return pl.when(one.is_null() | (other > one)).then(other).otherwise(one)


def rescaled(column: pl.Expr, places: int) -> pl.Expr:
    floats, exact = by_type(column, pl.selectors.float())
    return pl.coalesce(floats, exact.cast(pl.Decimal(38, places)))


def decimal_floor(top: pl.Expr, bottom: pl.Expr, places: int) -> pl.Expr:
    """Divides whole numbers of the smallest unit, since as floats 0.3 // 0.1 is 2."""
    ours, theirs = (side.cast(pl.Decimal(38, places), strict=False).to_physical() for side in (top, bottom))
    return (ours // theirs).cast(pl.Decimal(38, 0), strict=False)


def to_places(number: pl.Expr, places: int, mode: Any) -> pl.Expr:
    return number.truncate(places) if mode == "to_zero" else number.round(places, mode)


def rounded(number: pl.Expr, places: int, mode: Any) -> pl.Expr:
    # 2.675 is stored a hair under 2.675, and is still meant to round up. Nor is 1.15 meant to be cut to 1.14.
    nudge = pl.when(number.abs() < 2.0**46 / 10**places).then(1 + 2.0**-51).otherwise(1.0)
    result = to_places(number if mode == "half_to_even" else number * nudge, places, mode)
    return pl.when(result == 0).then(0.0).otherwise(result)


def rounded_number(column: pl.Expr, places: int, mode: Any, decimal_places: int) -> pl.Expr:
    floats, _ = by_type(column, pl.selectors.float())
    decimals, _ = by_type(column, pl.selectors.decimal())
    wholes, _ = by_type(column, pl.selectors.integer())
    exact = to_places(decimals, places, mode).cast(pl.Decimal(38, decimal_places))
    return pl.coalesce(rounded(floats, places, mode), exact, wholes)


def rounded_to_tens(number: pl.Expr, places: int, mode: Any) -> pl.Expr:
    unit: int = 10 ** min(-places, 18)
    steps = to_places(number.cast(pl.Decimal(38, 18), strict=False) / unit, 0, mode)
    return (steps.cast(pl.Decimal(38, 0)) * unit).cast(pl.dtype_of(number), strict=False)


def without_signs(amount: pl.Expr) -> pl.Expr:
    """The digits of an amount, with a minus for its brackets."""
    bare = amount.str.replace_all(r"[\p{Sc}%]", "").str.strip_chars().str.replace(r"^\((.*)\)$", "-${1}")
    return bare.str.replace(r"^-\s+", "-")
