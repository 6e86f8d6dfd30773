"""Makes sure that a value is of the type that an operation needs."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal

import polars as pl

from support.columns import DTYPES, MOMENTS, NUMERIC
from support.convert import convert
from support.date_text import ISO_DATE, parse_moment
from support.errors import PipelineError, shown
from support.number_text import PLAIN_NUMBER, cell_pattern
from support.union import common_type
from support.values import SCOPE, Value, complaint, derive


def described(value: Value) -> str:
    return (
        f"column {shown(value.subject)} ({value.kind})" if value.subject else f"{shown(value.constant)} ({value.kind})"
    )


def as_kind(value: Value, kinds: Sequence[str], wanted: str) -> Value:
    if value.kind == "blank":
        return derive(value.expr.cast(DTYPES[kinds[0]]), value)
    if value.kind not in kinds:
        raise PipelineError(f"{described(value)} is used where {wanted} is needed. Declare or cast its type.")
    return value


def first_non_number(value: Value) -> str | None:
    texts = value.expr.filter(~value.expr.str.contains(cell_pattern(PLAIN_NUMBER)))
    culprit: str | None = SCOPE.get().look(texts.first()).item()
    return culprit


def as_number(value: Value) -> Value:
    if value.kind == "str" and (culprit := first_non_number(value)) is not None:
        advice = "Clean or cast it first; for 1,5 or 1,500 set the reader's `decimal`."
        raise complaint(value.subject, culprit, f"which is not a number. {advice}")
    return as_kind(value, NUMERIC, "a number")


def as_int(value: Value) -> Value:
    return convert(as_number(value), "int")


def as_text(value: Value) -> Value:
    """A code that happens to look like a whole number is still usable as text."""
    return convert(as_kind(value, ("str", "int"), "text"), "str")


def as_test(value: Value) -> Value:
    """A blank is false, so that a condition and its negation share out all rows."""
    return derive(as_kind(value, ("bool",), "a condition").expr.fill_null(False), value)


def as_moment(value: Value) -> Value:
    return parse_moment(value, None, days=True) if value.kind == "str" else as_kind(value, MOMENTS, "a date")


def as_iso_moment(value: Value) -> Value:
    if value.kind != "str":
        return as_moment(value)
    problem = "which is not an ISO date (YYYY-MM-DD), so it cannot be compared with one. Cast it to date first."
    return as_moment(value.unless(~value.expr.str.contains(ISO_DATE) & (value.expr != ""), value, problem))


def without_zone(value: Value) -> Value:
    """Times with a zone are kept in UTC, and those without one are taken to be in it."""
    return derive(value.expr.dt.replace_time_zone(None), value) if getattr(value.dtype, "time_zone", None) else value


def exact_constants(values: Sequence[Value]) -> list[Value]:
    """Beside a decimal, 0.1 means exactly a tenth."""
    if all(value.kind != "decimal" for value in values):
        return list(values)
    return [
        Value(pl.lit(Decimal(repr(one.constant))), "") if isinstance(one.constant, float) else one for one in values
    ]


def alike(values: Sequence[Value]) -> list[Value]:
    """The values in one type, to be compared or to be the branches of one column."""
    kinds = {value.kind for value in values} - {"blank"}
    if "str" in kinds and kinds & set(NUMERIC):
        values = [as_number(value) if value.kind == "str" and value.subject else value for value in values]
    if kinds & set(MOMENTS) and len({value.dtype for value in values if value.kind != "blank"}) > 1:
        values = [without_zone(as_iso_moment(value)) for value in values]
    values = exact_constants(values)
    kind = common_type([value.dtype for value in values])
    if kind is None:
        one, other, *_ = {value.kind: value for value in values if value.kind != "blank"}.values()
        raise PipelineError(f"{described(one)} and {described(other)} are of different types.")
    return list(values) if kind in ("list", "other", "blank") else [widened(value, kind) for value in values]


def widened(value: Value, kind: str) -> Value:
    return (
        derive(value.expr.cast(pl.Float64), value)
        if kind == "float" and value.kind == "decimal"
        else convert(value, kind)
    )
