"""Tables as text."""

from __future__ import annotations

import sys
from pathlib import Path

import polars as pl

from support.columns import col, kind_of
from support.convert import text_of
from support.run import RUN, fetch


def with_plain_cells(table: pl.LazyFrame, kinds: tuple[str, ...] = ("datetime", "list", "other")) -> pl.LazyFrame:
    """Columns of these types become text, spelt the same in every kind of file."""
    schema = table.collect_schema()
    return table.with_columns(
        text_of(col(name), dtype).alias(name) for name, dtype in schema.items() if kind_of(dtype) in kinds
    )


def csv_blank(table: pl.LazyFrame) -> str:
    """A blank in the only column would be an empty line, which readers skip."""
    return '""' if len(table.collect_schema()) == 1 else ""


def write_csv(table: pl.LazyFrame, path: Path, delimiter: str = ",", bom: bool = False) -> None:
    with path.open("wb") as file:
        with_plain_cells(table).sink_csv(
            file, separator=delimiter, include_bom=bom, null_value=csv_blank(table), engine="streaming"
        )


def print_table(table: pl.LazyFrame) -> None:
    sys.stdout.flush()
    sys.stdout.buffer.write(fetch(with_plain_cells(table)).write_csv(null_value=csv_blank(table)).encode())
    sys.stdout.buffer.flush()


def show(table: pl.LazyFrame) -> None:
    """Prints the final table of a plan that writes nothing."""
    print_table(table)
    if RUN.gate:
        RUN.gate.shown = table
