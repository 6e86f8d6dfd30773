from __future__ import annotations

import polars as pl

from support.columns import NUMERIC, cols
from support.convert import convert
from support.errors import PipelineError
from support.functions.conditional import fn_or_blank
from support.operands import alike
from support.values import Constant, Scope, Value, derive, lit


def filled_with(column: Value, value: Constant) -> Value:
    filler = lit(value)
    if column.kind != "blank" and not (column.kind in NUMERIC and filler.kind in NUMERIC):
        # The filler takes the column's type, since one blank must not turn a column of numbers into text.
        own_type = lit(None) if column.kind in ("list", "other") else fn_or_blank(convert(lit(str(value)), column.kind))
        problem = (
            f"which does not fit the blanks of column {column.subject!r} ({column.kind}). Choose `columns` to fill."
        )
        filler = own_type.unless(column.expr.is_null() & own_type.expr.is_null(), filler, problem)
    column, filler = alike([column, filler])
    return derive(column.expr.fill_null(filler.expr), column, filler)


def null_handler(
    table: pl.LazyFrame,
    *,
    strategy: str,
    value: Constant | dict[str, Constant] = None,
    columns: list[str] | None = None,
    group_by: list[str] | None = None,
) -> pl.LazyFrame:
    with Scope(table, group_by) as row:
        chosen = {name: row[name] for name in columns or (value if isinstance(value, dict) else row.columns)}
        if strategy == "drop":
            return table.filter(pl.all_horizontal(True, *(column.expr.is_not_null() for column in chosen.values())))
        if strategy == "fill":
            if value is None:
                raise PipelineError("the strategy fill needs a `value`.")
            values = value if isinstance(value, dict) else dict.fromkeys(chosen, value)
            row.assign({name: filled_with(row[name], filler) for name, filler in values.items()})
            return row.result()
    fills = [
        one.expr.forward_fill() if strategy == "fill_down" else one.expr.backward_fill() for one in chosen.values()
    ]
    return table.with_columns(fill.over(cols(group_by)) if group_by else fill for fill in fills)
