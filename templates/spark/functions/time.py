"""Times of day and durations as microseconds, and back. Spark itself would raise where they do not fit."""

from __future__ import annotations

from spark.let import let
from support.functions.time import CALENDAR, DAY, HOUR


def whole_between(number: str, lowest: int, highest: int) -> str:
    return let(lambda one: f"if({one} BETWEEN {lowest} AND {highest}, try_cast({one} AS BIGINT), NULL)", number)


def time_of(microseconds: str) -> str:
    """Blank outside the day."""
    return f"time_from_micros({whole_between(microseconds, 0, DAY - 1)})"


def duration_of(microseconds: str) -> str:
    """Blank where it does not fit."""
    return f"(INTERVAL '0 0:0:0.000001' DAY TO SECOND * {whole_between(microseconds, 1 - 2**63, 2**63 - 1)})"


def datetime_of(microseconds: str) -> str:
    """Blank outside the calendar."""
    return f"CAST(timestamp_micros({whole_between(microseconds, CALENDAR[0], CALENDAR[1] - 1)}) AS TIMESTAMP_NTZ)"


def duration_microseconds(duration: str) -> str:
    return f"CAST(CAST({duration} AS DECIMAL(19, 6)) * 1000000 AS BIGINT)"


def clock_text(microseconds: str, pattern: str) -> str:
    """With no fraction of a second, or three digits of it, or six."""
    return f"regexp_replace(date_format(timestamp_micros({microseconds}), '{pattern}.SSSSSS'), '(?:[.]000)?000$', '')"


def time_text(time: str) -> str:
    return clock_text(f"time_to_micros({time})", "HH:mm:ss")


def duration_text(duration: str) -> str:
    """The hours go on past 24, as in 37:30:00."""

    def spelt(size: str) -> str:
        hours = f"format_string('%02d', abs({size} DIV {HOUR}))"
        return f"concat(if({size} < 0, '-', ''), {hours}, {clock_text(f'abs({size} % {HOUR})', ':mm:ss')})"

    return let(spelt, duration_microseconds(duration))
