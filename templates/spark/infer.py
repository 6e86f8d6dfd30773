"""Gives text columns their types. One pass notes which traits the cells of each column have, and those decide."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from spark.columns import kind_of, schema_with
from spark.convert import Columns, as_declared
from spark.number_text import decimal_places, plain_digits
from spark.sql import literal, ref
from spark.table import HIDDEN, Rows
from support.infer import (
    PADDED_KEY,
    ROUNDED_AMOUNT,
    SPELLINGS,
    column_spellings,
    doubtful_columns,
    fraction_names,
    padded_key,
    unclear_comma,
)
from support.number_text import LONG_NUMBER

TRAITS_COLUMN = f"{HIDDEN}traits"
# A cell has a trait if its pattern is found in it. One that is named after a spelling breaks that spelling.
TRAITS = {
    **{spelling: rf"\A(?!{pattern[1:-1]}(?![\s\S]))" for spelling, (pattern, _) in SPELLINGS.items()},
    **{sign: sign for sign in ("[0-9]", "[eE]", "[.]", ",")},
    "long": r"[\s\S]{16}",
    "padded": PADDED_KEY,
}
TRAIT_BITS = {trait: 1 << index for index, trait in enumerate(TRAITS)}


class Part(NamedTuple):
    """A file, with the traits of its columns. Its rows are those of `table` where `condition` holds."""

    label: str
    traits: Mapping[str, int]
    table: Rows
    condition: str = "true"


SurveyedParts = Sequence[Part]


def traits_of(cell: str) -> int:
    return sum(TRAIT_BITS[trait] for trait, pattern in TRAITS.items() if re.search(pattern, cell))


def with_traits(table: Rows, names: Sequence[str], keys: Collection[str] = ()) -> Rows:
    """Short numbers and plain words, as most cells are, are spared most of the patterns."""

    def found(traits: Collection[str]) -> str:
        return " + ".join(f"if(cell RLIKE {literal(TRAITS[one])}, {TRAIT_BITS[one]}, 0)" for one in traits)

    types = [spelling for spelling in SPELLINGS if spelling != "unclear"]
    untyped = "".join(TRAITS[one] for one in ("point", "comma", "bool"))
    last = "[1-9]" if keys else "[0-9]"
    traits = (
        f"CASE WHEN cell IS NULL THEN 0 WHEN cell RLIKE {literal(r'^(?:0|-?[1-9][0-9]{0,13})\z')} THEN {traits_of('1')}"
        f" WHEN cell RLIKE {literal(rf'^-?(?:0|[1-9][0-9]{{0,9}})[.][0-9]?{last}\z')} THEN {traits_of('1.5')}"
        f" WHEN cell RLIKE {literal(untyped)} THEN {sum(TRAIT_BITS[one] for one in types)}"
        f" + if(contains(cell, '.') OR contains(cell, ','), {found(['unclear', '[.]', ',', 'padded'])}, 0)"
        f" ELSE {found(TRAITS)} END"
    )
    listed = ", ".join(map(ref, names))
    return table.set({TRAITS_COLUMN: f"transform(array({listed}), cell -> {traits})"}) if names else table


def trait_totals(names: Sequence[str], counted: str = "true") -> str:
    totals = (f"bit_or(if({counted}, {ref(TRAITS_COLUMN)}[{index}], 0))" for index in range(len(names)))
    return f"array({', '.join(totals)})"


def surveyed(label: str, table: Rows, names: Sequence[str]) -> SurveyedParts:
    (traits,) = with_traits(table, names).ask(trait_totals(names)) if names else ([],)
    return [Part(label, {name: found or 0 for name, found in zip(names, traits, strict=True)}, table)]


def first_cell(table: Rows, name: str, pattern: str) -> str:
    rows = table.where(f"{ref(name)} RLIKE {literal(pattern)}").limit(1)
    return str(rows.frame.selectExpr(ref(name)).collect()[0][0])


class TextColumns:
    def __init__(self, parts: SurveyedParts) -> None:
        self.parts = parts

    def has(self, name: str, *traits: str) -> bool:
        found = reduce(or_, (part.traits.get(name, 0) for part in self.parts), 0)
        return any(found & TRAIT_BITS[trait] for trait in traits)

    def spelt(self, spelling: str, names: Collection[str]) -> list[str]:
        sign = SPELLINGS[spelling][1]
        return [name for name in names if not self.has(name, spelling) and (not sign or self.has(name, sign))]

    def unclear(self, names: Collection[str], signs: str) -> Iterator[tuple[str, str, str]]:
        """A value from each column of each part that has one of these signs and does not show its decimal mark."""
        for part in self.parts:
            own, traits = TextColumns([part]), [","] if signs == "," else ["[.]", ","]
            for name in names:
                if own.has(name, *traits) and not own.has(name, "unclear"):
                    yield part.label, name, first_cell(part.table.where(part.condition), name, signs)


def refuse_unclear_commas(parts: Sequence[tuple[str, Rows]], declared: Columns) -> None:
    """For readers with no `decimal` setting, whose text is declared a fraction: 1,859 may be below two."""
    for label, part in parts:
        texts = [name for name, dtype in part.schema.items() if kind_of(dtype) == "str"]
        names = [name for name in fraction_names(declared) if name in texts]
        for _, name, value in TextColumns(surveyed(label, part, names)).unclear(names, ","):
            raise unclear_comma(label, name, value)


def typed(name: str, spelling: str, *, whole: bool) -> str:
    if spelling == "blank":
        return "NULL"
    if spelling == "bool":
        return f"try_cast(regexp_extract({ref(name)}, '([a-zA-Z]+)') AS BOOLEAN)"
    type = "BIGINT" if whole else "DOUBLE"
    number = f"try_cast({plain_digits(ref(name), ',' if spelling == 'comma' else '.')} AS {type})"
    if spelling in ("int", "plain"):
        number = f"coalesce(try_cast({ref(name)} AS {type}), {number})"
    return number if whole else f"nanvl({number}, NULL)"


def exactness(name: str, spelling: str, *, whole: bool) -> str:
    digits, number = plain_digits(ref(name), "," if spelling == "comma" else "."), typed(name, spelling, whole=whole)
    is_kept = f"try_cast({number} AS DECIMAL(38, 18)) <=> try_cast({digits} AS DECIMAL(38, 18))"
    is_long = f"{digits} RLIKE {literal(LONG_NUMBER)} OR {digits} RLIKE {literal(ROUNDED_AMOUNT)} AND NOT {is_kept}"
    return (
        f"struct(count_if({digits} RLIKE '[0-9]') = count_if(abs(double({number})) < double('inf')), bool_or({is_long}),"
        f" max({decimal_places(digits)}), max(length(regexp_extract({digits}, '([0-9]*)(?:[.]|$)'))),"
        f" bool_or({digits} RLIKE '[eE]'))"
    )


def long_columns(table: Rows, spellings: Mapping[str, str], whole: Collection[str]) -> Iterator[tuple[str, str]]:
    """Those that would lose a digit as numbers, each as a decimal or else as text."""
    questions = [exactness(name, spelling, whole=name in whole) for name, spelling in spellings.items()]
    for name, facts in zip(spellings, table.ask(*questions) if questions else (), strict=True):
        is_read, is_long, places, size, has_powers = facts
        if not is_read or (is_long and name not in whole):
            digits = plain_digits(ref(name), "," if spellings[name] == "comma" else ".")
            fits_decimal = name not in whole and size + places <= 38 and not has_powers
            yield name, f"try_cast({digits} AS DECIMAL(38, {places}))" if fits_decimal else ref(name)


def refuse_versions(table: Rows, keys: Sequence[str], parts: SurveyedParts) -> None:
    """As numbers, 1.1 and 1.10 would be one key. Amounts have one number of places, or no zero at their end."""
    for name in (name for name in keys if TextColumns(parts).has(name, "padded")):
        places = f"nullif(length(regexp_extract({ref(name)}, {literal(r'^\s*[0-9]+\.([0-9]+)\s*$')})), 0)"
        if table.ask(f"min({places}) < max({places})")[0]:
            raise padded_key(name, first_cell(table, name, PADDED_KEY))


def with_types(
    table: Rows,
    wanted: Columns,
    mark: str | None = None,
    *,
    parts: SurveyedParts | None = None,
    semicolons: bool = False,
) -> Rows:
    """`parts` are the files that were stacked. Each column of each must show its own decimal mark."""
    texts = [name for name, dtype in schema_with(table, wanted).items() if kind_of(dtype) == "str"]
    either = semicolons and not mark
    names, numbers = doubtful_columns(texts, wanted, mark, either)
    text = TextColumns(surveyed("the input", table, names + numbers) if parts is None else parts)
    spellings = column_spellings(text, names, numbers, mark, either, text.unclear)
    commas = [
        name for name in numbers * either if spellings.get(name, "comma" if text.has(name, ",") else "") == "comma"
    ]
    spellings = {name: spelling for name, spelling in spellings.items() if name in names}
    points = {"point": "[.]", "comma": ","}
    whole = [
        name
        for name, one in spellings.items()
        if one in ("int", "grouped") or (one in points and not text.has(name, points[one], "[eE]"))
    ]
    guessed = {name: typed(name, spelling, whole=name in whole) for name, spelling in spellings.items()}
    long = {name: one for name, one in spellings.items() if one not in ("blank", "bool") and text.has(name, "long")}
    table = table.set(guessed | dict(long_columns(table, long, whole)))
    return as_declared(
        table, {name: one.with_mark("," if name in commas else mark or ".") for name, one in wanted.items()}
    )
