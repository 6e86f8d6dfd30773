"""The shape that JSON records share: a type for Polars to read them as, and a pattern that they must all match."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from graphlib import TopologicalSorter
from itertools import chain, pairwise
from typing import Any

import polars as pl

from support.columns import DTYPES, col
from support.number_text import short_number
from support.python_values import PYTHON_KINDS

JSON_SPACE = r"[ \t\r\n]*"
# Half of a surrogate pair is left out. Polars itself refuses any other bad escape.
JSON_ESCAPE = r'\\[^u\n]|\\u[^dD"]|\\u[dD][0-7]|\\u[dD][89abAB][[:xdigit:]]{2}\\u[dD][c-fC-F]'
JSON_SPELLINGS: dict[pl.DataType, str] = {
    pl.Null(): "null",
    pl.Boolean(): "true|false",
    pl.Int64(): "-?(?:0|[1-9][0-9]{0,17})",
    # A longer number may have to stay text.
    pl.Float64(): rf"{short_number(13)}(?:[eE][-+]?[0-9]{{1,2}})?",
    pl.String(): rf'"(?:[^"\\\x00-\x1f]|{JSON_ESCAPE})*"',
}

type KeyOrder = Callable[[list[dict[str, Any]]], Iterable[str]]


def keys_as_found(objects: list[dict[str, Any]]) -> Iterable[str]:
    return dict.fromkeys(chain.from_iterable(objects))


def keys_as_written(objects: list[dict[str, Any]]) -> Iterable[str]:
    """One order that every object keeps, whichever keys it leaves out. If there is none, this raises ValueError."""
    order = TopologicalSorter[str](dict.fromkeys(keys_as_found(objects), ()))
    for keys in dict.fromkeys(map(tuple, objects)):
        for before, after in pairwise(keys):
            order.add(after, before)
    return order.static_order()


def shape_of(values: Sequence[Any], keys: KeyOrder = keys_as_found) -> Any:
    """Raises ValueError where the values have no one type."""
    filled = [value for value in values if value is not None]
    types = frozenset(map(type, filled))
    if types == {dict} and any(filled):
        return pl.Struct({key: shape_of([one.get(key) for one in filled], keys) for key in keys(filled)})
    if types == {list}:
        return pl.List(shape_of([*chain.from_iterable(filled)], keys))
    if types not in PYTHON_KINDS:
        raise ValueError(types)
    return DTYPES[PYTHON_KINDS[types]]


def value_pattern(dtype: Any) -> str:
    """The values that Polars reads as Python does: these keys, in this order, with these types. Polars checks the commas."""

    def member(field: pl.Field) -> str:
        spellings = dict.fromkeys(json.dumps(field.name, ensure_ascii=is_escaped) for is_escaped in (False, True))
        key, value = "|".join(map(pl.escape_regex, spellings)), value_pattern(field.dtype)
        return f"(?:(?:{key}){JSON_SPACE}:{JSON_SPACE}(?:{value}|null){JSON_SPACE},?{JSON_SPACE})?"

    if isinstance(dtype, pl.Struct):
        return rf"\{{{JSON_SPACE}{''.join(map(member, dtype.fields))}\}}"
    if isinstance(dtype, pl.List):
        # Without its commas, a number that is too long would pass for two.
        item = f"(?:{value_pattern(dtype.inner)}){JSON_SPACE}"
        return rf"\[{JSON_SPACE}(?:{item}(?:,{JSON_SPACE}{item})*)?\]"
    return JSON_SPELLINGS[dtype]


def flattened(value: pl.Expr | None, dtype: pl.Struct, prefix: str = "") -> Iterator[pl.Expr]:
    """The keys of a nested object become `outer.inner`. With no `value`, the object is a table's row."""
    for index, field in enumerate(dtype.fields):
        inner = col(field.name) if value is None else value.struct[index]
        if isinstance(field.dtype, pl.Struct):
            yield from flattened(inner, field.dtype, f"{prefix}{field.name}.")
        else:
            yield inner.alias(prefix + field.name)
