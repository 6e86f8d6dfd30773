"""Counts the rows that fail, says so, and stops where they are too many."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

import polars as pl

from support.errors import PipelineError, counted
from support.run import RUN, STEP, fetch, settle, tally

# A quiet night may bring an incremental load a few new rows, all bad. More than this are a fault of the source.
FEW_NEW_ROWS = 9


def account_for(
    action: str, rows: int, failed: int, reasons: Mapping[str, int], most_share: float | None, *, is_incremental: bool
) -> None:
    """`reasons` has the number of rows for each. None of them holds a cell."""
    if most_share is not None and not 0 <= most_share <= 1:
        raise PipelineError(f"`max_failed_share` must be between 0 and 1, not {most_share}.")
    share = f"{failed:,} of {counted(rows, 'row')}"
    why = "; ".join(f"{reason} ({counted(count, 'row')})" for reason, count in reasons.items() if count)
    tally(rows=rows, **{"warned" if action == "warn" else "quarantined": failed})
    if failed and most_share is not None and failed / rows > float(most_share):
        raise PipelineError(f"{share} failed, which is more than the `max_failed_share` of {most_share}: {why}.")
    if action == "quarantine" and most_share is None and failed == rows > (FEW_NEW_ROWS if is_incremental else 0):
        raise PipelineError(
            f"{share} failed, which leaves none: {why}. To go on with no rows, set `max_failed_share` to 1."
        )
    if failed and action == "warn":
        RUN.say(f"Warning in step {STEP.get().name!r}: {share} failed: {why}.")
    elif failed:
        RUN.say(f"Step {STEP.get().name!r} quarantined {share}: {why}.")


def flag_counts(table: pl.LazyFrame, flags: Mapping[str, str]) -> tuple[pl.LazyFrame, tuple[int, ...]]:
    """The table to go on with, and the numbers of all its rows, of those with any flag, and of those with each."""
    table = settle(table)
    counts = table.select(pl.len(), pl.any_horizontal(*flags).sum().alias("failed"), pl.col(*flags).sum())
    return table, fetch(counts).row(0)


def tallied(
    table: Any, flags: Mapping[str, str], action: str, most_share: float | None = None, *, is_incremental: bool = False
) -> Any:
    """`flags` has the reason that each of these columns stands for."""
    table, (rows, failed, *each) = flag_counts(table, flags)
    reasons = dict(zip(flags.values(), each, strict=True))
    if action != "warn of table":
        account_for(action, rows, failed, reasons, most_share, is_incremental=is_incremental)
    elif failed:
        why = "; ".join(reason for reason, count in reasons.items() if count)
        RUN.say(f"Warning in step {STEP.get().name!r}: the table failed: {why}.")
    return table


def set_aside(table: pl.LazyFrame, write: Callable[[pl.LazyFrame], object]) -> pl.LazyFrame:
    """The table, once some of its rows have been written."""
    table = settle(table)
    write(table)
    return table
