"""Plain values, which steps of an LTP plan hand on beside tables: text, numbers, lists and JSON objects."""

from __future__ import annotations

import json
import math
import operator
import re
from collections.abc import Callable
from datetime import date
from decimal import Decimal
from typing import Any

import polars as pl

from support.errors import PipelineError, shown
from support.number_text import PLAIN_NUMBER
from support.python_values import record_columns, table_of
from support.run import fetch

ORDERINGS: dict[str, Callable[[Any, Any], Any]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def is_table(value: object) -> bool:
    return isinstance(value, pl.LazyFrame)


def table_records(table: pl.LazyFrame) -> list[dict[str, Any]]:
    return fetch(table).to_dicts()


def plain(value: Any) -> Any:
    """A table as a list of rows."""
    return table_records(value) if is_table(value) else value


def plain_text(value: Any) -> str:
    value = plain(value)
    if isinstance(value, str | date | Decimal):
        return str(value)
    try:
        return json.dumps(value, ensure_ascii=False, allow_nan=False, default=str)
    except ValueError:
        raise PipelineError("the value has an infinity or a NaN, which JSON cannot hold.") from None


def part_of(value: Any, *path: str | int) -> Any:
    for key in path:
        value = plain(value)
        is_there = (
            key in value
            if isinstance(value, dict)
            else isinstance(value, list) and isinstance(key, int) and -len(value) <= key < len(value)
        )
        if not is_there:
            raise PipelineError(f"the value {shown(plain_text(value))} has no part {key!r}.")
        value = value[key]
    return value


def plain_number(value: Any) -> Decimal | None:
    text = "" if isinstance(value, bool | list | dict) else str(value).strip()
    return Decimal(text.replace("−", "-")) if re.fullmatch(PLAIN_NUMBER, text) else None


def cast_value(value: Any, kind: str) -> Any:
    if kind == "str":
        return plain_text(value)
    if kind == "table" and is_table(value):
        return value
    result = value = plain(value)
    if kind in ("int", "float"):
        number = plain_number(value)
        fits = number is not None and (math.isfinite(number) if kind == "float" else number == int(number))
        result = None if number is None or not fits else float(number) if kind == "float" else int(number)
    elif kind == "bool":
        result = TRUTHS.get(plain_text(value).strip().lower())
    elif isinstance(value, str):
        try:
            result = json.loads(value.removeprefix("\ufeff"))
        except ValueError:
            result = value.splitlines() if kind == "list" and not value.lstrip().startswith(("[", "{")) else None
    is_list = isinstance(result, list)
    if kind == "table" and is_list and all(isinstance(row, dict) for row in result):
        return table_of(record_columns(result))
    if result is None or kind == "table" or (kind == "list" and not is_list):
        advice = " It needs a list of objects; ToTable finds one inside an object." if kind == "table" else ""
        raise PipelineError(f"the value {shown(plain_text(value))} cannot be cast to {kind}.{advice}")
    return result


def as_table(value: Any) -> Any:
    return cast_value(value, "table")


def casting(node: Callable[..., Any], kind: str) -> Callable[..., Any]:
    return lambda *inputs, **parameters: cast_value(node(*inputs, **parameters), kind)


def holds(left: Any, test: str, right: Any = None) -> bool:
    """A test of ?IF. Beside a number, text must spell one."""
    if test.endswith("EMPTY"):
        left = plain(left.limit(1)) if is_table(left) else left
        is_empty = left is None or (left.strip() if isinstance(left, str) else left) in ("", [], {})
        return is_empty == (test == "IS_EMPTY")
    if test == "TRUE":
        return bool(cast_value(left, "bool"))
    left, right = (str(side) if isinstance(side, date) else plain(side) for side in (left, right))
    if left is None or right is None:
        return test in ("==", "!=") and (left is right) == (test == "==")
    if test == "contains" and (isinstance(left, list | dict) or isinstance(left, str) and isinstance(right, str)):
        return right in left
    sides = [plain_number(left), plain_number(right)]
    is_numeric = None not in sides and (test in ORDERINGS or not isinstance(left, str) or not isinstance(right, str))
    is_alike = any(
        isinstance(left, kind) and isinstance(right, kind)
        for kind in ((str,) if test in ORDERINGS else (str, bool, list, dict))
    )
    if test == "contains" or not (is_numeric or is_alike):
        raise PipelineError(f"{shown(left)} {test} {shown(right)} compares values of different types.")
    one, other = sides if is_numeric else (left, right)
    return bool(ORDERINGS[test](one, other) if test in ORDERINGS else (one == other) == (test == "=="))
