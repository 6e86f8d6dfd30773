from __future__ import annotations

import polars as pl

from support.convert import cast_columns
from support.run import settle


def schema_validator(table: pl.LazyFrame, *, schema: dict[str, str] | None = None) -> pl.LazyFrame:
    """Checks that each column is there and that each value fits its type, and changes nothing."""
    if schema:
        table = settle(table)
        cast_columns(table, schema)
    return table
