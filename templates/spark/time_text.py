"""How times of day and durations are spelt."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from pyspark.sql import types as T

from spark.cell_text import text_of
from spark.convert import Conversion
from spark.date_formats import Fields, clock_in, fraction_in, number_in, read_format, with_groups
from spark.functions.time import duration_of, time_of
from spark.patterns import without_spaces
from spark.table import Rows
from support.functions.time import HOUR
from support.time_text import (
    CLOCK_DURATION,
    CLOCK_TIME,
    CLOCK_UNITS,
    ISO_DURATION,
    duration_pattern,
    duration_problem,
    time_problem,
)


def with_named_groups(text: str, pattern: str, body: Callable[[Fields], str]) -> str:
    return with_groups(without_spaces(text), pattern, re.findall(r"\(\?P<(\w+)>", pattern), body)


def total_of(groups: Fields, *, signs_days: bool = True) -> str:
    """In microseconds, as a decimal, which has room for any. Blank if the text has no number."""
    units = [unit for unit in CLOCK_UNITS if unit in groups]
    sizes = {unit: f"{number_in(groups[unit])} * {CLOCK_UNITS[unit]}BD" for unit in units}
    days = "0" if signs_days else sizes.pop("d")
    rest = " + ".join([*sizes.values(), *([fraction_in(groups["f"])] if "f" in groups else [])])
    sign = f"if({groups['sign']} = '-', -1, 1)" if "sign" in groups else "1"
    return f"if(concat({', '.join(groups[unit] for unit in units)}) = '', NULL, {days} + ({rest}) * {sign})"


def of_day(groups: Fields) -> str:
    half, hour = f"lower({groups['half']})", f"int({groups['H']})"
    shift = f"if({half} = '', 0, if({half} = 'p', 12, 0) - {hour} DIV 12 * 12) * {HOUR}"
    return f"if(if({half} = '', {groups['M']} <> '', {hour} BETWEEN 1 AND 12), {total_of(groups)} + {shift}, NULL)"


class AsTime(Conversion):
    kind = "time"
    dtype: T.DataType = T.TimeType()

    def __init__(self, *, format: str | None = None) -> None:
        super().__init__()
        self.format = format

    def parse(self, text: str) -> str:
        if not (format := self.format):
            return time_of(with_named_groups(text, CLOCK_TIME, of_day))
        text = without_spaces(text)
        if format in ("%H%M", "%H%M%S"):
            text = f"if({text} = '', NULL, repeat('0', {len(format)} - length({text})) || {text})"  # 119 is 01:19
        if not re.search("%[-_0]?[MRTXr]", format):
            text, format = f"({text} || ' 0')", f"{format} %M"
        # A sixtieth second, or a seventh decimal, is no time that the plan holds.
        exact = read_format(
            text, format, lambda fields: f"if({fields.get('f', '0')} % 1000 = 0, {clock_in(fields)}, NULL)"
        )
        return time_of(f"if(contains({text}, ':60'), NULL, {exact})")

    def problem(self, value: Any) -> str:
        return time_problem(value, self.format)

    def convert(self, table: Rows, cells: str, dtype: T.DataType, subject: str) -> str:
        is_typed = isinstance(dtype, T.TimeType | T.DayTimeIntervalType)  # the format is for text
        return (type(self)() if is_typed else self).parse(text_of(cells, dtype))


class AsDuration(AsTime):
    kind = "duration"
    dtype = T.DayTimeIntervalType()

    def parse(self, text: str) -> str:
        if self.format:
            return duration_of(with_named_groups(text, duration_pattern(self.format), total_of))
        on_a_clock = with_named_groups(text, CLOCK_DURATION, lambda groups: total_of(groups, signs_days=False))
        return duration_of(f"coalesce({on_a_clock}, {with_named_groups(text, ISO_DURATION, total_of)})")

    def problem(self, value: Any) -> str:
        return duration_problem(value, self.format)
