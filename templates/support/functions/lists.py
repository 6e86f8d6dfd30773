"""Functions that make lists, for Explode, and that take them apart."""

from __future__ import annotations

import polars as pl

from support.convert import convert
from support.errors import PipelineError
from support.functions.date import UNIT_CODES, fn_date_diff, in_unit
from support.functions.text import size, valid_pattern
from support.operands import alike, as_int, as_kind, as_text
from support.values import Value, derive

LONGEST_RANGE = 10_000_000
TOO_LONG = f"which makes a range of over {LONGEST_RANGE:,} values."


def as_list(value: Value) -> Value:
    return as_kind(value, ("list",), "a list")


def fn_split(value: Value, separator: str) -> Value:
    text = as_text(value)
    return derive(text.expr.str.split(separator), text)


def fn_extract_all(value: Value, pattern: str) -> Value:
    text = as_text(value)
    return derive(text.expr.str.extract_all(valid_pattern(pattern)), text)


def fn_range(start: Value, end: Value, step: int = 1) -> Value:
    if step == 0:
        raise PipelineError("the step of a range cannot be 0.")
    first, last = as_int(start), as_int(end)
    fits = (last.expr.cast(pl.Float64) - first.expr) / step < LONGEST_RANGE
    values = pl.int_ranges(pl.when(fits).then(first.expr), last.expr + (1 if step > 0 else -1), step)
    return derive(values, first, last).unless(~fits, last, TOO_LONG)


def fn_date_range(start: Value, end: Value, unit: str = "day", step: int = 1) -> Value:
    if step < 1:
        raise PipelineError("the step of a range of dates must be at least 1.")
    first, last = alike([in_unit(start, unit), in_unit(end, unit)])
    fits = fn_date_diff(first, last, unit).expr // step < LONGEST_RANGE
    ranges = pl.date_ranges if first.kind == "date" else pl.datetime_ranges
    values = ranges(pl.when(fits).then(first.expr), last.expr, f"{step}{UNIT_CODES[unit]}")
    return derive(values, first, last).unless(~fits, last, TOO_LONG)


def fn_list_length(value: Value) -> Value:
    items = as_list(value)
    return derive(items.expr.list.len().cast(pl.Int64), items)


def fn_list_item(value: Value, number: Value) -> Value:
    items, wanted = as_list(value), as_int(number)
    return derive(items.expr.list.get(wanted.expr - (wanted.expr > 0).cast(pl.Int64), null_on_oob=True), items, wanted)


def fn_list_slice(value: Value, start: Value, length: Value | None = None) -> Value:
    items, first = as_list(value), as_int(start)
    most = size(length) if length else fn_list_length(items)
    offset = first.expr - (first.expr > 0).cast(pl.Int64)
    part = items.expr.list.slice(offset.fill_null(0), most.expr.fill_null(0))
    return derive(pl.when(offset.is_not_null() & most.expr.is_not_null()).then(part), items, first, most)


def fn_list_join(value: Value, separator: str) -> Value:
    items = as_list(value)
    return derive(items.expr.cast(pl.List(pl.String)).list.join(separator).replace("", None), items)


def fn_list_contains(value: Value, item: Value) -> Value:
    items, wanted = as_list(value), convert(item, "str")
    found = items.expr.cast(pl.List(pl.String)).list.contains(wanted.expr, nulls_equal=False)
    return derive(found.fill_null(False), items, wanted)


def fn_list_sort(value: Value) -> Value:
    items = as_list(value)
    return derive(items.expr.list.sort(nulls_last=True), items)


def fn_list_unique(value: Value) -> Value:
    items = as_list(value)
    return derive(items.expr.list.unique(maintain_order=True), items)
