from __future__ import annotations

import polars as pl

from support.columns import col, cols, require_distinct, schema_with
from support.convert import text_of
from support.errors import PipelineError, shown
from support.functions.aggregate import AGGREGATES, fn_count, fn_first
from support.groups import GroupScope
from support.run import fetch
from support.values import complaint

MOST_PIVOT_COLUMNS = 20_000


def pivot(
    table: pl.LazyFrame,
    *,
    group_by: list[str],
    names_from: str,
    values_from: str,
    agg_func: str | None = None,
    names: list[str | int] | None = None,
) -> pl.LazyFrame:
    wanted = [str(name) for name in names or ()]
    dtype = schema_with(table, [names_from])[names_from]
    with GroupScope(table, [*group_by, names_from]) as row:
        value = AGGREGATES[agg_func](row[values_from]) if agg_func else fn_first(row[values_from])
        cells = fetch(row.summary({"\0value": value, "\0rows": fn_count()}))
    if not agg_func and (crowded := cells.filter(pl.col("\0rows") > 1)).height:
        place = ", ".join(f"{name} = {shown(crowded[name][0])}" for name in [*group_by, names_from])
        raise PipelineError(f"several rows have {place}. Set `agg_func` to combine them.")

    label = text_of(col(names_from), dtype).alias("\0name")
    found = cells.select(col(names_from).unique().sort()).select(label).to_series().to_list()
    if strays := [name for name in found if not name or (wanted and name not in wanted)]:
        raise complaint(
            names_from, strays[0], "which is not among `names`." if strays[0] else "which cannot name a column."
        )
    if len(found) > MOST_PIVOT_COLUMNS:
        raise PipelineError(
            f"column {shown(names_from)} has {len(found):,} values, over the {MOST_PIVOT_COLUMNS:,} of a pivot."
        )
    require_distinct([*group_by, *(wanted or found)])
    long = cells.select(*cols(group_by), label, "\0value", pl.lit(0).alias("\0all"))
    index = pl.selectors.by_name("\0all", *group_by)
    return (
        long.pivot("\0name", wanted or found, index=index, values="\0value", maintain_order=True).drop("\0all").lazy()
    )
