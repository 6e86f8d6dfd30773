from __future__ import annotations

import polars as pl

from support.columns import col, require_distinct
from support.foreign import in_plan_types
from support.functions.lists import as_list, fn_split
from support.values import Scope, derive


def explode(
    table: pl.LazyFrame, *, column: str, separator: str | None = None, position_column: str | None = None
) -> pl.LazyFrame:
    with Scope(table) as row:
        row.assign({column: as_list(row[column]) if separator is None else fn_split(row[column], separator)})
        if position_column:
            require_distinct([*row.columns, position_column])
            row.assign({position_column: derive(pl.int_ranges(1, col(column).list.len() + 1))})
        lists = pl.selectors.by_name(column, *filter(None, [position_column]))
        rows = row.result().explode(lists, empty_as_null=True, keep_nulls=True)
    if separator:
        return rows.with_columns(col(column).str.strip_chars().replace("", None))
    return in_plan_types(rows)
