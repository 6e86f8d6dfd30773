"""Sums and means that give the same digits whatever the order of rows or the number of threads."""

from __future__ import annotations

import polars as pl

from support.functions.number import by_type, on_each_row

# A float is added as two whole numbers of 128 bits: its units, and its fraction in these parts of a unit.
PARTS = 2**94


def total(number: pl.Expr) -> pl.Expr:
    """Polars has 0 for the sum of only blanks."""
    return pl.when(number.count() > 0).then(number.sum())


def float_sum(number: pl.Expr, *, mean: bool = False) -> pl.Expr:
    """The exact sum or mean, rounded once. The rare values that the two parts cannot hold are added in order of size."""
    is_usual = number.abs().is_between(2.0**-42, 2.0**94) | (number == 0)
    usual, one = pl.when(is_usual).then(number), pl.lit(PARTS, pl.Int128)
    units = usual.round().cast(pl.Int128).sum()
    parts = ((usual - usual.round()) * float(PARTS)).cast(pl.Int128).sum()
    # In a list, since Polars drops a plain sort before a sum.
    rest = number.filter(~is_usual).implode().list.sort().list.sum()
    if mean:
        count = pl.when(number.count() > 0).then(number.count()).cast(pl.Int128)
        units, parts, rest = units // count, (units % count * one + parts) // count, rest / count.cast(pl.Float64)
    carry = (parts + pl.lit(PARTS // 2, pl.Int128)) // one
    exact = (units + carry).cast(pl.Float64) + (parts - carry * one).cast(pl.Float64) / float(PARTS)
    return pl.when(number.count() > 0).then(exact + rest)


def exact_mean(whole: pl.Expr, count: pl.Expr, places: int) -> pl.Expr:
    """Of whole numbers or decimals. Where the count divides the total, the mean is the float of that very decimal."""
    units, rows = whole.to_physical().cast(pl.Int128), pl.when(count > 0).then(count).cast(pl.Int128)
    divides = units % rows == 0
    top, bottom = pl.when(divides).then(units // rows).otherwise(units), pl.when(divides).then(1).otherwise(rows)
    return top.cast(pl.Float64) / on_each_row(bottom.cast(pl.Float64) * 10.0**places, top)


def number_sum(column: pl.Expr) -> pl.Expr:
    floats, exact = by_type(column, pl.selectors.float())
    return pl.coalesce(float_sum(floats), total(exact))


def number_mean(column: pl.Expr, places: int) -> pl.Expr:
    floats, _ = by_type(column, pl.selectors.float())
    decimals, _ = by_type(column, pl.selectors.decimal())
    wholes, _ = by_type(column, pl.selectors.integer())
    return pl.coalesce(
        float_sum(floats, mean=True),
        exact_mean(decimals.sum(), decimals.count(), places),
        exact_mean(wholes.cast(pl.Int128).sum(), wholes.count(), 0),
    )
