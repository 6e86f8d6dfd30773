"""The one time at which a run started, and times that are given to it."""

from __future__ import annotations

import os
from datetime import UTC, datetime

import polars as pl

from support.errors import PipelineError, shown

STARTED = datetime.now(UTC)


def given_moment(text: str) -> datetime:
    """In UTC, and not marked so. A time with no offset is taken to be in it."""
    moment = datetime.fromisoformat(text)
    return moment.astimezone(UTC).replace(tzinfo=None) if moment.tzinfo else moment


def start_time() -> datetime:
    given = os.environ.get("PLANGATE_NOW")
    try:
        return given_moment(given).replace(tzinfo=UTC) if given else STARTED
    except ValueError, OverflowError:
        raise PipelineError(f"PLANGATE_NOW must be a time such as 2025-03-04T06:00:00Z, not {shown(given)}.") from None


def run_start() -> pl.Expr:
    return pl.lit(start_time(), pl.Datetime("us", "UTC"))
