"""Functions on dates. Text is read as a date where that is beyond doubt. Weeks start on Monday."""

from __future__ import annotations

from collections.abc import Callable

import polars as pl

from support.convert import convert
from support.errors import PipelineError, shown
from support.operands import as_int, as_moment, without_zone
from support.values import Value, derive

UNIT_CODES = {
    "second": "s",
    "minute": "m",
    "hour": "h",
    "day": "d",
    "week": "w",
    "month": "mo",
    "quarter": "q",
    "year": "y",
}
UNIT_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400, "week": 604_800}
UNIT_MONTHS = {"month": 1, "quarter": 3, "year": 12}
CLOCK_UNITS = ("second", "minute", "hour")


def date_part(value: Value, part: Callable[[pl.Expr], pl.Expr]) -> Value:
    moment = convert(as_moment(value), "datetime")
    return derive(part(moment.expr).cast(pl.Int64), moment)


def in_unit(value: Value, unit: str) -> Value:
    """A datetime where the unit needs one. Otherwise text becomes a date, so that the result's type is known."""
    if unit in CLOCK_UNITS:
        return convert(as_moment(value), "datetime")
    return convert(value, "date") if value.kind == "str" else as_moment(value)


def fn_year(value: Value) -> Value:
    return date_part(value, lambda moment: moment.dt.year())


def fn_quarter(value: Value) -> Value:
    return date_part(value, lambda moment: moment.dt.quarter())


def fn_month(value: Value) -> Value:
    return date_part(value, lambda moment: moment.dt.month())


def fn_week(value: Value) -> Value:
    return date_part(value, lambda moment: moment.dt.week())


def fn_day(value: Value) -> Value:
    return date_part(value, lambda moment: moment.dt.day())


def fn_weekday(value: Value) -> Value:
    return date_part(value, lambda moment: moment.dt.weekday())


def fn_day_of_year(value: Value) -> Value:
    return date_part(value, lambda moment: moment.dt.ordinal_day())


def fn_hour(value: Value) -> Value:
    return date_part(value, lambda moment: moment.dt.hour())


def fn_minute(value: Value) -> Value:
    return date_part(value, lambda moment: moment.dt.minute())


def fn_second(value: Value) -> Value:
    return date_part(value, lambda moment: moment.dt.second())


def fn_date(value: Value) -> Value:
    moment = as_moment(value)
    return derive(moment.expr.cast(pl.Date), moment)


def fn_make_date(year: Value, month: Value, day: Value) -> Value:
    parts = [as_int(part) for part in (year, month, day)]
    text = derive(pl.concat_str((part.expr for part in parts), separator="-"), *parts)
    made = text.expr.str.to_date("%Y-%m-%d", strict=False)
    return derive(made, text).unless(text.expr.is_not_null() & made.is_null(), text, "which is not a date.")


def fn_format_date(value: Value, format: str) -> Value:
    moment = convert(as_moment(value), "datetime")
    try:
        pl.Series([0]).cast(moment.dtype).dt.to_string(format)
    except pl.exceptions.PolarsError:
        raise PipelineError(f"{shown(format)} is not a format for these dates.") from None
    return derive(moment.expr.dt.to_string(format), moment)


def fn_date_add(value: Value, amount: Value, unit: str) -> Value:
    moment, steps = in_unit(value, unit), as_int(amount)
    # About 3,000 years, well inside what a date can hold.
    fits = steps.expr.abs() <= 10**11 // (UNIT_SECONDS.get(unit) or UNIT_MONTHS[unit] * 2_630_000)
    offset = pl.when(fits).then(steps.expr).cast(pl.String) + UNIT_CODES[unit]
    return derive(moment.expr.dt.offset_by(offset), moment, steps).unless(~fits, steps, f"which is too many {unit}s.")


def fn_date_trunc(value: Value, unit: str) -> Value:
    moment = convert(as_moment(value), "datetime")
    start = moment.expr.dt.truncate(f"1{UNIT_CODES[unit]}")
    return derive(start if unit in CLOCK_UNITS else start.cast(pl.Date), moment)


def fn_month_end(value: Value) -> Value:
    day = fn_date(value)
    return derive(day.expr.dt.month_end(), day)


def fn_date_diff(start: Value, end: Value, unit: str) -> Value:
    first, last = (without_zone(convert(as_moment(one), "datetime")) for one in (start, end))
    earlier, later = pl.min_horizontal(first.expr, last.expr), pl.max_horizontal(first.expr, last.expr)
    if unit in UNIT_SECONDS:
        whole = (later - earlier).dt.total_seconds() // UNIT_SECONDS[unit]
    else:
        months = (later.dt.year() - earlier.dt.year()).cast(pl.Int64) * 12 + later.dt.month() - earlier.dt.month()
        overshoots = earlier.dt.offset_by(months.cast(pl.String) + "mo") > later
        whole = (months - overshoots.cast(pl.Int64)) // UNIT_MONTHS[unit]
    return derive(whole * (last.expr - first.expr).dt.total_microseconds().sign(), first, last)


def fn_workdays(start: Value, end: Value) -> Value:
    def since_a_monday(day: Value) -> pl.Expr:
        days = day.expr.cast(pl.Int64) + 3  # day 0 was a Thursday
        return days // 7 * 5 + (days % 7).clip(0, 5)

    first, last = fn_date(start), fn_date(end)
    return derive(since_a_monday(last) - since_a_monday(first), first, last)


def fn_local_time(value: Value, zone: str) -> Value:
    moment = without_zone(convert(as_moment(value), "datetime"))
    return derive(moment.expr.dt.replace_time_zone("UTC").dt.convert_time_zone(zone).dt.replace_time_zone(None), moment)


def fn_utc_time(value: Value, zone: str) -> Value:
    moment = convert(as_moment(value), "datetime")
    if getattr(moment.dtype, "time_zone", None):
        return without_zone(moment)
    zoned = moment.expr.dt.replace_time_zone(zone, ambiguous="null", non_existent="null")
    result = derive(zoned.dt.convert_time_zone("UTC").dt.replace_time_zone(None), moment)
    problem = f"which the clocks of {shown(zone)} skip or show twice."
    return result.unless(moment.expr.is_not_null() & zoned.is_null(), moment, problem)
