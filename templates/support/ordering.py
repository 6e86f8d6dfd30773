"""Stable sorts, with blanks last, that refuse text which would sort wrongly."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import polars as pl

from support.columns import cols
from support.date_text import CLOCK, ISO_DATE, ISO_TIME, OTHER_DATE
from support.errors import PipelineError
from support.operands import described
from support.values import SCOPE, Scope, Value

AMOUNT = r"^\s*[-−(]?[$€£¥]?\s?[-−]?[0-9]+(?:,[0-9]+)*(?:\.[0-9]+)?\s?[%$€£)]?\s*$"
ORDER_SAMPLE = 200


def single(value: Value) -> Value:
    if value.dtype.is_nested():
        raise PipelineError(f"{described(value)} holds several values in a cell, so it has no order. Explode it first.")
    return value


def time_style(text: pl.Expr, has_letters: bool) -> pl.Expr:
    """What stands before an ISO time, and its offset. Times sort well as text only if they share both."""
    zone = text.str.extract(CLOCK, 3).str.replace(r"(?i)z|utc|gmt", "+0").str.replace(":", "").str.pad_end(5, "0")
    # The Z of 10:00:00Z sorts after the point of 10:00:00.5Z, so such times must be equally precise too.
    precision = text.str.extract(r"([0-9]+:[0-9:.,]+)").str.len_bytes().cast(pl.String) if has_letters else pl.lit("")
    return text.str.extract(ISO_TIME) + zone.fill_null("") + precision


def orderable_together(values: Sequence[Value]) -> list[Value]:
    """Text sorts letter by letter, so 10 comes before 9 and 02/01/2025 before 03/01/2024."""
    if not values or any(single(value).kind != "str" for value in values):
        return list(values)

    def gathered(part: Callable[[pl.Expr], pl.Expr]) -> pl.Series:
        return pl.concat(SCOPE.get().look(part(value.expr)) for value in values).drop_nulls()

    def refusing(failed: Callable[[pl.Expr], pl.Expr], problem: str, cast: str = "Cast it") -> list[Value]:
        advice = f"{cast} first or, in a DataSorter, set `as_text`."
        return [value.unless(failed(value.expr), value, f"{problem} {advice}") for value in values]

    sample = gathered(lambda text: text.drop_nulls().head(ORDER_SAMPLE))

    def is_mostly(pattern: str) -> bool:
        return 2 * sample.str.contains(pattern).sum() > sample.len()

    if is_mostly(OTHER_DATE):
        return refusing(lambda text: text.str.contains(OTHER_DATE), "which is a date written as text.")
    if is_mostly(ISO_DATE):
        has_letters = gathered(lambda text: text.str.contains("[0-9][A-Za-z]+$").any()).any()
        styles = gathered(lambda text: time_style(text.filter(text.str.contains(ISO_TIME)).head(1), has_letters))
        if styles.len():
            problem = "whose offset, separator or precision differs from another time's, so they would sort wrongly."
            return refusing(lambda text: time_style(text, has_letters) != styles[0], problem, "Cast it to datetime")
    # Codes such as 02134 and 12E3 sort well as they are.
    if is_mostly(AMOUNT) and not sample.str.contains("^0[0-9]").any():
        problem = "which makes a column of numbers sort as text."
        if sample.str.len_chars().n_unique() > 1:
            values = refusing(lambda text: ~text.str.contains(r"^-?[0-9]+(?:\.[0-9]+)?$"), problem)
        # A number too long for an int keeps its whole column as text, though nobody declared it so.
        if gathered(lambda text: text.str.len_bytes().unique()).n_unique() > 1:
            return refusing(lambda text: text.str.contains(r"^-?[0-9]{19,}$"), problem, "Cast it to decimal(0)")
    return list(values)


def orderable(value: Value) -> Value:
    return orderable_together([value])[0]


def sorted_by(
    table: pl.LazyFrame, by: Sequence[str] | None, ascending: Sequence[bool], *, as_text: bool = False
) -> pl.LazyFrame:
    if not by:
        return table
    if len(ascending) not in (1, len(by)):
        raise PipelineError("`ascending` needs one value, or one for each column to sort by.")
    with Scope(table, by) as row:
        if not as_text:
            row.verify(*(orderable(row[name]) for name in by if row[name].kind == "str"))
        descending = [not up for up in ascending] * (len(by) // len(ascending))
        return row.result().sort(cols(by), descending=descending, nulls_last=True, maintain_order=True)
