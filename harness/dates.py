"""Finds out how a sample spells its dates, so that the compiler can settle that for production."""

from __future__ import annotations

import re
from typing import Any

import polars as pl

from support.convert import Conversion
from support.date_text import AsDate, AsDatetime, in_format, read_spellings
from support.run import fetch

PLAIN_ISO = r"^\d{4}-\d\d-\d\d$"
CLOCKS = ("", " %H:%M", " %H:%M:%S", " %I:%M %p", " %I:%M:%S %p")


def format_for(texts: pl.Series, order: str) -> str | None:
    """A format that reads all of them, for a plan to declare."""
    sign = re.search(r"\d([-/. ])\d", texts[0])
    day = (sign[1] if sign else "/").join(["%d", "%m", "%Y"] if order == "dmy" else ["%m", "%d", "%Y"])
    return next(
        (day + clock for clock in CLOCKS if not pl.select(in_format(pl.lit(texts), day + clock)).null_count().item()),
        None,
    )


def date_spelling(cells: pl.Series) -> dict[str, Any]:
    texts = cells.filter(cells.str.strip_chars() != "").unique(maintain_order=True)
    if texts.str.contains(PLAIN_ISO).all():
        return {"isZoned": False, "hasTime": False} if texts.len() else {}
    parts = read_spellings(texts)
    days, months = parts["day_first"], parts["month_first"]
    only_days, only_months = (
        (days.is_not_null() & months.is_null()).sum(),
        (months.is_not_null() & days.is_null()).sum(),
    )
    facts: dict[str, Any] = {
        "isZoned": parts["offset"].count() > 0,
        "hasTime": (parts["time"].cast(pl.Int64) > 0).any(),
    }
    if only_days or only_months:
        facts["order"] = "dmy" if only_days >= only_months else "mdy"
        facts |= {"format": format} if (format := format_for(texts, facts["order"])) else {}
    return facts


class SpellingFinder(Conversion):
    """Notes how the sample spells a declared date, and reads it either way round. What is unclear, the run says."""

    def __init__(self, kind: str) -> None:
        super().__init__()
        self.kind = kind
        self.found: dict[str, Any] = {}
        self.reader = (AsDate if kind == "date" else AsDatetime)()
        self.dtype = self.reader.dtype

    def takes(self, dtype: pl.DataType) -> bool:
        return self.reader.takes(dtype)

    def problem(self, value: Any) -> str:
        return self.reader.problem(value)

    def convert(self, table: pl.LazyFrame, cells: pl.Expr, dtype: pl.DataType, subject: str) -> pl.Expr:
        if dtype == pl.String:
            self.found["dates"] = date_spelling(fetch(table.select(cells)).to_series())
        readers = [type(self.reader)(order=order) for order in ("dmy", "mdy")]
        return pl.coalesce(reader.convert(table, cells, dtype, subject) for reader in readers)
