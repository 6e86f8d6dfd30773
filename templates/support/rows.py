"""Small helpers of the printed steps, about a table's rows as a whole."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import polars as pl

from support.columns import cols
from support.errors import PipelineError, counted
from support.run import RUN, fetch, settle

POSITION = "\0position"


def one_row() -> pl.LazyFrame:
    return pl.LazyFrame({POSITION: [0]})


def row_count(count: int) -> int:
    if count < 0:
        raise PipelineError(f"`count` must be at least 0, not {count}.")
    return count


def in_order(
    table: pl.LazyFrame, *values: pl.Expr, by: Sequence[str], descending: bool | Sequence[bool] = False
) -> pl.LazyFrame:
    """Computes the values with the rows in another order, and then puts the rows back."""
    rows = table.with_row_index(POSITION).sort(cols(by), descending=descending, nulls_last=True, maintain_order=True)
    return rows.with_columns(values).sort(POSITION).drop(POSITION)


def in_group_order(
    table: pl.LazyFrame, *values: pl.Expr, groups: Sequence[str], by: Sequence[str], descending: bool = False
) -> pl.LazyFrame:
    """The same within groups, where no row has to move. The position keeps ties in the order that they came in."""
    position = pl.col(POSITION).cast(pl.Int64)
    # With several keys, Polars ignores `nulls_last` here.
    order = [part for key in cols(by) for part in (key.is_null() != descending, key)]
    order = [key.alias(str(index)) for index, key in enumerate([*order, -position if descending else position])]
    windows = (value.over(cols(groups), order_by=order, descending=descending) for value in values)
    return table.with_row_index(POSITION).with_columns(windows).drop(POSITION)


def refuse_height(height: int, least: int, most: int | None) -> None:
    if height < least or (most is not None and height > most):
        bound = f"at least {least:,}" if height < least else f"at most {most:,}"
        raise PipelineError(f"the table has {counted(height, 'row')}, and must have {bound}.")


def require_height(table: pl.LazyFrame, least: int = 0, most: int | None = None) -> pl.LazyFrame:
    table = settle(table)
    refuse_height(fetch(table.select(pl.len())).item(), least, most)
    return table


def verified(table: pl.LazyFrame, derived: Callable[[pl.LazyFrame], pl.LazyFrame]) -> pl.LazyFrame:
    """The table, once another that is made of it has passed its checks."""
    table = settle(table)
    fetch(derived(table))
    return table


def observed(table: pl.LazyFrame, key: str, value: pl.Expr) -> pl.LazyFrame:
    """Shows PlanGate a value while it compiles. No committed program has this."""
    table = settle(table)
    RUN.gate.observe(key, table.select(value=value))
    return table
