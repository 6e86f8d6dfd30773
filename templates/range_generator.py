from __future__ import annotations

from datetime import date

import polars as pl

from support.functions.lists import fn_date_range, fn_range
from support.values import Scope, lit


def range_generator(
    *, column: str, start: int | str | date, end: int | str | date, step: int = 1, unit: str = "day"
) -> pl.LazyFrame:
    with Scope(pl.LazyFrame({column: [0]})) as row:
        first, last = lit(start), lit(end)
        row.assign(
            {column: fn_range(first, last, step) if first.kind == "int" else fn_date_range(first, last, unit, step)}
        )
        return row.result().explode(pl.selectors.all(), empty_as_null=False)
