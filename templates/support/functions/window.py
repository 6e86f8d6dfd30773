"""Functions that look at the other rows of a row's group, in the step's order."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal

import polars as pl

from support.arithmetic import quotient
from support.errors import PipelineError
from support.functions.aggregate import reduced, summable
from support.operands import as_number
from support.ordering import orderable
from support.sums import in_own_type
from support.values import SCOPE, Value, derive


def ranked(value: Value, order: str, method: Literal["min", "max", "dense"]) -> Value:
    return reduced(orderable(value), lambda cells: cells.rank(method, descending=order == "desc").cast(pl.Int64))


def window_sum(value: Value, rows: int | None) -> tuple[Value, pl.Expr, pl.Expr]:
    """The numbers, and their sum and count over the last rows or over all so far."""
    scope, number = SCOPE.get(), summable(value)
    filled = (number.expr.cast(pl.Int128) if number.kind == "int" else number.expr).fill_null(0)
    total, count = filled.cum_sum(), number.expr.cum_count().cast(pl.Int64)
    if rows is not None:
        count -= count.shift(window_rows(rows)).fill_null(0)
        # A difference of running sums is exact, but not for floats.
        total = (
            filled.rolling_sum(rows, min_samples=1)
            if number.kind == "float"
            else total - total.shift(rows).fill_null(0)
        )
    present = scope.per_group(count)
    return number, pl.when(present > 0).then(scope.per_group(total)), present


def window_rows(rows: int) -> int:
    if rows < 1:
        raise PipelineError("a rolling window needs at least 1 row.")
    return rows


def extreme(value: Value, pick: Callable[[pl.Expr], pl.Expr]) -> Value:
    """Polars has no moving extremes of text or decimals, so those are picked by their places in the order."""
    if value.kind == "blank":
        return value
    if value.kind not in ("str", "decimal"):
        return reduced(value, pick)
    return reduced(value, lambda cells: cells.sort(nulls_last=True).gather(pick(cells.rank("min").cast(pl.Int64)) - 1))


def fn_row_number() -> Value:
    return derive(SCOPE.get().per_group(pl.int_range(1, pl.len() + 1, dtype=pl.Int64)))


def fn_rank(value: Value, order: str = "asc") -> Value:
    return ranked(value, order, "min")


def fn_dense_rank(value: Value, order: str = "asc") -> Value:
    return ranked(value, order, "dense")


def fn_max_rank(value: Value, order: str = "asc") -> Value:
    return ranked(value, order, "max")


def fn_lag(value: Value, rows: int = 1) -> Value:
    return reduced(value, lambda cells: cells.shift(rows))


def fn_lead(value: Value, rows: int = 1) -> Value:
    return reduced(value, lambda cells: cells.shift(-rows))


def fn_fill_down(value: Value) -> Value:
    return reduced(value, pl.Expr.forward_fill)


def fn_fill_up(value: Value) -> Value:
    return reduced(value, pl.Expr.backward_fill)


def fn_running_sum(value: Value) -> Value:
    number, total, _ = window_sum(value, None)
    return in_own_type(total, number)


def fn_running_mean(value: Value) -> Value:
    number, total, count = window_sum(value, None)
    return derive(quotient(total, count), number)


def fn_running_min(value: Value) -> Value:
    return extreme(orderable(value), lambda cells: cells.cum_min().forward_fill())


def fn_running_max(value: Value) -> Value:
    return extreme(orderable(value), lambda cells: cells.cum_max().forward_fill())


def fn_rolling_sum(value: Value, rows: int) -> Value:
    number, total, _ = window_sum(value, rows)
    return in_own_type(total, number)


def fn_rolling_mean(value: Value, rows: int) -> Value:
    number, total, count = window_sum(value, rows)
    return derive(quotient(total, count), number)


def fn_rolling_min(value: Value, rows: int) -> Value:
    return extreme(as_number(value), lambda cells: cells.rolling_min(window_rows(rows), min_samples=1))


def fn_rolling_max(value: Value, rows: int) -> Value:
    return extreme(as_number(value), lambda cells: cells.rolling_max(window_rows(rows), min_samples=1))
