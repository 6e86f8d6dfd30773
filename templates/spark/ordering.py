"""Stops a run that would order text letter by letter, where that puts 10 before 9 or 02/01/2025 before 03/01/2024."""

from __future__ import annotations

from dataclasses import replace

from pyspark.sql import types as T

from spark.patterns import has_match, match_of, with_matches_as
from spark.sql import literal, ref
from spark.table import Key, Rows, hidden_name
from support.checks import complaint
from support.date_text import CLOCK, ISO_DATE, ISO_TIME, OTHER_DATE
from support.ordering import (
    AMOUNT,
    DOTTED,
    LIST_ADVICE,
    MONTH,
    ORDER_ADVICE,
    ORDER_PROBLEMS,
    TIME_OF_DAY,
    no_order,
)

# Nothing that text may plainly be lacks a digit, and this test spares most other text the long patterns.
HAS_DIGIT = "text RLIKE '[0-9]'"


def trap_tests() -> list[str]:
    """For each thing that text may plainly be, in the order of `ORDER_PROBLEMS`."""
    return [
        has_match("text", ISO_DATE),
        f"({has_match('text', OTHER_DATE)} OR {has_match('text', MONTH)})",
        f"{has_match('text', AMOUNT)} AND NOT {has_match('text', DOTTED)}",
        has_match("text", TIME_OF_DAY),
    ]


def trap_styles(*, is_precise: bool) -> list[str]:
    """What all such values must share. The Z of 10:00:00Z sorts after the point of 10:00:00.5Z, so precision may count."""
    digits = "translate(text, '012345678', '999999999')"
    zone = with_matches_as(match_of("text", CLOCK, 3), "(?i)z|utc|gmt", "+0")
    precision = f", length({match_of(digits, '(9+:[9:.,]+)')})" if is_precise else ""
    offset = f"regexp_replace(replace({zone}, ':'), '^([-+][0-9]*?)0*$', '$1')"
    return [
        f"if({has_match('text', ISO_TIME)}, concat_ws(' ', substr(text, 11, 1), {offset}{precision}), NULL)",
        "'!'",
        f"if({has_match('text', '[-−(]|[eE][+]')}, '!', {with_matches_as(digits, r'\.9+(\D*)$', '$1')})",
        f"if({has_match('text', '(?i)[-my]')}, '!', substring_index({digits}, ':', 1))",
    ]


def ordered_texts(table: Rows, values: list[str]) -> Rows:
    """Each `text` of these lists, with the number of the list that it is in as `part`."""
    place = hidden_name()
    lists = table.project({"lists": f"array({', '.join(values)})"})
    parts = lists.frame.selectExpr("*", "posexplode(lists) AS (part, items)").drop("lists")
    texts = parts.selectExpr("*", f"posexplode(items) AS ({ref(place)}, text)").drop("items")
    return replace(lists, frame=texts, order=[Key("part"), *table.order, Key(place)]).where("text <> ''")


def orderable(table: Rows, *values: tuple[str, str]) -> Rows:
    """The table, unless most of these values together are plainly of one kind, and are not spelt so that they sort well."""
    subjects, lists, advice = [], [], ORDER_ADVICE
    for (subject, value), field in zip(values, table.frame.selectExpr(*(value for _, value in values)).schema):
        dtype = field.dataType
        if isinstance(dtype, T.ArrayType | T.StructType) and len(values) > 1:
            raise no_order(subject)
        if isinstance(dtype, T.ArrayType) and isinstance(dtype.elementType, T.StringType):
            lists.append(f"if(size({value}) > 1, {value}, NULL)")
            advice = LIST_ADVICE
        elif isinstance(dtype, T.StringType):
            lists.append(f"array({value})")
        else:
            continue
        subjects.append(subject or next((name for name, _ in values if name), ""))
    if not lists:
        return table
    rows, tests = ordered_texts(table, lists), trap_tests()
    precise, *others = trap_styles(is_precise=True)
    styles = [trap_styles(is_precise=False)[0], *others, precise]
    # A value of no style counts as empty text, which `nullif` passes over again.
    styled = rows.set(
        {
            f"style_{place}": f"if({HAS_DIGIT} AND {test}, coalesce({style}, ''), NULL)"
            for place, (test, style) in enumerate(zip([*tests, tests[0]], styles))
        }
    )
    names = [f"style_{place}" for place in range(len(styles))]
    size, has_letters, *traps = styled.ask(
        "count(*)",
        "any(text RLIKE '[0-9][A-Za-z]+$')",
        *(f"struct(count({name}), min(nullif({name}, '')), max({name}))" for name in names),
    )
    if has_letters:
        traps[0], names[0] = traps[-1], names[-1]
    for (found, least, greatest), name, problem in zip(traps, names, ORDER_PROBLEMS):
        if 2 * found <= size:
            continue
        if least is not None and (least != greatest or least == "!"):
            candidates = styled.where(f"{name} <> ''")
            first = candidates.limit(1).frame.collect()[0][name]
            stray = candidates.where(f"{name} = '!' OR {name} <> {literal(first)}").limit(1).frame.collect()[0]
            raise complaint(subjects[stray["part"]], stray["text"], f"{problem} {advice}")
        break
    return table
