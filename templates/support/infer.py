"""Gives text columns their types: as declared, else from the whole column, and only where nothing is lost."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any

import polars as pl

from support.checks import complaint
from support.columns import col, cols, schema_with
from support.convert import Columns, as_declared
from support.errors import PipelineError, shown
from support.number_text import (
    COMMA_NUMBER,
    GROUPED,
    LONG_NUMBER,
    PADDING,
    PLAIN_NUMBER,
    POINT_NUMBER,
    UNCLEAR,
    WHOLE,
    cell_pattern,
    decimal_places,
    plain_digits,
)
from support.run import fetch, settle

SAMPLE_ROWS = 100
# Each spelling, and a sign of which at least one cell must have one: a column of only "NA" is text.
SPELLINGS = {
    "blank": ("^$", ""),
    "int": (cell_pattern(WHOLE), "[0-9]"),
    "grouped": (cell_pattern(f"{WHOLE}|{GROUPED}"), "[0-9]"),
    "plain": (cell_pattern(PLAIN_NUMBER), "[0-9]"),
    "point": (cell_pattern(POINT_NUMBER), "[0-9]"),
    "comma": (cell_pattern(COMMA_NUMBER), "[0-9]"),
    "bool": (f"^{PADDING}(?i:true|false)?{PADDING}$", "[eE]"),
    "unclear": (cell_pattern(UNCLEAR), "[.,]"),
}
# Programs print floats with up to 17 digits, but an amount in the billions is meant to its last one.
ROUNDED_AMOUNT = r"^-?[0-9]{10,}\.[0-9]*[1-9]$"
PADDED_KEY = r"^\s*[0-9]+\.[0-9]*[1-9]0+\s*$"


class TextColumns:
    """Tests columns on their first rows, and goes through the whole table only for those that pass."""

    def __init__(self, table: pl.LazyFrame) -> None:
        self.table = table
        head = fetch(table.head(SAMPLE_ROWS + 1))
        self.is_whole = head.height <= SAMPLE_ROWS
        self.samples = {name: [cell for cell in cells if cell] for name, cells in head.to_dict(as_series=False).items()}

    def holds(self, tests: Mapping[str, pl.Expr]) -> list[str]:
        if not tests:
            return []
        verdicts = fetch(self.table.select(test.alias(name) for name, test in tests.items())).row(0)
        return [name for name, verdict in zip(tests, verdicts, strict=True) if verdict]

    def spelt(self, spelling: str, names: Collection[str]) -> list[str]:
        pattern, sign = SPELLINGS[spelling]
        passed = [name for name in names if all(map(re.compile(pattern).fullmatch, self.samples[name]))]
        unsigned = {name for name in passed if sign and not re.search(sign, "".join(self.samples[name]))}
        if self.is_whole:
            return [name for name in passed if name not in unsigned]
        tests = {name: col(name).str.contains(pattern).all() for name in passed}
        return self.holds({**tests, **{name: tests[name] & col(name).str.contains(sign).any() for name in unsigned}})

    def long(self, names: Collection[str]) -> list[str]:
        """Those with a value that may be past what a number holds."""
        if self.is_whole:
            return [name for name in names if any(len(cell) > 15 for cell in self.samples[name])]
        return self.holds({name: col(name).str.len_bytes().max() > 15 for name in names})


def unclear_numbers(table: pl.LazyFrame, names: Collection[str], signs: str) -> dict[str, str]:
    """A value from each column that has one of these signs and does not show its decimal mark."""
    schema = table.collect_schema()
    texts = [name for name in names if schema.get(name) == pl.String]
    unclear = TextColumns(table.select(cols(texts))).spelt("unclear", texts) if texts else []
    firsts = {name: col(name).filter(col(name).str.contains(signs)).first() for name in unclear}
    return {name: value for name, first in firsts.items() if (value := fetch(table.select(first)).item())}


def fraction_names(declared: Mapping[str, Any]) -> list[str]:
    return [name for name, one in declared.items() if one.kind.startswith(("float", "decimal"))]


def unclear_comma(label: str, name: str, value: str) -> PipelineError:
    return PipelineError(
        f"column {shown(name)} of {label} has the value {shown(value)}, which reads two ways. "
        'Declare it as str, and cast it in a TypeCaster with `decimal` set to "." or ",".'
    )


def refuse_unclear_commas(parts: Sequence[tuple[str, pl.LazyFrame]], declared: Columns) -> None:
    """For readers with no `decimal` setting, whose text is declared a fraction: 1,859 may be below two."""
    for label, part in parts:
        for name, value in unclear_numbers(part, fraction_names(declared), ",").items():
            raise unclear_comma(label, name, value)


def typed(name: str, spelling: str, *, whole: bool) -> pl.Expr:
    text = col(name).str.strip_chars()
    if spelling == "blank":
        return pl.lit(None)
    if spelling == "bool":
        return text.replace("", None).str.to_lowercase() == "true"
    if spelling in ("int", "plain"):
        digits = text.str.replace("−", "-", literal=True)
    else:
        digits = plain_digits(text, "," if spelling == "comma" else ".")
    return digits.cast(pl.Int64, strict=False) if whole else digits.cast(pl.Float64, strict=False).fill_nan(None)


def typed_exactly(table: pl.LazyFrame, name: str, spelling: str, *, whole: bool) -> pl.Expr:
    """For a column with long values: a number if that keeps every digit, else a decimal, else text."""
    digits = plain_digits(col(name), "," if spelling == "comma" else ".")
    number = typed(name, spelling, whole=whole)
    is_rounded = digits.str.contains(ROUNDED_AMOUNT) & (number.cast(pl.String) != digits)
    facts = table.select(
        count=digits.str.contains("[0-9]").sum(),
        read=number.is_finite().sum(),
        long=(digits.str.contains(LONG_NUMBER) | is_rounded).any(),
        places=decimal_places(digits).max(),
        size=digits.str.extract("([0-9]*)(?:\\.|$)").str.len_bytes().max(),
        powers=digits.str.contains("[eE]").any(),
    )
    count, read, is_long, places, size, has_powers = fetch(facts).row(0)
    if count == read and (whole or not is_long):
        return number
    fits_decimal = not whole and size + places <= 38 and not has_powers
    return digits.cast(pl.Decimal(38, places), strict=False) if fits_decimal else col(name)


def padded_key(name: str, value: str) -> PipelineError:
    problem = "which as a number is the same key as without its last zero. Declare it in `columns`, as str or float."
    return complaint(name, value, problem)


def refuse_versions(table: pl.LazyFrame, keys: Sequence[str]) -> None:
    """As numbers, 1.1 and 1.10 would be one key. Amounts have one number of places, or no zero at their end."""
    for name in (name for name in keys if table.collect_schema().get(name) == pl.String):
        places = col(name).str.extract(r"^\s*[0-9]+\.([0-9]+)\s*$")
        padded = col(name).filter(col(name).str.contains(PADDED_KEY)).first()
        facts = table.select(value=padded, lengths=places.str.len_bytes().drop_nulls().n_unique())
        value, lengths = fetch(facts).row(0)
        if value and lengths > 1:
            raise padded_key(name, value)


def doubtful_columns(
    texts: Sequence[str], wanted: Mapping[str, Any], mark: str | None, either: bool
) -> tuple[list[str], list[str]]:
    """Those whose type is to be found, and the declared numbers whose decimal mark is."""
    declared = {name: one.kind for name, one in wanted.items() if one.kind != "number"}
    unmarked = () if mark else ("float", "decimal", "int") if either else ("float", "decimal")
    numbers = [name for name in texts if declared.get(name, "").startswith(unmarked)]
    return [name for name in texts if name not in declared], numbers


def column_spellings(
    text: Any,
    names: list[str],
    numbers: list[str],
    mark: str | None,
    either: bool,
    unclear: Callable[[list[str], str], Iterable[tuple[str, str, str]]],
) -> dict[str, str]:
    """`unclear` gives the file, the column and a value wherever these signs do not show the decimal mark."""
    spellings: dict[str, str] = {}
    fractions = ["comma"] if mark == "," else ["plain", "point", *["comma"] * either]
    for spelling in ("blank", "int", "bool", "grouped", *fractions):
        pending = [name for name in names + numbers * either if name not in spellings]
        spellings |= dict.fromkeys(text.spelt(spelling, pending), spelling)
    doubted = [name for name in names if spellings.get(name) in (fractions if either else ["point"])]
    for label, name, value in () if mark else unclear(doubted + numbers, "[.,]" if either else ","):
        if either or name in numbers:
            raise PipelineError(
                f"column {shown(name)} of {label} has the value {shown(value)}, which reads two ways. "
                'Set `decimal` to "." or ",".'
            )
        spellings.pop(name, None)
    return spellings


def with_types(
    table: pl.LazyFrame,
    wanted: Columns,
    mark: str | None = None,
    *,
    parts: Sequence[tuple[str, pl.LazyFrame]] = (),
    semicolons: bool = False,
) -> pl.LazyFrame:
    """`parts` are the files or sheets that were stacked. Each column of each must show its own decimal mark."""
    texts = [name for name, dtype in schema_with(table, wanted).items() if dtype == pl.String]
    # Only files with semicolons are expected to have decimal commas; elsewhere 1,2 may well be a list.
    either = semicolons and not mark
    names, numbers = doubtful_columns(texts, wanted, mark, either)
    if names or numbers:
        table = settle(table)

    def unclear(doubted: list[str], signs: str) -> Iterable[tuple[str, str, str]]:
        for label, part in parts or [("the input", table)]:
            yield from ((label, *found) for found in unclear_numbers(part, doubted, signs).items())

    text = TextColumns(table.select(cols(names + numbers)))
    spellings = column_spellings(text, names, numbers, mark, either, unclear)
    commas = [
        name
        for name in numbers * either
        if spellings.get(name, "comma" if "," in "".join(text.samples[name]) else "") == "comma"
    ]
    spellings = {name: spelling for name, spelling in spellings.items() if name in names}

    signs = {"point": "[.eE]", "comma": "[,eE]"}
    only_grouped = {name: ~col(name).str.contains(signs[one]).any() for name, one in spellings.items() if one in signs}
    whole = {*text.holds(only_grouped), *(name for name, one in spellings.items() if one in ("int", "grouped"))}
    guessed = {name: typed(name, spelling, whole=name in whole) for name, spelling in spellings.items()}
    for name in text.long([name for name, spelling in spellings.items() if spelling not in ("blank", "bool")]):
        guessed[name] = typed_exactly(table, name, spellings[name], whole=name in whole)
    table = table.with_columns(expr.alias(name) for name, expr in guessed.items())
    return as_declared(
        table, {name: one.with_mark("," if name in commas else mark or ".") for name, one in wanted.items()}
    )
