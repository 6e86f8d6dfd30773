from __future__ import annotations

import polars as pl

from aggregator import measures
from support.columns import require_distinct
from support.functions.aggregate import fn_count, fn_max, fn_mean, fn_min, fn_percentile, fn_std
from support.groups import GroupScope
from support.operands import as_number
from support.run import fetch

STATISTICS = ("count", "mean", "std", "min", "25%", "50%", "75%", "max")


def stats_summary(table: pl.LazyFrame, *, columns: list[str] | None = None) -> pl.LazyFrame:
    with GroupScope(table, None) as row:
        names = columns or measures(row)
        require_distinct(["statistic", *names])
        values = []
        for number in (as_number(row[name]) for name in names):
            quartiles = [fn_percentile(number, percent) for percent in (25, 50, 75)]
            values += [fn_count(number), fn_mean(number), fn_std(number), fn_min(number), *quartiles, fn_max(number)]
        figures = fetch(row.summary({str(index): value for index, value in enumerate(values)}).cast(pl.Float64)).row(0)
    size = len(STATISTICS)
    found = [
        pl.Series(name, figures[index * size : (index + 1) * size], pl.Float64) for index, name in enumerate(names)
    ]
    return pl.DataFrame([pl.Series("statistic", STATISTICS), *found]).lazy()
