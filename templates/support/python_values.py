"""Makes columns of Python values, as JSON, workbooks and SQLite give them, without losing any."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Mapping, Sequence
from datetime import date, datetime
from itertools import accumulate
from typing import Any

import polars as pl

from support.columns import DTYPES, require_distinct
from support.number_text import BLANK_WORDS

PYTHON_KINDS: dict[frozenset[type], str] = {
    frozenset(): "blank",
    frozenset([str]): "str",
    frozenset([bool]): "bool",
    frozenset([int]): "int",
    frozenset([float]): "float",
    frozenset([int, float]): "float",
    frozenset([date]): "date",
    frozenset([datetime]): "datetime",
    frozenset([date, datetime]): "datetime",
    frozenset([bytes]): "bytes",
    frozenset([list]): "list",
}


def value_text(value: object) -> str | None:
    if value is None or isinstance(value, str):
        return value
    return json.dumps(value, ensure_ascii=False) if isinstance(value, bool | list | dict) else str(value)


def are_records(items: Sequence[Any]) -> bool:
    return any(items) and all(isinstance(item, dict | None) for item in items)


def list_column(name: str, lists: Sequence[Any]) -> pl.Series:
    items = [item for one in lists for item in one or ()]
    if are_records(items):
        flat = pl.DataFrame(record_columns([item or {} for item in items])).to_struct()
    else:
        flat = column_of(name, items)
    ends = accumulate(len(one or ()) for one in lists)
    return pl.Series(
        name,
        [None if one is None else flat[end - len(one) : end] for one, end in zip(lists, ends, strict=True)],
        pl.List(flat.dtype),
    )


def column_values(values: Sequence[Any], is_text: bool) -> tuple[str, Sequence[Any]]:
    """Values of one type keep it. A mixture becomes text, unless its only text is words for "blank"."""
    types = frozenset(float if issubclass(one, float) else one for one in set(map(type, values)) - {type(None)})
    kind = None if is_text and types - {str, list} else PYTHON_KINDS.get(types)
    if not is_text and str in types and types & {int, float}:
        is_blank = re.compile(rf"\s*{BLANK_WORDS}?\s*$").match
        if all(is_blank(value) for value in values if type(value) is str):
            return column_values([None if type(value) is str else value for value in values], False)
    if (
        kind == "int"
        and not -(2**63) <= min(filter(None, values), default=0) <= max(filter(None, values), default=0) < 2**63
    ):
        kind = None
    if types == {int, float} and any(type(value) is int and abs(value) > 2**53 for value in values):
        kind = None
    if kind and types == {date, datetime}:
        values = [datetime.combine(value, datetime.min.time()) if type(value) is date else value for value in values]
    return (kind, values) if kind else ("str", [value_text(value) for value in values])


def column_of(name: str, values: Sequence[Any], is_text: bool = False) -> pl.Series:
    kind, cells = column_values(values, is_text)
    if kind == "list":
        return list_column(name, cells)
    try:
        column = pl.Series(name, cells, DTYPES.get(kind, pl.Binary))
    except TypeError:
        return pl.Series(name, map(value_text, cells), pl.String)
    return column.fill_nan(None) if kind == "float" else column


def record_columns(records: Sequence[Mapping[str, Any]], prefix: str = "", texts: Collection[str] = ()) -> list[Any]:
    """A column per key of any record. The keys of a nested object become `outer.inner`."""
    columns: list[Any] = []
    for key in dict.fromkeys(key for record in records for key in record):
        values = [record.get(key) for record in records]
        if set(map(type, values)) - {type(None)} == {dict} and any(values):
            columns += record_columns([value or {} for value in values], f"{prefix}{key}.", texts)
        else:
            columns.append(column_of(prefix + key, values, prefix + key in texts))
    require_distinct(column.name for column in columns)
    return columns


def table_of(columns: Sequence[pl.Series]) -> pl.LazyFrame:
    return pl.DataFrame(columns).lazy()
