from __future__ import annotations

from collections.abc import Sequence

import polars as pl

from support.ordering import sorted_by


def data_sorter(
    table: pl.LazyFrame, *, by: list[str], ascending: Sequence[bool] = (True,), as_text: bool = False
) -> pl.LazyFrame:
    return sorted_by(table, by, ascending, as_text=as_text)
