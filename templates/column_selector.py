from __future__ import annotations

import polars as pl

from support.columns import cols, schema_with
from support.errors import PipelineError


def column_selector(
    table: pl.LazyFrame, *, columns: list[str] | None = None, drop: list[str] | None = None
) -> pl.LazyFrame:
    dropped = set(drop or ())
    schema = schema_with(table, columns or drop)
    kept = columns or [name for name in schema if name not in dropped]
    if not kept:
        raise PipelineError("`drop` leaves no column.")
    return table.select(cols(kept))
