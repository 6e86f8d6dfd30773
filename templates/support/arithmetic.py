"""Arithmetic that stops at an overflow or a division by zero, and keeps decimals exact."""

from __future__ import annotations

import operator
from collections.abc import Callable

import polars as pl

from support.columns import places_of
from support.errors import PipelineError
from support.operands import as_number, described, exact_constants
from support.values import Value, derive, lit

MOST_PLACES = 28


def as_float(value: Value) -> pl.Expr:
    return value.expr.cast(pl.Float64)


def narrowed(wide: pl.Expr, *sources: Value) -> Value:
    """A whole number that was worked out in 128 bits, back in 64."""
    narrow = wide.cast(pl.Int64, strict=False)
    result = derive(narrow, *sources)
    problem = "which overflows a whole number. Cast it to decimal first."
    return result.unless(narrow.is_null() & wide.is_not_null(), derive(wide, *sources), problem)


def finite(expr: pl.Expr, *sources: Value) -> Value:
    culprit = next((source for source in sources if source.subject), sources[0])
    return derive(expr, *sources).unless(~expr.is_finite(), culprit, "for which the result overflows or is no number.")


def operate(left: Value, action: Callable[[pl.Expr, pl.Expr], pl.Expr], right: Value) -> Value:
    left, right = exact_constants([as_number(left), as_number(right)])
    kinds = {left.kind, right.kind}
    if "float" in kinds:
        return finite(action(as_float(left), as_float(right)), left, right)
    if kinds == {"int"}:
        return narrowed(action(left.expr.cast(pl.Int128), right.expr.cast(pl.Int128)), left, right)
    # Polars rounds a product to the places of its factors, unless one of them has room for it.
    scales = places_of(left.dtype), places_of(right.dtype)
    places = sum(scales) if action is operator.mul else max(scales)
    if places > MOST_PLACES:
        raise PipelineError(f"a product of {described(left)} has over {MOST_PLACES} decimal places. Round it first.")
    fits = action(as_float(left), as_float(right)).abs() < 10.0 ** (37 - places)
    exact = action(pl.when(fits).then(left.expr).cast(pl.Decimal(38, places)), pl.when(fits).then(right.expr))
    return derive(exact, left, right).unless(~fits, left, "for which the result overflows a decimal.")


def add(left: Value, right: Value) -> Value:
    """Never joins text: two columns of numbers with a stray word in each would be pasted together."""
    return operate(left, operator.add, right)


def subtract(left: Value, right: Value) -> Value:
    return operate(left, operator.sub, right)


def multiply(left: Value, right: Value) -> Value:
    return operate(left, operator.mul, right)


def negate(value: Value) -> Value:
    return subtract(lit(0), value)


def nonzero(value: Value) -> Value:
    number = as_number(value)
    problem = "which is a divisor. Guard it with if(), or put or_blank() round the division."
    return derive(pl.when(number.expr != 0).then(number.expr), number).unless(number.expr == 0, number, problem)


def quotient(top: pl.Expr, bottom: pl.Expr) -> pl.Expr:
    """Polars multiplies by the inverse of a constant divisor, which makes 3 / 10 into 0.30000000000000004."""
    return top.cast(pl.Float64) / (bottom.cast(pl.Float64) + top.is_null().cast(pl.Float64))


def divide(left: Value, right: Value) -> Value:
    left, right = as_number(left), nonzero(right)
    return finite(quotient(left.expr, right.expr), left, right)


def decimal_floor(left: Value, right: Value) -> Value:
    """Divides whole numbers of the smallest unit, since as floats 0.3 // 0.1 is 2."""
    dtype = pl.Decimal(38, max(places_of(left.dtype), places_of(right.dtype)))
    top, bottom = (side.expr.cast(dtype, strict=False).to_physical() for side in (left, right))
    whole = (top // bottom).cast(pl.Decimal(38, 0), strict=False)
    lost = whole.is_null() & left.expr.is_not_null() & right.expr.is_not_null()
    return derive(whole, left, right).unless(lost, left, "for which the result overflows a decimal.")


def floor_divide(left: Value, right: Value) -> Value:
    left, right = exact_constants([as_number(left), as_number(right)])
    if left.kind == right.kind == "int":
        return operate(left, operator.floordiv, nonzero(right))
    if "float" not in (left.kind, right.kind):
        return decimal_floor(left, nonzero(right))
    ratio = divide(left, right)
    return derive(ratio.expr.floor(), ratio)


def remainder(left: Value, right: Value) -> Value:
    return subtract(left, multiply(floor_divide(left, right), right))


def power(left: Value, right: Value) -> Value:
    left, right = as_number(left), as_number(right)
    return finite(as_float(left).pow(as_float(right)), left, right)
