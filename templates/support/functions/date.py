"""What takes more than one of Polars' operations to do to a date."""

from __future__ import annotations

import polars as pl

from support.functions.number import by_type, greater, lesser


def moment_text(moment: pl.Expr) -> pl.Expr:
    """As in a file, whether or not it is marked as UTC."""
    text = moment.dt.to_string("iso").str.replace(r"\.000000|(\.\d{3})000", "${1}")
    return text.str.replace(r" (.*)\+00:00$", "T${1}Z")


def seconds_between(first: pl.Expr, last: pl.Expr, unit: int) -> pl.Expr:
    """In whole units of so many seconds."""
    span = (last - first).dt.total_microseconds()
    return span.abs() // (unit * 1_000_000) * span.sign()


def months_between(first: pl.Expr, last: pl.Expr, unit: int) -> pl.Expr:
    earlier, later = lesser(first, last), greater(first, last)
    months = (later.dt.year() - earlier.dt.year()).cast(pl.Int64) * 12 + later.dt.month() - earlier.dt.month()
    overshoots = earlier.dt.offset_by(months.cast(pl.String) + "mo") > later
    return (months - overshoots.cast(pl.Int64)) // unit * (last - first).dt.total_microseconds().sign()


def sunday_week(moment: pl.Expr) -> pl.Expr:
    """Week 1 holds 1 January, as in a spreadsheet's WEEKNUM."""
    return (moment.dt.ordinal_day().cast(pl.Int64) - moment.dt.weekday() % 7 + 5) // 7 + 1


def last_sunday(day: pl.Expr) -> pl.Expr:
    return day.dt.offset_by("1d").dt.truncate("1w").dt.offset_by("-1d")


def workdays_before(moment: pl.Expr) -> pl.Expr:
    days = moment.cast(pl.Date).cast(pl.Int64) + 3  # day 0 was a Thursday
    return days // 7 * 5 + (days % 7).clip(0, 5)


def in_utc(column: pl.Expr, zone: str) -> pl.Expr:
    marked, local = by_type(column, pl.selectors.datetime(time_zone="*"))
    zoned = local.dt.replace_time_zone(zone, ambiguous="null", non_existent="null").dt.convert_time_zone("UTC")
    return pl.coalesce(marked, zoned).dt.replace_time_zone(None)
