"""Counts the rows that fail."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from spark.run import settle
from spark.sql import ref
from spark.table import Rows


def flag_counts(table: Rows, flags: Mapping[str, str]) -> tuple[Rows, tuple[int, ...]]:
    tests = [ref(flag) for flag in flags]
    return table, table.ask("count(*)", *(f"count_if({test})" for test in [" OR ".join(tests), *tests]))


def set_aside(table: Rows, write: Callable[[Rows], object]) -> Rows:
    """The table, once some of its rows have been written."""
    write(table)
    return settle(table)
