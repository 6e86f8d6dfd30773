from __future__ import annotations

from typing import Literal

import polars as pl

from support.columns import cols, schema_with
from support.positions import in_order


def data_deduplicator(
    table: pl.LazyFrame,
    *,
    subset: list[str] | None = None,
    keep: Literal["first", "last", "none"] = "first",
    order_by: list[str] | None = None,
) -> pl.LazyFrame:
    schema = schema_with(table, subset)
    key = cols(subset or schema)
    if keep == "last" and order_by:
        # Backwards and descending, so that a row with a blank date is not taken for the latest.
        latest = in_order(
            table.reverse(), order_by, [False], lambda rows: rows.unique(key, keep="first", maintain_order=True)
        )
        return latest.reverse()
    return in_order(table, order_by, [True], lambda rows: rows.unique(key, keep=keep, maintain_order=True))
