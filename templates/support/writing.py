"""Tables as text."""

from __future__ import annotations

import sys

import polars as pl

from support.cell_text import NO_INFINITY, text_of
from support.checks import Check, require
from support.columns import col, infinities, kind_of
from support.run import RUN, fetch

# What neither CSV nor JSON has a spelling of its own for.
SPELT_OUT = ("datetime", "time", "duration", "other")


def with_plain_cells(table: pl.LazyFrame, kinds: tuple[str, ...] = (*SPELT_OUT, "list")) -> pl.LazyFrame:
    """Columns of these types become text, spelt the same in every kind of file."""
    schema = table.collect_schema()
    if "list" in kinds:
        table = without_infinity(table, only_nested=True)
    return table.with_columns(
        text_of(col(name), dtype).alias(name) for name, dtype in schema.items() if kind_of(dtype) in kinds
    )


def csv_blank(table: pl.LazyFrame) -> str:
    """A blank in the only column would be an empty line, which readers skip."""
    return '""' if len(table.collect_schema()) == 1 else ""


def without_infinity(table: pl.LazyFrame, *, only_nested: bool = False) -> pl.LazyFrame:
    """Polars would write infinity as null in JSON, which is also how a list is spelt in a cell."""
    checks = [
        Check(test, col(name), name, NO_INFINITY)
        for name, dtype in table.collect_schema().items()
        if dtype.is_nested() or not only_nested
        for test in infinities(col(name), dtype)
    ]
    return require(table, *checks)


def print_table(table: pl.LazyFrame) -> None:
    text = fetch(with_plain_cells(table)).write_csv(null_value=csv_blank(table))
    # A terminal may have a line of progress to clear.
    print("\x1b[K" * sys.stderr.isatty(), end="", file=sys.stderr, flush=True)
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode())
    sys.stdout.buffer.flush()


def show(table: pl.LazyFrame) -> None:
    """Prints the final table of a plan that writes nothing."""
    print_table(table)
    if RUN.gate:
        RUN.gate.shown = fetch(table)  # now, while any scratch files are there
