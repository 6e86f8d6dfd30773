from __future__ import annotations

import polars as pl

from support.columns import cols, require_distinct, schema_with
from support.convert import cast_columns
from support.errors import PipelineError
from support.positions import POSITION
from support.union import common_type


def unpivot(
    table: pl.LazyFrame,
    *,
    keep: list[str] | None = None,
    columns: list[str] | None = None,
    names_to: str = "name",
    values_to: str = "value",
) -> pl.LazyFrame:
    schema = schema_with(table, keep or columns)
    chosen = set(keep or columns or ())
    others = [name for name in schema if name not in chosen]
    kept, turned = (others, columns) if columns else (keep or [], others)
    if not turned:
        raise PipelineError("`keep` leaves no column to turn into rows.")
    require_distinct([*kept, names_to, values_to], "Set `names_to` or `values_to`.")
    kind = common_type([schema[name] for name in turned]) or "str"
    table = cast_columns(table, dict.fromkeys(turned, kind) if kind not in ("list", "other", "blank") else {})
    by_name = pl.selectors.by_name
    long = table.with_row_index(POSITION).unpivot(
        by_name(turned), index=by_name(POSITION, *kept), variable_name=names_to, value_name=values_to
    )
    # The streaming engine would interleave the columns, batch by batch.
    return (
        long.collect(engine="in-memory")
        .lazy()
        .sort(POSITION, maintain_order=True)
        .select(cols([*kept, names_to, values_to]))
    )
