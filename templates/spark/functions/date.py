"""What takes more than one of Spark's functions to do to a date."""

from __future__ import annotations

from spark.cell_text import datetime_text
from spark.let import let
from spark.patterns import has_match, with_matches_as
from spark.sql import literal
from support.functions.time import SECOND


def is_zoned(moment: str) -> str:
    """Spark settles this before it reads a row."""
    return f"typeof({moment}) = 'timestamp'"


def moment_text(moment: str) -> str:
    """As in a file, whether or not it is marked as UTC."""
    return let(lambda one: f"if({is_zoned(one)}, {datetime_text(one, 'T')} || 'Z', {datetime_text(one)})", moment)


def moment_microseconds(moment: str) -> str:
    return f"unix_micros(CAST({moment} AS TIMESTAMP))"


def date_from_parts(text: str) -> str:
    """From 2025-3-4, or with a year of fewer digits."""
    padded = with_matches_as(with_matches_as(text, "^-?", r"$0\000"), r"^(-?)0*(\d{4}-)", "$1$2")
    return f"try_cast(if({has_match(text, r'^-?\d{1,4}-\d+-\d+$')}, {padded}, NULL) AS DATE)"


def truncated(moment: str, seconds: int) -> str:
    """Spark's own date_trunc would mark the result as UTC."""
    return let(
        lambda one: f"timestampadd(MICROSECOND, -pmod({moment_microseconds(one)}, {seconds * SECOND}), {one})", moment
    )


def seconds_between(first: str, last: str, unit: int) -> str:
    """In whole units of so many seconds."""
    return f"(({moment_microseconds(last)} - {moment_microseconds(first)}) DIV {unit * SECOND})"


def months_between(first: str, last: str, unit: int) -> str:
    """From 31 January, a month is over on the last day of February."""

    def spelt(start: str, end: str) -> str:
        months = f"((year({end}) - year({start})) * 12 + month({end}) - month({start}))"
        overshoots = f"timestampadd(MONTH, abs({months}), least({start}, {end})) > greatest({start}, {end})"
        return f"({months} - if({overshoots}, if({start} < {end}, 1, -1), 0)) DIV {unit}"

    return let(spelt, first, last)


def sunday_week(moment: str) -> str:
    """Week 1 holds 1 January, as in a spreadsheet's WEEKNUM."""
    return let(lambda one: f"(dayofyear({one}) - dayofweek({one}) + 6) DIV 7 + 1", moment)


def workdays_before(moment: str) -> str:
    def spelt(day: str) -> str:
        monday = f"unix_date({day}) + 3 - weekday({day})"  # day 0 was a Thursday
        return f"({monday}) DIV 7 * 5 + least(weekday({day}), 5)"

    return let(spelt, f"CAST({moment} AS DATE)")


def in_utc(moment: str, zone: str) -> str:
    """Spark moves a time that the clocks skip, and takes the first of two that they show twice."""

    def local(utc: str) -> str:
        return f"convert_timezone('UTC', {literal(zone)}, {utc})"

    def spelt(one: str) -> str:
        first, next_day = f"convert_timezone({literal(zone)}, 'UTC', {one})", f"({one} + INTERVAL 1 DAY)"
        second = f"({one} - ({local(next_day)} - {next_day}))"
        is_clear = f"{local(first)} = {one} AND ({second} = {first} OR {local(second)} <> {one})"
        return f"CASE WHEN {is_zoned(moment)} THEN {one} WHEN {is_clear} THEN {first} END"

    return let(spelt, f"CAST({moment} AS TIMESTAMP_NTZ)")
