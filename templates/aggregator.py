from __future__ import annotations

import polars as pl

from support.columns import NUMERIC
from support.errors import PipelineError
from support.functions.aggregate import AGGREGATES, fn_count
from support.groups import GroupScope
from support.number_text import PLAIN_NUMBER
from support.operands import first_non_number
from support.values import Formula, Value, complaint


def is_measure(column: Value, row: GroupScope) -> bool:
    """Whether a column is numeric. One that is mostly numbers must not be left out for a stray word."""
    if column.kind != "str":
        return column.kind in (*NUMERIC, "blank")
    is_number = column.expr.str.contains(rf"^\s*(?:{PLAIN_NUMBER})\s*$")
    is_code = column.expr.str.contains(r"^(?:[+0][0-9]+|[0-9]+[eE][0-9]+|[0-9]{19,})$")
    is_mixed = row.look(is_number.any() & ~is_code.any()).item()
    if is_mixed and (culprit := first_non_number(column)) is not None:
        raise complaint(column.subject, culprit, "among its numbers. Clean it, or name the `columns` to aggregate.")
    return False


def measures(row: GroupScope) -> list[str]:
    names = [name for name in row.columns if name not in row.keys and is_measure(row[name], row)]
    if not names:
        raise PipelineError("there is no numeric column to aggregate. Cast one, or name the `columns`.")
    return names


def aggregator(
    table: pl.LazyFrame,
    *,
    group_by: list[str],
    agg_func: str | None = None,
    columns: list[str] | None = None,
    aggregates: dict[str, Formula] | None = None,
) -> pl.LazyFrame:
    with GroupScope(table, group_by) as row:
        if agg_func is None:
            return row.summary({name: formula(row) for name, formula in (aggregates or {}).items()})
        if agg_func in ("count", "size"):
            return row.summary({"count": fn_count()})
        return row.summary({name: AGGREGATES[agg_func](row[name]) for name in columns or measures(row)})
