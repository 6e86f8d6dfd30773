"""Makes columns of Python values, as JSON, workbooks and SQLite give them, without losing any."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Mapping, Sequence
from datetime import date, datetime
from itertools import accumulate
from typing import Any

import polars as pl

from support.columns import require_distinct
from support.number_text import BLANK_WORDS

PYTHON_DTYPES: dict[frozenset[type], pl.DataType] = {
    frozenset(): pl.Null(),
    frozenset([str]): pl.String(),
    frozenset([bool]): pl.Boolean(),
    frozenset([int]): pl.Int64(),
    frozenset([float]): pl.Float64(),
    frozenset([int, float]): pl.Float64(),
    frozenset([date]): pl.Date(),
    frozenset([datetime]): pl.Datetime("us"),
    frozenset([date, datetime]): pl.Datetime("us"),
    frozenset([bytes]): pl.Binary(),
}


def value_text(value: object) -> str | None:
    if value is None or isinstance(value, str):
        return value
    return json.dumps(value, ensure_ascii=False) if isinstance(value, bool | list | dict) else str(value)


def list_column(name: str, lists: Sequence[Any]) -> pl.Series:
    items = [item for one in lists for item in one or ()]
    if any(items) and all(isinstance(item, dict | None) for item in items):
        flat = pl.DataFrame(record_columns([item or {} for item in items])).to_struct()
    else:
        flat = column_of(name, items)
    ends = accumulate(len(one or ()) for one in lists)
    return pl.Series(
        name,
        [None if one is None else flat[end - len(one) : end] for one, end in zip(lists, ends, strict=True)],
        pl.List(flat.dtype),
    )


def column_of(name: str, values: Sequence[Any], is_text: bool = False) -> pl.Series:
    """Values of one type keep it. A mixture becomes text, unless its only text is words for "blank"."""
    types = frozenset(float if issubclass(one, float) else one for one in set(map(type, values)) - {type(None)})
    if is_text and types - {str, list}:
        return pl.Series(name, map(value_text, values), pl.String)
    if str in types and types & {int, float}:
        is_blank = re.compile(rf"\s*{BLANK_WORDS}?\s*$").match
        if all(is_blank(value) for value in values if type(value) is str):
            return column_of(name, [None if type(value) is str else value for value in values])
    if types == {list}:
        return list_column(name, values)
    dtype = PYTHON_DTYPES.get(types)
    if types == {int, float} and any(type(value) is int and abs(value) > 2**53 for value in values):
        dtype = None
    if types == {date, datetime}:
        values = [datetime.combine(value, datetime.min.time()) if type(value) is date else value for value in values]
    try:
        if dtype is not None:
            column = pl.Series(name, values, dtype)
            return column.fill_nan(None) if float in types else column
    except OverflowError, TypeError:
        pass  # a whole number past 64 bits
    return pl.Series(name, [value_text(value) for value in values], pl.String)


def record_columns(
    records: Sequence[Mapping[str, Any]], prefix: str = "", texts: Collection[str] = ()
) -> list[pl.Series]:
    """A column per key of any record. The keys of a nested object become `outer.inner`."""
    columns: list[pl.Series] = []
    for key in dict.fromkeys(key for record in records for key in record):
        values = [record.get(key) for record in records]
        if set(map(type, values)) - {type(None)} == {dict} and any(values):
            columns += record_columns([value or {} for value in values], f"{prefix}{key}.", texts)
        else:
            columns.append(column_of(prefix + key, values, prefix + key in texts))
    require_distinct(column.name for column in columns)
    return columns
