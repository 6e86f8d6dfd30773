"""How dates are spelt. Spark's own cast would take `2025-03-04 junk`, so it gets only what is plainly ISO text."""

from __future__ import annotations

import re
from typing import Any

from pyspark.sql import types as T

from spark.cell_text import text_of
from spark.convert import Conversion
from spark.date_formats import MONTH_WORDS, any_name, microseconds_in_format, offset_in
from spark.functions.date import moment_microseconds
from spark.let import let
from spark.patterns import has_match, match_of, with_matches_as, without_spaces
from spark.session import session
from spark.sql import literal
from spark.table import Rows
from support.date_text import (
    CLOCK,
    COMPACT_CLOCK,
    DAY_REWRITES,
    HAS_TIME,
    ISO_DATE,
    ISO_TIME,
    OTHER_DATE,
    date_problem,
    names_zone,
)
from support.functions.time import DAY, HOUR, MINUTE, SECOND

PLAIN_DAY = "^[0-9]{4}-[0-9]{2}-[0-9]{2}"
PLAIN_CLOCK = r"[T ][0-9]{2}:[0-9]{2}:[0-5][0-9](?:\.[0-9]{1,6})?"
PLAIN_ZONE = "(?:Z|[-+](?:0[0-9]|1[0-4]):[0-5][0-9])"
# In microseconds from 1970. An earlier year was written with two digits.
YEAR_100 = -59_011_459_200 * SECOND


def calendar_day(text: str, order: str | None) -> str:
    """Reads a date, whatever stands between its three parts."""
    words = f"lower({with_matches_as(text, CLOCK, '')})"
    for pattern, new in DAY_REWRITES:
        words = with_matches_as(words, pattern, re.sub(r"\{(\d)\}", r"\1", new))
    year, two, name = "([0-9]{4})", "([0-9]{1,2}+)", f"({any_name(MONTH_WORDS)})"
    shapes = f"^(?:{year} {name} ?{two}|{two} {name} {year}|{name} {two} {year})$"

    def spelt(one: str) -> str:
        def numbered(pattern: str, parts: str) -> str:
            return f"try_cast({with_matches_as(one, pattern, parts)} AS DATE)"

        year_first, year_last = f"^{year} {two} ?{two}$", f"^{two} {two} {year}$"
        days, months = numbered(year_last, "$3-$2-$1"), numbered(year_last, "$3-$1-$2")
        either = let(lambda one, other: f"if({one} <> {other}, NULL, coalesce({one}, {other}))", days, months)
        named = with_matches_as(with_matches_as(one, shapes, "$1$6$9 $2$5$7 $3$4$8"), "(?<=[a-z]{3})[a-z]+", "")
        return (
            f"CASE WHEN {has_match(one, year_first)} THEN {numbered(year_first, '$1-$2-$3')}"
            f" WHEN {has_match(one, year_last)} THEN {days if order == 'dmy' else months if order == 'mdy' else either}"
            f" WHEN {has_match(one, shapes)} THEN try_to_date({named}, 'yyyy MMM d') END"
        )

    return let(spelt, with_matches_as(words, r"[-/.,\s]+", " "))


def spelt_microseconds(text: str, order: str | None, zoned: bool | None) -> str:
    """Of a date in any spelling, with or without a time and an offset."""

    def clock(parts: str, half: str, zone: str) -> str:
        hour, minute = (f"try_cast({parts}[{place}] AS BIGINT)" for place in (0, 1))
        second = f"try_cast(coalesce(get({parts}, 2), '0') AS DECIMAL(8, 6))"
        of_twelve = f"if({hour} BETWEEN 1 AND 12, {hour} % 12 + if({half} = 'p', 12, 0), NULL)"
        total = f"if({half} = '', {hour}, {of_twelve}) * {HOUR} + {minute} * {MINUTE} + bigint({second} * {SECOND})"
        time = f"WHEN {minute} < 60 AND {second} < 61 THEN {let(lambda one: f'if({one} < {DAY}, {one}, NULL)', total)}"
        fits = "" if zoned is None else f"WHEN {zone} {'=' if zoned else '<>'} '' THEN NULL "
        return f"CASE {fits}WHEN size({parts}) = 1 THEN 0 {time} END - {offset_in(zone)}"

    def spelt(one: str) -> str:
        parts, half = f"split(replace({match_of(one, CLOCK)}, ',', '.'), ':')", f"lower({match_of(one, CLOCK, 2)})"
        return f"unix_date({calendar_day(one, order)}) * {DAY} + {let(clock, parts, half, match_of(one, CLOCK, 3))}"

    return let(spelt, with_matches_as(without_spaces(text), COMPACT_CLOCK, "$1:$2:$3"))


def read_moments(text: str, order: str | None, zoned: bool | None) -> str:
    """As a time in UTC. With no `order`, a day and a month that could be either way round give a blank."""
    rest = {True: PLAIN_CLOCK + PLAIN_ZONE, False: f"(?:{PLAIN_CLOCK})?", None: f"(?:{PLAIN_CLOCK}{PLAIN_ZONE}?)?"}[
        zoned
    ]
    return (
        f"CASE WHEN {has_match(text, f'{PLAIN_DAY}{rest}$')} THEN try_cast({text} AS TIMESTAMP)"
        f" WHEN {text} <> '' THEN timestamp_micros({spelt_microseconds(text, order, zoned)}) END"
    )


def in_format(text: str, format: str) -> str:
    text = without_spaces(text)
    if names_zone(format):
        text, format = f"regexp_replace({text}, 'GMT|Z$', 'UTC')", format.replace("%Z", "UTC")
    moment = microseconds_in_format(text, format)
    return f"timestamp_micros({let(lambda one: f'if({one} >= {YEAR_100}, {one}, NULL)', moment)})"


def is_read(moment: str) -> bool:
    return bool(session().sql(f"SELECT {moment} IS NOT NULL").collect()[0][0])


class AsDatetime(Conversion):
    """`order` and `zoned` are what the plan's cases showed. With no `zoned`, a source's own values decide that."""

    kind = "datetime"

    def __init__(
        self, *, format: str | None = None, order: str | None = None, zoned: bool | None = None, lenient: bool = False
    ) -> None:
        super().__init__(lenient=lenient)
        self.format, self.order, self.zoned = format, order, zoned
        self.dtype = T.DateType() if self.kind == "date" else T.TimestampType() if zoned else T.TimestampNTZType()

    def takes(self, dtype: T.DataType) -> bool:
        takes_any_zone = self.kind == "datetime" and self.zoned is None
        return dtype == self.dtype or (takes_any_zone and isinstance(dtype, T.TimestampType))

    def moment(self, text: str) -> str:
        return in_format(text, self.format) if self.format else read_moments(text, self.order, self.zoned)

    def parse(self, text: str) -> str:
        zoned = re.search("%[:#]*[zZ+]", self.format) if self.format else self.zoned
        return f"CAST({self.moment(text)} AS {'TIMESTAMP' if zoned else 'TIMESTAMP_NTZ'})"

    def problem(self, value: Any) -> str:
        is_ambiguous = (
            not self.format and not self.order and is_read(read_moments(literal(str(value)), "dmy", self.zoned))
        )
        return date_problem(value, self.format, is_ambiguous=is_ambiguous)

    def convert(self, table: Rows, cells: str, dtype: T.DataType, subject: str) -> str:
        if isinstance(dtype, T.DateType | T.TimestampType | T.TimestampNTZType):
            self.format = None
        if self.zoned is None and self.kind == "datetime" and not self.format and isinstance(dtype, T.StringType):
            (self.zoned,) = table.ask(f"count_if({match_of(without_spaces(cells), CLOCK, 3)} <> '') > 0")
        return self.parse(text_of(cells, dtype))


class AsDate(AsDatetime):
    kind = "date"

    def parse(self, text: str) -> str:
        day = let(
            lambda one: f"if({moment_microseconds(one)} % {DAY} = 0, CAST({one} AS DATE), NULL)", self.moment(text)
        )
        if self.zoned or self.format not in (None, "%Y-%m-%d", "%F"):
            return day
        is_plain = has_match(text, f"(?!00){PLAIN_DAY}$")
        return f"CASE WHEN {is_plain} THEN try_cast({text} AS DATE) WHEN {text} <> '' THEN {day} END"

    def problem(self, value: Any) -> str:
        return HAS_TIME if is_read(self.moment(literal(str(value)))) else super().problem(value)


def is_not_iso(text: str) -> str:
    return f"(NOT {has_match(text, ISO_DATE)} AND {text} <> '')"


def is_spelt_unlike(text: str, date: str) -> str:
    """Whether the text is a date that could never equal this one, since only one of them is spelt as ISO has it."""
    if re.match(ISO_DATE, date):
        return has_match(text, OTHER_DATE)
    return has_match(text, ISO_DATE) if re.match(OTHER_DATE, date) else "false"


def in_one_spelling(text: str) -> str:
    """Text whose ISO times are respelt in UTC, and midnight as the plain date, so that it compares as moments do."""

    def respelt(one: str) -> str:
        spelt = f"date_format({read_moments(one, 'dmy', None)}, 'yyyy-MM-dd HH:mm:ss.SSSSSS')"
        return f"if({has_match(one, ISO_TIME)}, coalesce(replace({spelt}, ' 00:00:00.000000'), {one}), {one})"

    return let(respelt, text)
