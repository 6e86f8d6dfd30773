"""Stable sorts, with blanks last, that refuse text which would sort wrongly."""

from __future__ import annotations

from collections.abc import Sequence

import polars as pl

from support.columns import cols
from support.date_text import OTHER_DATE
from support.errors import PipelineError
from support.run import fetch
from support.values import SCOPE, Scope, Value

AMOUNT = r"^\s*[-−(]?[$€£¥]?\s?[-−]?[0-9]+(?:,[0-9]+)*(?:\.[0-9]+)?\s?[%$€£)]?\s*$"
ORDER_SAMPLE = 200


def orderable(value: Value) -> Value:
    """Text sorts letter by letter, so 10 comes before 9 and 02/01/2025 before 03/01/2024."""
    if value.kind != "str":
        return value
    text = value.expr
    sample = fetch(SCOPE.get().rows(text).select(text.drop_nulls().head(ORDER_SAMPLE))).to_series()
    advice = "Cast it first or, in a DataSorter, set `as_text`."
    if 2 * sample.str.contains(OTHER_DATE).sum() > sample.len():
        return value.unless(text.str.contains(OTHER_DATE), value, f"which is a date written as text. {advice}")
    # Codes such as 02134 and 12E3 sort well as they are.
    if 2 * sample.str.contains(AMOUNT).sum() > sample.len() and not sample.str.contains("^0[0-9]").any():
        stray = ~text.str.contains(r"^-?[0-9]+(?:\.[0-9]+)?$")
        if sample.str.len_chars().n_unique() > 1:
            return value.unless(stray, value, f"which makes a column of numbers sort as text. {advice}")
    return value


def sorted_by(
    table: pl.LazyFrame, by: Sequence[str] | None, ascending: Sequence[bool], *, as_text: bool = False
) -> pl.LazyFrame:
    if not by:
        return table
    if len(ascending) not in (1, len(by)):
        raise PipelineError("`ascending` needs one value, or one for each column to sort by.")
    with Scope(table, by) as row:
        if not as_text:
            row.verify(*(orderable(row[name]) for name in by))
        descending = [not up for up in ascending] * (len(by) // len(ascending))
        return row.table.sort(cols(by), descending=descending, nulls_last=True, maintain_order=True)
