"""How times of day and durations are spelt."""

from __future__ import annotations

import re
from typing import Any

import polars as pl

from support.convert import Conversion
from support.functions.time import DAY, HOUR, MINUTE, SECOND, duration_of, time_of

CLOCK_UNITS = {"d": DAY, "H": HOUR, "M": MINUTE, "S": SECOND}
SECOND_FRACTION = r"(?:[.,](?P<f>[0-9]{1,6})0*)?"
PAST_THE_HOUR = rf":(?P<M>[0-5][0-9])(?::(?P<S>[0-5][0-9]){SECOND_FRACTION})?"
CLOCK_TIME = rf"(?i)^(?P<H>[0-9][0-9]?)(?:{PAST_THE_HOUR})?\s*(?:(?P<half>[ap])\.?m\.?)?$"
# 37:30:00, or with days before it, which have a sign of their own, as PostgreSQL and Python write them.
CLOCK_DURATION = (
    rf"^(?:(?P<d>[-+]?[0-9]{{1,9}}) days?(?:,? |$))?(?:(?P<sign>[-+])?(?P<H>[0-9]{{1,12}}){PAST_THE_HOUR})?$"
)
ISO_DURATION = (
    r"^(?P<sign>-)?P(?:(?P<d>[0-9]{1,9})D)?"
    rf"(?:T(?:(?P<H>[0-9]{{1,12}})H)?(?:(?P<M>[0-9]{{1,15}})M)?(?:(?P<S>[0-9]{{1,15}}){SECOND_FRACTION}S)?)?$"
)


def microseconds_in(text: pl.Series, pattern: str, *, signs_days: bool = True) -> pl.DataFrame:
    """The pattern's groups, and their `total`, which is blank where the text does not fit."""
    parts = text.str.strip_chars().str.extract_groups(pattern).struct.unnest()
    parts = parts.with_columns(pl.lit(None, pl.String).alias(one) for one in [*"dHMSf", "sign"] if one not in parts)
    days, *clock = (pl.col(one).cast(pl.Int128).fill_null(0) * size for one, size in CLOCK_UNITS.items())
    rest = sum(clock, pl.col("f").str.pad_end(6, "0").cast(pl.Int128).fill_null(0))
    sign = pl.when(pl.col("sign") == "-").then(-1).otherwise(1)
    total = (days + rest) * sign if signs_days else days + rest * sign
    return parts.with_columns(total=pl.when(pl.any_horizontal(pl.col(*CLOCK_UNITS).is_not_null())).then(total))


def read_times(texts: pl.Series) -> pl.Series:
    total, half, hour = pl.col("total"), pl.col("half").str.to_lowercase(), pl.col("H").cast(pl.Int64)
    of_twelve = pl.when(hour.is_between(1, 12)).then(total % (12 * HOUR) + (half == "p").cast(pl.Int64) * 12 * HOUR)
    of_day = pl.when(half.is_not_null()).then(of_twelve).when(pl.col("M").is_not_null()).then(total)
    return microseconds_in(texts, CLOCK_TIME).select(time_of(of_day)).to_series()


def read_durations(texts: pl.Series, pattern: str | None) -> pl.Series:
    if pattern:
        total = microseconds_in(texts, pattern)["total"]
    else:
        total = microseconds_in(texts, CLOCK_DURATION, signs_days=False)["total"]
        if total.null_count() > texts.null_count():
            total = total.fill_null(microseconds_in(texts, ISO_DURATION)["total"])
    return total.to_frame().select(duration_of(pl.first())).to_series()


def duration_pattern(format: str) -> str:
    """The largest unit of a format has no limit, so %M:%S reads 75:30."""
    units = [one for one in CLOCK_UNITS if f"%{one}" in format]

    def spelt(part: re.Match[str]) -> str:
        unit = part[0][1:]
        if unit in units:
            digits = "[0-9]{1,15}" if unit == units[0] else "[01]?[0-9]|2[0-3]" if unit == "H" else "[0-5]?[0-9]"
            if re.search("%[dHMS]%[HMS]", format) and unit != units[0]:
                digits = digits.replace("?", "")  # with nothing between them, only their width parts the units
            return f"(?P<{unit}>{digits})"
        return SECOND_FRACTION if unit == ".f" else re.escape(part[0])

    return f"^(?P<sign>[-+])?{re.sub(r'%[dHMS]|%[.]f|.', spelt, format)}$"


def time_problem(value: object, format: str | None) -> str:
    if format:
        return f"which does not fit the format {format!r}."
    if re.search(r"\d{4}", str(value).split(":")[0]) and ":" in str(value):
        return "which has a date. Cast it to datetime, and take time() of that."
    return "which is not a time of day to the microsecond, such as 7:19, 19:19:05 or 7:19 PM. Give its `format`, or cast it to duration."


def duration_problem(value: object, format: str | None) -> str:
    if format:
        return time_problem(value, format)
    if re.search(r"mon|year|^-?P[^T]*[YM]", str(value)):
        return "whose months or years have no fixed length."
    return "which is not a duration to the microsecond, such as 37:30:00. Give its `format`, or use make_duration() for a number."


class AsTime(Conversion):
    kind, dtype = "time", pl.Time()

    def __init__(self, *, format: str | None = None) -> None:
        super().__init__()
        self.format = format

    def parse(self, text: pl.Expr) -> pl.Expr:
        if not (format := self.format):
            return text.map_batches(read_times, pl.Time, is_elementwise=True)
        text = text.str.strip_chars()
        if format in ("%H%M", "%H%M%S"):
            text = pl.when(text != "").then(text.str.zfill(len(format)))  # 119 is 01:19, and not 11:09
        if not re.search("%[-_0]?[MRTXr]", format):
            text, format = text + " 0", f"{format} %M"
        # A sixtieth second, or a seventh decimal, is no time that the plan holds.
        nanoseconds = text.str.to_time(format, strict=False).cast(pl.Int64)
        return time_of(pl.when((nanoseconds % 1000 == 0) & ~text.str.contains(":60")).then(nanoseconds // 1000))

    def problem(self, value: Any) -> str:
        return time_problem(value, self.format)

    def convert(self, table: pl.LazyFrame, cells: pl.Expr, dtype: pl.DataType, subject: str) -> pl.Expr:
        is_typed = dtype in (pl.Time, pl.Duration)  # the format is for text
        return Conversion.convert(type(self)() if is_typed else self, table, cells, dtype, subject)


class AsDuration(AsTime):
    kind, dtype = "duration", pl.Duration("us")  # type: ignore[assignment]

    def parse(self, text: pl.Expr) -> pl.Expr:
        pattern = self.format and duration_pattern(self.format)
        return text.map_batches(lambda texts: read_durations(texts, pattern), self.dtype, is_elementwise=True)

    def problem(self, value: Any) -> str:
        return duration_problem(value, self.format)
