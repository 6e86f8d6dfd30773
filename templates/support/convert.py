"""Holds the columns that come from outside to the plan's types, and refuses to lose anything on the way."""

from __future__ import annotations

import re
from collections.abc import Mapping
from copy import copy
from typing import Any, Self

import polars as pl

from support.cell_text import NO_INFINITY, text_of
from support.checks import Check, complaint, require
from support.columns import col, infinities, kind_of, schema_with
from support.errors import PipelineError, shown
from support.number_text import (
    CODE,
    PLAIN_NUMBER,
    cell_pattern,
    decimal_places,
    is_no_blank_word,
    number_digits,
    number_pattern,
)
from support.run import fetch

Columns = Mapping[str, "Conversion"]
NO_COLUMNS: Columns = {}
TRUTH_WORDS = {
    **dict.fromkeys(["true", "t", "yes", "y", "1"], True),
    **dict.fromkeys(["false", "f", "no", "n", "0"], False),
}
NO_NUMBER = "which is not a number. Clean it, list it in the reader's `blanks` or, for another mark, set `decimal`."
NO_TRUTH = "which is neither true nor false."
CODE_AS_INT = (
    "which looks like a code and would change as an int. Declare it as str; a TypeCaster can still make it a number."
)
MOST_FOUND_PLACES = 24


def cast_problem(value: object, kind: str, mark: str) -> str:
    if isinstance(value, str) and not re.match(number_pattern(mark), value):
        return NO_NUMBER
    return f"which a cast to {kind} would change. Round it first, or choose another type."


def undeclared_problem(text: str, kind: str) -> str:
    """Why a column of this kind, with this value, is not the number that the plan takes it for."""
    if re.match(CODE, text):
        return "which looks like a code, and is not a number as the plan expects. Declare it as str."
    if kind == "duration":
        return "which is not a number. Declare it as duration, or cast it with to_duration()."
    if re.match(cell_pattern(PLAIN_NUMBER), text):
        return f"which is a {kind} and not a plain number. Declare its type, such as decimal(2)."
    return "which is not a number. Clean it, or set the reader's `blanks` or, for 1,5, its `decimal`."


def no_text(subject: str, kind: str) -> PipelineError:
    return PipelineError(f"column {shown(subject)} ({kind}) is used where text is needed. Declare or cast its type.")


class PlanType:
    """What a `Conversion` is on either engine."""

    kind = "str"
    dtype: Any

    def __init__(self, *, mark: str = ".", lenient: bool = False) -> None:
        self.mark, self.lenient = mark, lenient

    def with_mark(self, mark: str) -> Self:
        marked = copy(self)
        marked.mark = mark
        return marked

    def takes(self, dtype: Any) -> bool:
        return bool(dtype == self.dtype)

    def problem(self, value: Any) -> str:
        return f"which cannot become {self.kind}."


class Conversion(PlanType):
    """One of the plan's types, and how text becomes it. Every other type gets there through its text."""

    dtype: pl.DataType = pl.String()

    def parse(self, text: pl.Expr) -> pl.Expr:
        """Blank where the text does not fit."""
        return text

    def is_filled(self, text: pl.Expr) -> pl.Expr:
        return text.str.strip_chars() != ""

    def convert(self, table: pl.LazyFrame, cells: pl.Expr, dtype: pl.DataType, subject: str) -> pl.Expr:
        return self.parse(text_of(cells, dtype))


class AsText(Conversion):
    def __init__(self, *, narrow: bool = False) -> None:
        super().__init__()
        self.narrow = narrow

    def convert(self, table: pl.LazyFrame, cells: pl.Expr, dtype: pl.DataType, subject: str) -> pl.Expr:
        if self.narrow and not dtype.is_integer():
            raise no_text(subject, kind_of(dtype))
        return text_of(cells, dtype)


class AsList(Conversion):
    kind, dtype = "list", pl.List(pl.String)

    def takes(self, dtype: pl.DataType) -> bool:
        return isinstance(dtype, pl.List)

    def parse(self, text: pl.Expr) -> pl.Expr:
        return pl.lit(None, self.dtype)


class AsBool(Conversion):
    kind, dtype = "bool", pl.Boolean()

    def parse(self, text: pl.Expr) -> pl.Expr:
        word = text.str.strip_chars().str.to_lowercase().str.replace(r"\.0+$", "")
        return word.replace_strict(TRUTH_WORDS, default=None, return_dtype=pl.Boolean)

    def problem(self, value: Any) -> str:
        return NO_TRUTH


class Numeric(Conversion):
    def is_filled(self, text: pl.Expr) -> pl.Expr:
        return is_no_blank_word(text)

    def problem(self, value: Any) -> str:
        return cast_problem(value, self.kind, self.mark)

    def convert(self, table: pl.LazyFrame, cells: pl.Expr, dtype: pl.DataType, subject: str) -> pl.Expr:
        if dtype.is_integer() or dtype == pl.Boolean:
            number = cells.cast(pl.Int64).cast(self.dtype, strict=False)
            return pl.when(number.cast(pl.Int64, strict=False) == cells.cast(pl.Int64)).then(number)
        text = text_of(cells, dtype)
        return self.parse(text.str.replace(".", self.mark, literal=True) if dtype.is_numeric() else text)


class AsInt(Numeric):
    """A cast is `lenient`, and takes 007 for 7. A declaration may date from samples that had no such code."""

    kind, dtype = "int", pl.Int64()

    def parse(self, text: pl.Expr) -> pl.Expr:
        digits = number_digits(text if self.lenient else pl.when(~text.str.contains(CODE)).then(text), self.mark)
        # R writes 100000 as 1e+05. From twelve digits on, that spelling is Excel's, which has dropped some.
        power = pl.when(digits.str.contains("[eE]")).then(digits).cast(pl.Float64, strict=False)
        is_whole = (power == power.floor()) & power.abs().is_between(1, 1e11, closed="left")
        exact = digits.str.replace(r"\.0*$", "").cast(pl.Int64, strict=False)
        return pl.coalesce(exact, pl.when(is_whole).then(power).cast(pl.Int64))

    def problem(self, value: Any) -> str:
        return CODE_AS_INT if not self.lenient and re.match(CODE, str(value)) else super().problem(value)


class AsFloat(Numeric):
    kind, dtype = "float", pl.Float64()

    def parse(self, text: pl.Expr) -> pl.Expr:
        digits = number_digits(text, self.mark)
        number = digits.cast(pl.Float64, strict=False)
        whole = digits.str.replace(r"\.0*$", "").cast(pl.Int128, strict=False)
        return pl.when(number.is_finite() & (number.cast(pl.Int128, strict=False) == whole).fill_null(True)).then(
            number
        )

    def convert(self, table: pl.LazyFrame, cells: pl.Expr, dtype: pl.DataType, subject: str) -> pl.Expr:
        if not dtype.is_decimal():
            return super().convert(table, cells, dtype, subject)
        number = cells.cast(pl.String).cast(pl.Float64)
        return pl.when(number.cast(pl.String).cast(dtype, strict=False) == cells).then(number)


class AsDecimal(Numeric):
    """With no `places`, as many as the values have."""

    def __init__(self, places: int | None = None, *, mark: str = ".", lenient: bool = False) -> None:
        super().__init__(mark=mark, lenient=lenient)
        self.places, self.dtype = places, pl.Decimal(38, places or 0)
        self.kind = "decimal" if places is None else f"decimal({places})"

    def takes(self, dtype: pl.DataType) -> bool:
        return dtype == self.dtype or (self.places is None and dtype.is_decimal())

    def parse(self, text: pl.Expr) -> pl.Expr:
        digits = number_digits(text, self.mark)
        power = digits.str.extract(r"[eE]([-+]?[0-9]+)$").cast(pl.Int64, strict=False).fill_null(0)
        needed = digits.str.extract(r"\.([0-9]*[1-9])").str.len_bytes().fill_null(0) - power
        return pl.when(needed <= (self.places or 0)).then(digits.cast(self.dtype, strict=False))

    def convert(self, table: pl.LazyFrame, cells: pl.Expr, dtype: pl.DataType, subject: str) -> pl.Expr:
        if self.places is not None:
            return super().convert(table, cells, dtype, subject)
        digits = number_digits(text_of(cells, dtype), self.mark if dtype == pl.String else ".")
        places = min(fetch(table.select(decimal_places(digits).max())).item() or 0, MOST_FOUND_PLACES)
        return AsDecimal(places, mark=self.mark).convert(table, cells, dtype, subject)


class AsNumber(Conversion):
    """An undeclared number is whole or a float, as its source finds it. If `lenient`, it may be a decimal too."""

    kind, dtype = "number", pl.Int64()

    def takes(self, dtype: pl.DataType) -> bool:
        return dtype in (pl.Int64, pl.Float64) or (self.lenient and dtype.is_decimal())

    def convert(self, table: pl.LazyFrame, cells: pl.Expr, dtype: pl.DataType, subject: str) -> pl.Expr:
        text = text_of(cells, dtype)
        filled = table.select(text=text).filter(is_no_blank_word(pl.first()))
        worst_first = filled.sort(pl.first().str.contains(cell_pattern(PLAIN_NUMBER)), maintain_order=True)
        for (value,) in fetch(worst_first.head(1)).rows():
            raise complaint(subject, value, undeclared_problem(value, kind_of(dtype)))
        return pl.lit(None, pl.Int64)


def declared_text(columns: Mapping[str, Any]) -> list[str]:
    """These become text before any type is worked out, or 100 beside 2.5 would be 100.0."""
    return [name for name, conversion in columns.items() if conversion.kind == "str"]


def as_declared(table: pl.LazyFrame, columns: Columns, subject: str | None = None) -> pl.LazyFrame:
    """The table with these columns in these types. A column that has its type already costs nothing."""
    schema, checks = schema_with(table, columns), []
    values: dict[str, pl.Expr] = {}
    for name, conversion in columns.items():
        cells, dtype, held = col(name), schema[name], f"\0{len(values)}"
        if dtype == pl.Null:
            values[name] = cells.cast(conversion.dtype).alias(held)
        elif not conversion.takes(dtype):
            values[name] = conversion.convert(table, cells, dtype, subject or name).alias(held)
            if dtype.is_nested():
                checks += [Check(test, cells, subject or name, NO_INFINITY) for test in infinities(cells, dtype)]
            if conversion.kind not in ("str", "number"):
                is_lost = pl.col(held).is_null() & conversion.is_filled(text_of(cells, dtype))
                checks.append(Check(is_lost, cells, subject or name, conversion.problem))
    if not values:
        return table
    converted = require(table.with_columns(values.values()), *checks, counts_from=2)
    held_names = [f"\0{index}" for index in range(len(values))]
    return converted.with_columns(pl.col(held).alias(name) for held, name in zip(held_names, values)).drop(held_names)
