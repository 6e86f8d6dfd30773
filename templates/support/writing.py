"""Tables as text."""

from __future__ import annotations

import sys

import polars as pl

from support.columns import col, kind_of
from support.convert import text_of
from support.run import RUN, fetch
from support.values import Check, enforce


def with_plain_cells(table: pl.LazyFrame, kinds: tuple[str, ...] = ("datetime", "list", "other")) -> pl.LazyFrame:
    """Columns of these types become text, spelt the same in every kind of file."""
    schema = table.collect_schema()
    return table.with_columns(
        text_of(col(name), dtype).alias(name) for name, dtype in schema.items() if kind_of(dtype) in kinds
    )


def csv_blank(table: pl.LazyFrame) -> str:
    """A blank in the only column would be an empty line, which readers skip."""
    return '""' if len(table.collect_schema()) == 1 else ""


def infinities(cells: pl.Expr, dtype: object) -> list[pl.Expr]:
    if isinstance(dtype, pl.List):
        return [cells.list.eval(test).list.any() for test in infinities(pl.element(), dtype.inner)]
    if isinstance(dtype, pl.Struct):
        return [test for index, one in enumerate(dtype.fields) for test in infinities(cells.struct[index], one.dtype)]
    return [cells.is_infinite()] if dtype in (pl.Float32, pl.Float64) else []


def without_infinity(table: pl.LazyFrame) -> pl.LazyFrame:
    """For JSON, where Polars would write infinity as null."""
    checks = [
        Check(test, col(name), name, "and JSON cannot hold infinity. Filter it out or replace it first.")
        for name, dtype in table.collect_schema().items()
        for test in infinities(col(name), dtype)
    ]
    return enforce(table, checks)


def print_table(table: pl.LazyFrame) -> None:
    sys.stdout.flush()
    sys.stdout.buffer.write(fetch(with_plain_cells(table)).write_csv(null_value=csv_blank(table)).encode())
    sys.stdout.buffer.flush()


def show(table: pl.LazyFrame) -> None:
    """Prints the final table of a plan that writes nothing."""
    print_table(table)
    if RUN.gate:
        RUN.gate.shown = table
