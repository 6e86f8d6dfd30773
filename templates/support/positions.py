"""Lets a step work in another order, and then put the rows back."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import polars as pl

from support.columns import schema_with
from support.ordering import sorted_by

POSITION = "\0position"


def in_order(
    table: pl.LazyFrame,
    by: Sequence[str] | None,
    ascending: Sequence[bool],
    work: Callable[[pl.LazyFrame], pl.LazyFrame],
) -> pl.LazyFrame:
    if not by:
        return work(table)
    schema_with(table, by)
    return work(sorted_by(table.with_row_index(POSITION), by, ascending)).sort(POSITION).drop(POSITION)
