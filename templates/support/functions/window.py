"""Moving sums."""

from __future__ import annotations

import polars as pl

from support.functions.number import by_type


def rolling_total(column: pl.Expr, rows: int, *, center: bool) -> pl.Expr:
    """A difference of running sums is exact, but not for floats."""
    floats, exact = by_type(column, pl.selectors.float())
    running = exact.fill_null(0).cum_sum()
    ahead = (rows - 1) // 2 if center else 0
    end = running.shift(-ahead).fill_null(running.last()) if ahead else running
    return pl.coalesce(
        floats.fill_null(0).rolling_sum(rows, min_samples=1, center=center),
        end - running.shift(rows - ahead).fill_null(0),
    )
