"""A value as it is written to a file."""

from __future__ import annotations

import polars as pl

from support.columns import CLOCKS, infinities, kind_of
from support.functions.time import duration_text, time_text

NO_INFINITY = "and JSON cannot hold infinity. Filter it out or replace it first."


def has_infinity(lists: pl.Expr) -> pl.Expr:
    def test(cells: pl.Series) -> pl.Series:
        found = pl.any_horizontal(pl.first().is_null() & False, *infinities(pl.first(), cells.dtype))
        return cells.to_frame().select(found).to_series()

    return lists.map_batches(test, pl.Boolean, is_elementwise=True)


def json_text(cells: pl.Expr) -> pl.Expr:
    return pl.when(cells.is_not_null()).then(pl.struct(v=cells).struct.json_encode().str.slice(5).str.head(-1))


def text_of(cells: pl.Expr, dtype: pl.DataType) -> pl.Expr:
    if isinstance(dtype, pl.Datetime):
        return cells.dt.to_string("%Y-%m-%dT%H:%M:%S%.fZ" if dtype.time_zone else "%Y-%m-%d %H:%M:%S%.f")
    if kind_of(dtype) in CLOCKS:
        return time_text(cells) if dtype == pl.Time else duration_text(cells)
    if dtype == pl.List(pl.Duration("us")):
        return json_text(cells.list.eval(duration_text(pl.element())))
    if dtype.is_nested():
        return json_text(cells)
    if isinstance(dtype, pl.Binary):
        return cells.bin.encode("hex")
    return cells.dt.to_string("iso") if isinstance(dtype, pl.Duration) else cells.cast(pl.String)
