"""Fills blanks, in columns that the plan need not know."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

import polars as pl

from support.casts import conversion_of
from support.checks import Check, require
from support.columns import col, kind_of, places_of, schema_with


def unfit_filler(name: str, kind: str) -> str:
    return f"which does not fit the blanks of column {name!r} ({kind}). Choose `columns` to fill."


def filler_for(dtype: pl.DataType, value: Any) -> pl.Series:
    """The filler takes the column's type, since one blank must not turn a column of numbers into text."""
    kind, is_number = kind_of(dtype), type(value) in (int, float)
    if kind == "decimal" and is_number:
        exact = pl.Series([Decimal(repr(value))])
        return exact.cast(pl.Decimal(38, max(places_of(dtype), places_of(exact.dtype))))
    if kind == "blank" or (kind in ("int", "float") and is_number):
        return pl.Series([value])
    if kind in ("list", "other"):
        return pl.Series([None], dtype=dtype)
    conversion = conversion_of(f"decimal({places_of(dtype)})" if kind == "decimal" else kind)
    return pl.select(conversion.parse(pl.lit(str(value))).cast(dtype)).to_series()


def filled(table: pl.LazyFrame, value: Any, names: Sequence[str] = ()) -> pl.LazyFrame:
    values = value if isinstance(value, Mapping) else dict.fromkeys(names or table.collect_schema(), value)
    schema, checks, fills = schema_with(table, values), [], []
    for name, given in values.items():
        filler = filler_for(schema[name], given)
        if filler.has_nulls():
            checks.append(Check(col(name).is_null(), pl.lit(given), "", unfit_filler(name, kind_of(schema[name]))))
        else:
            fills.append(pl.coalesce(col(name), pl.lit(filler.item(), filler.dtype)).alias(name))
    return require(table, *checks).with_columns(fills)
