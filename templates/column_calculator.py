from __future__ import annotations

from collections.abc import Sequence

import polars as pl

from support.positions import in_order
from support.values import Formula, Scope


def column_calculator(
    table: pl.LazyFrame,
    *,
    columns: dict[str, Formula],
    group_by: list[str] | None = None,
    order_by: list[str] | None = None,
    ascending: Sequence[bool] = (True,),
) -> pl.LazyFrame:
    def calculate(rows: pl.LazyFrame) -> pl.LazyFrame:
        with Scope(rows, group_by) as row:
            for name, formula in columns.items():
                row.assign({name: formula(row)})
            return row.result()

    return in_order(table, order_by, ascending, calculate)
