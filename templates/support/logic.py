"""Comparisons, and the words that join them. None of them ever gives a blank."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from functools import reduce

import polars as pl

from support.date_text import ISO_DATE, OTHER_DATE, in_one_spelling
from support.operands import alike, as_iso_moment, as_test, without_zone
from support.ordering import orderable_together
from support.values import Value, derive, lit

COMPARISONS: dict[str, Callable[[pl.Expr, pl.Expr], pl.Expr]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
NOT_ISO = "which is not spelt as an ISO date (YYYY-MM-DD), so as text it would compare wrongly. Cast it to date first."


def is_spelt(value: Value, pattern: str) -> bool:
    return isinstance(value.constant, str) and re.match(pattern, value.constant) is not None


def same_date_spelling(value: Value, others: tuple[Value, ...]) -> Value:
    """Text that is tested against a date must spell dates as that one does, or it would never be equal."""
    for spelling, clashing in ((ISO_DATE, OTHER_DATE), (OTHER_DATE, ISO_DATE)):
        if value.kind == "str" and any(is_spelt(other, spelling) for other in others):
            problem = "which is compared with a date in another spelling. Cast it to date, and compare with YYYY-MM-DD."
            return value.unless(value.expr.str.contains(clashing), value, problem)
    return value


def as_compared(*values: Value) -> list[Value]:
    """2024-01-05 and 2024-01-05 00:00:00 are neither before nor after each other, so they are equal."""
    constants = [value for value in values if value.constant is not None]
    may_be_dates = not constants or any(is_spelt(value, ISO_DATE) for value in constants)
    return [in_one_spelling(value) if may_be_dates and value.kind == "str" else value for value in values]


def compare(left: Value, sign: str, right: Value) -> Value:
    if left.kind == right.kind == "str":
        if sign in ("==", "!="):
            left, right = as_compared(same_date_spelling(left, (right,)), same_date_spelling(right, (left,)))
        elif is_spelt(left, ISO_DATE) or is_spelt(right, ISO_DATE):
            left, right = without_zone(as_iso_moment(left)), without_zone(as_iso_moment(right))
        else:
            left, right = (side.unless(side.expr.str.contains(OTHER_DATE), side, NOT_ISO) for side in (left, right))
            left, right = as_compared(left, right)
    if {left.kind, right.kind} != {"int", "float"}:
        left, right = alike([left, right])
    if sign not in ("==", "!="):
        left, right = orderable_together([left, right])
    if left.kind == "blank":
        return derive(pl.lit(sign == "!="), left, right)
    return derive(COMPARISONS[sign](left.expr, right.expr).fill_null(sign == "!="), left, right)


def is_in(value: Value, *choices: Value) -> Value:
    if not choices or value.kind == "blank":
        return derive(pl.lit(False), value)
    value, *others = alike([same_date_spelling(value, choices), *choices])
    value, *others = as_compared(value, *others)
    options = pl.concat_list(other.expr for other in others)
    return derive(value.expr.is_in(options).fill_null(False), value, *others)


def negation(value: Value) -> Value:
    return derive(~as_test(value).expr, value)


def all_of(*values: Value) -> Value:
    """A later test cannot go wrong on a row that an earlier one has ruled out."""

    def both(left: Value, right: Value) -> Value:
        return derive(left.expr & right.expr, left, right.only_where(left.expr))

    tests = [as_test(value) for value in values]
    if any(test.checks for test in tests):
        return reduce(both, tests, lit(True))
    return derive(pl.all_horizontal(test.expr for test in tests), *tests)


def any_of(*values: Value) -> Value:
    return negation(all_of(*map(negation, values)))
