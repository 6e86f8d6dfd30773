"""Times of day and durations as microseconds, and back. Polars itself would wrap round at midnight and at 2 ** 63."""

from __future__ import annotations

import polars as pl

SECOND = 1_000_000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR
# In microseconds from 1970, the years 1 to 9999.
CALENDAR = (-62_135_596_800 * SECOND, 253_402_300_800 * SECOND)


def time_of(microseconds: pl.Expr) -> pl.Expr:
    """Blank outside the day."""
    within = pl.when(microseconds.is_between(0, DAY, closed="left")).then(microseconds)
    return (within.cast(pl.Int64) * 1000).cast(pl.Time)


def duration_of(microseconds: pl.Expr) -> pl.Expr:
    """Blank where it does not fit."""
    whole = microseconds.cast(pl.Int64, strict=False)
    return pl.when(whole > -(2**63)).then(whole).cast(pl.Duration("us"))


def datetime_of(microseconds: pl.Expr) -> pl.Expr:
    """Blank outside the calendar."""
    within = pl.when(microseconds.is_between(*CALENDAR, closed="left")).then(microseconds)
    return within.cast(pl.Int64).cast(pl.Datetime("us"))


def time_text(time: pl.Expr) -> pl.Expr:
    return time.dt.to_string("%H:%M:%S%.f")


def duration_text(duration: pl.Expr) -> pl.Expr:
    """The hours go on past 24, as in 37:30:00."""
    signed = duration.cast(pl.Int64)
    sign, size = pl.when(signed < 0).then(pl.lit("-")).otherwise(pl.lit("")), signed.abs()
    rest = (size % HOUR * 1000).cast(pl.Time)
    return sign + (size // HOUR).cast(pl.String).str.zfill(2) + rest.dt.to_string(":%M:%S%.f")
