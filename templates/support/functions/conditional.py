"""Functions that choose between values, and that change a value's type."""

from __future__ import annotations

import polars as pl

from support.convert import convert
from support.logic import all_of, compare
from support.operands import alike, as_test
from support.ordering import orderable_together
from support.values import Value, derive, lit


def fn_if(*parts: Value) -> Value:
    """Conditions and results in turn, then what stands otherwise."""
    tests = [as_test(test) for test in parts[0:-1:2]]
    *results, otherwise = alike([*parts[1::2], parts[-1] if len(parts) % 2 else lit(None)])
    chosen, sources = otherwise.expr, []
    for test, result in zip(reversed(tests), reversed(results), strict=True):
        chosen = pl.when(test.expr).then(result.expr).otherwise(chosen)
    undecided = pl.lit(True)
    for test, result in zip(tests, results, strict=True):
        sources += [test.only_where(undecided), result.only_where(undecided & test.expr)]
        undecided &= ~test.expr
    return derive(chosen, *sources, otherwise.only_where(undecided))


def fn_is_blank(value: Value) -> Value:
    return derive(value.expr.fill_null("") == "" if value.kind == "str" else value.expr.is_null(), value)


def fn_not_blank(value: Value) -> Value:
    return derive(~fn_is_blank(value).expr, value)


def fn_coalesce(*values: Value) -> Value:
    sources, undecided = [], pl.lit(True)
    for value in alike(values):
        sources.append(value.only_where(undecided))
        undecided &= value.expr.is_null()
    return derive(pl.coalesce(source.expr for source in sources), *sources)


def fn_blank_if(value: Value, unwanted: Value) -> Value:
    same = compare(value, "==", unwanted)
    return derive(pl.when(~same.expr).then(value.expr), value, same)


def fn_or_blank(value: Value) -> Value:
    failed = pl.any_horizontal(False, *(check.failed.fill_null(False) for check in value.checks))
    return Value(pl.when(~failed).then(value.expr), value.subject, depth=value.depth + 1)


def fn_between(value: Value, low: Value, high: Value) -> Value:
    return all_of(compare(value, ">=", low), compare(value, "<=", high))


def fn_least(*values: Value) -> Value:
    same = orderable_together(alike(values))
    return derive(pl.min_horizontal(value.expr for value in same), *same)


def fn_greatest(*values: Value) -> Value:
    same = orderable_together(alike(values))
    return derive(pl.max_horizontal(value.expr for value in same), *same)


def fn_to_int(value: Value) -> Value:
    return convert(value, "int")


def fn_to_float(value: Value) -> Value:
    return convert(value, "float")


def fn_to_decimal(value: Value, places: int) -> Value:
    return convert(value, f"decimal({places})")


def fn_to_text(value: Value) -> Value:
    return convert(value, "str")


def fn_to_bool(value: Value) -> Value:
    return convert(value, "bool")


def fn_to_date(value: Value, format: str | None = None) -> Value:
    return convert(value, "date", format)


def fn_to_datetime(value: Value, format: str | None = None) -> Value:
    return convert(value, "datetime", format)


def fn_recode(value: Value, *pairs: Value) -> Value:
    """Old and new values in turn, then what stands otherwise; without that, the value itself."""
    branches = [
        part for old, new in zip(pairs[0::2], pairs[1::2], strict=False) for part in (compare(value, "==", old), new)
    ]
    return fn_if(*branches, pairs[-1] if len(pairs) % 2 else value)
