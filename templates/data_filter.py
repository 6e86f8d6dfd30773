from __future__ import annotations

import polars as pl

from support.operands import as_test
from support.values import Formula, Scope


def data_filter(table: pl.LazyFrame, *, condition: Formula, group_by: list[str] | None = None) -> pl.LazyFrame:
    with Scope(table, group_by) as row:
        test = as_test(condition(row))
        row.verify(test)
        row.table = row.table.filter(test.expr)
        return row.result()
