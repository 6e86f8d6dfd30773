"""Moving sums."""

from __future__ import annotations

import polars as pl

from support.functions.number import by_type


def rolling_total(column: pl.Expr, rows: int) -> pl.Expr:
    """A difference of running sums is exact, but not for floats."""
    floats, exact = by_type(column, pl.selectors.float())
    running = exact.fill_null(0).cum_sum()
    return pl.coalesce(floats.fill_null(0).rolling_sum(rows, min_samples=1), running - running.shift(rows).fill_null(0))
