"""Functions that give one value per group. They pass over blanks."""

from __future__ import annotations

from collections.abc import Callable

import polars as pl

from support.arithmetic import as_float, finite, quotient
from support.convert import convert
from support.errors import PipelineError
from support.operands import as_number, as_test
from support.ordering import orderable, single
from support.sums import in_own_type, wide_sum
from support.values import SCOPE, Value, derive


def reduced(value: Value, reducer: Callable[[pl.Expr], pl.Expr]) -> Value:
    rows = SCOPE.get().per_row(value)
    return derive(SCOPE.get().per_group(reducer(rows.expr)), rows)


def summable(value: Value) -> Value:
    return SCOPE.get().per_row(convert(value, "int") if value.kind == "bool" else as_number(value))


def of_floats(value: Value, reducer: Callable[[pl.Expr], pl.Expr]) -> Value:
    number = as_number(value)
    return reduced(derive(as_float(number), number), reducer)


def fn_count(value: Value | None = None) -> Value:
    if value is None:
        return derive(SCOPE.get().per_group(pl.len().cast(pl.Int64)))
    return reduced(value, lambda cells: cells.is_not_null().sum().cast(pl.Int64))


def fn_count_if(condition: Value) -> Value:
    return reduced(as_test(condition), lambda cells: cells.sum().cast(pl.Int64))


def fn_count_distinct(value: Value) -> Value:
    return reduced(value, lambda cells: cells.n_unique().cast(pl.Int64) - cells.is_null().any().cast(pl.Int64))


def fn_sum(value: Value) -> Value:
    number = summable(value)
    return in_own_type(wide_sum(number), number)


def fn_product(value: Value) -> Value:
    # A running product takes each group in the order of its rows, by one thread.
    result = of_floats(value, lambda cells: cells.drop_nulls().cum_prod().last())
    return finite(result.expr, result)


def fn_mean(value: Value) -> Value:
    number = summable(value)
    return derive(quotient(wide_sum(number), fn_count(number).expr), number)


def fn_min(value: Value) -> Value:
    return reduced(orderable(value), pl.Expr.min)


def fn_max(value: Value) -> Value:
    return reduced(orderable(value), pl.Expr.max)


def fn_median(value: Value) -> Value:
    return of_floats(value, pl.Expr.median)


def fn_percentile(value: Value, percent: float) -> Value:
    if not 0 <= percent <= 100:
        raise PipelineError(f"a percentile must be from 0 to 100, not {percent}.")
    return of_floats(value, lambda cells: cells.quantile(round(percent / 100, 15), "linear"))


def fn_std(value: Value) -> Value:
    # As a list, each group is added up in the order of its rows, by one thread.
    return of_floats(value, lambda cells: cells.implode().list.std())


def fn_var(value: Value) -> Value:
    return of_floats(value, lambda cells: cells.implode().list.var())


def fn_first(value: Value) -> Value:
    return reduced(value, lambda cells: cells.first(ignore_nulls=True))


def fn_last(value: Value) -> Value:
    return reduced(value, lambda cells: cells.last(ignore_nulls=True))


def fn_mode(value: Value) -> Value:
    return reduced(single(value), lambda cells: cells.drop_nulls().mode().min())


def fn_any(condition: Value) -> Value:
    return reduced(as_test(condition), pl.Expr.any)


def fn_all(condition: Value) -> Value:
    return reduced(as_test(condition), pl.Expr.all)


def fn_collect(value: Value) -> Value:
    return reduced(value, lambda cells: cells.drop_nulls().implode())


AGGREGATES: dict[str, Callable[[Value], Value]] = {
    "count": fn_count,
    "sum": fn_sum,
    "mean": fn_mean,
    "avg": fn_mean,
    "median": fn_median,
    "min": fn_min,
    "max": fn_max,
    "std": fn_std,
    "var": fn_var,
    "first": fn_first,
    "last": fn_last,
    "nunique": fn_count_distinct,
}
