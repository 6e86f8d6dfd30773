from __future__ import annotations

from collections.abc import Sequence

import polars as pl

from support.columns import cols, schema_with
from support.errors import PipelineError
from support.ordering import sorted_by


def top_n(
    table: pl.LazyFrame,
    *,
    count: int,
    by: list[str] | None = None,
    ascending: Sequence[bool] = (False,),
    group_by: list[str] | None = None,
    ties: bool = False,
) -> pl.LazyFrame:
    if count < 0:
        raise PipelineError(f"`count` must be at least 0, not {count}.")
    schema_with(table, group_by)
    rows = sorted_by(table, by, ascending)
    if not group_by and not ties:
        return rows.head(count)
    place = pl.int_range(pl.len())
    if ties and by:
        place = pl.when(pl.struct(cols(by)).is_first_distinct()).then(place).forward_fill()
    return rows.filter((place.over(cols(group_by)) if group_by else place) < count)
