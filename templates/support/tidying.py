"""Trims the cells of an input, and blanks those that the plan's `blanks` spell, before any type is worked out."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from contextlib import suppress
from decimal import Decimal, InvalidOperation
from typing import Any

import polars as pl

from support.columns import col, missing_column

# These are taken care of before the plain reader is called, which does not know them.
TIDY_SETTINGS = ("blanks", "trim", "all_text", "header_rows", "header_contains", "distinct_names")


def plain_options(options: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if name not in TIDY_SETTINGS}


class BlankSpellings:
    """A stored number has no spelling, so it is compared by value."""

    def __init__(self, given: Collection[str]) -> None:
        self.texts = {one.strip() for one in given}
        self.numbers: set[int | float] = set()
        for text in self.texts:
            with suppress(InvalidOperation):
                if (number := Decimal(text)).is_finite() and abs(number) < 2**63:
                    self.numbers.add(int(number) if number == int(number) else float(number))


class Tidying:
    def __init__(self, options: Mapping[str, Any]) -> None:
        blanks = options.get("blanks", [])
        self.trim: bool = options.get("trim", False)
        self.by_column = {name: BlankSpellings(blanks[name]) for name in blanks} if isinstance(blanks, dict) else {}
        self.elsewhere = BlankSpellings([] if isinstance(blanks, dict) else blanks)
        self.spellings = self.elsewhere.texts.union(*(one.texts for one in self.by_column.values()))

    def blanks_of(self, name: str) -> BlankSpellings:
        return self.by_column.get(name, self.elsewhere)

    def require_columns(self, present: Collection[str]) -> None:
        for name in self.by_column:
            if name not in present:
                raise missing_column(name, present)

    def value(self, name: str, value: Any) -> Any:
        blanks = self.blanks_of(name)
        if isinstance(value, str):
            return None if value.strip() in blanks.texts else value.strip() if self.trim else value
        is_number = isinstance(value, int | float) and not isinstance(value, bool)
        return None if is_number and value in blanks.numbers else value


def tidied_column(tidying: Tidying, name: str, dtype: pl.DataType) -> pl.Expr:
    blanks, cells = tidying.blanks_of(name), col(name)
    if dtype.is_numeric() and blanks.numbers:
        # As a float, a long whole number would equal its neighbours.
        exact = cells.cast(pl.Int128) if dtype.is_integer() else cells.cast(pl.String).cast(pl.Float64)
        tests = [exact == one for one in blanks.numbers if isinstance(one, int) or not dtype.is_integer()]
        return pl.when(~pl.any_horizontal(False, *tests)).then(cells)
    if dtype != pl.String:
        return cells
    trimmed = cells.str.strip_chars()
    kept = trimmed if tidying.trim else cells
    return pl.when(~trimmed.is_in(sorted(blanks.texts))).then(kept) if blanks.texts else kept


def tidied_table(tidying: Tidying, table: pl.LazyFrame) -> pl.LazyFrame:
    return table.select(
        tidied_column(tidying, name, dtype).alias(name) for name, dtype in table.collect_schema().items()
    )
