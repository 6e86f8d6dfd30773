from __future__ import annotations

import polars as pl

from support.convert import Formats, cast_columns


def type_caster(
    table: pl.LazyFrame, *, mapping: dict[str, str], format: Formats = None, decimal: str = "."
) -> pl.LazyFrame:
    return cast_columns(table, mapping, format, decimal)
