"""Sums that give the same digits whatever the order of rows or the number of threads."""

from __future__ import annotations

import math
from functools import reduce

import polars as pl

from support.arithmetic import finite, narrowed
from support.run import fetch
from support.values import SCOPE, Value, derive

MOST_SLICES = 8


def exact_slices(number: pl.Expr) -> list[pl.Expr]:
    """
    Cuts floats into slices, each a multiple of its own power of two and so short that a column of them adds up
    without rounding. Only the last step, adding the slices' sums, rounds, and that is always in one order.
    """
    size = number.abs()
    facts = SCOPE.get().rows(number).select(most=size.max(), least=pl.when(size > 0).then(size).min(), rows=pl.len())
    most, least, rows = fetch(facts).row(0)
    if not least or not math.isfinite(most):
        return [number]
    bits = 52 - rows.bit_length()
    top, bottom = math.frexp(most)[1], math.frexp(least)[1] - 53
    slices, above = [], None
    for exponent in range(top - bits, max(bottom, -1000), -bits)[:MOST_SLICES]:
        # Beyond 2**53 steps a float is already a multiple of the step.
        rounded = (number * 2.0**-exponent).round() * 2.0**exponent
        slices.append(rounded if above is None else rounded - above)
        above = rounded
    return [*slices, number if above is None else number - above]


def wide_sum(value: Value) -> pl.Expr:
    """Each group's sum, in a type that does not wrap round. The sum of only blanks is blank."""
    scope = SCOPE.get()
    if value.kind == "float":
        totals = [scope.per_group(part.sum()) for part in reversed(exact_slices(value.expr))]
        total = reduce(pl.Expr.add, totals)
    else:
        total = scope.per_group((value.expr if value.kind == "decimal" else value.expr.cast(pl.Int128)).sum())
    return pl.when(scope.per_group(value.expr.count()) > 0).then(total)


def in_own_type(total: pl.Expr, value: Value) -> Value:
    if value.kind == "float":
        return finite(total, derive(total, value))
    return derive(total, value) if value.kind == "decimal" else narrowed(total, value)
