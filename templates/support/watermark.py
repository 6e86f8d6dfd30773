"""Where an incremental load starts: at the largest value that its target holds, so that no state is kept.

A writer can be a target if its template has `NAME_watermark(column, **place)`. That function keeps other runs out until
this one ends, moves the target's own publishing to `RUN.last`, and gives the column's largest value or None.
"""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from datetime import date, datetime, timedelta
from decimal import Decimal

import polars as pl

from support.clock import given_moment
from support.columns import col
from support.errors import PipelineError, shown
from support.run import Lineage, fetch, named

# A whole number, or a time in UTC that is not marked so.
Position = int | datetime


def position_of(value: object, subject: str) -> Position:
    if isinstance(value, int | float | Decimal):
        return math.floor(value)
    try:
        text = value.isoformat() if isinstance(value, date) else str(value).strip()
        return int(text) if re.fullmatch(r"-?[0-9]+", text) else given_moment(text)
    except ValueError, OverflowError:
        raise PipelineError(
            f"{subject} is {shown(value)}, which is neither a whole number nor a time such as 2025-03-04T06:00:00Z."
        ) from None


def largest_in(rows: pl.LazyFrame | None, column: str) -> object:
    if rows is None or column not in rows.collect_schema():
        return None
    return fetch(rows.select(col(column).max())).item()


def looked_back(watermark: Position, amount: int, unit: str | None) -> Position:
    if amount and isinstance(watermark, int) != (unit is None):
        raise PipelineError("`look_back` takes a plain number for numbers, and a span such as `2 days` for times.")
    if isinstance(watermark, int):
        return watermark - amount
    return watermark - min(timedelta(**{f"{unit or 'day'}s": amount}), watermark - datetime.min)


def earliest_first(*positions: Position | None) -> list[Position]:
    given = [one for one in positions if one is not None]
    if len({type(one) for one in given}) > 1:
        raise PipelineError(f"a load cannot go by both a number and a time: {' and '.join(map(str, given))}.")
    return sorted(given)


def lower_bound(
    source: str,
    read_watermark: Callable[[], object],
    *,
    look_back: int = 0,
    unit: str | None = None,
    start: object = None,
    backfill: str = "",
) -> Position | None:
    """None stands for all rows. A backfill never starts after the watermark, since that would leave a gap for good."""
    with named(Lineage(source, [])):
        first = None if start is None else position_of(start, "`start`")
        since = None if backfill in ("", "all") else position_of(backfill, "the start of the backfill")
        largest = read_watermark()
        if largest in (None, "") or backfill == "all":
            return first if since is None else since
        watermark = looked_back(position_of(largest, "the target's largest value"), look_back, unit)
        return earliest_first(earliest_first(watermark, first)[-1], since)[0]
