"""A column on its way into a stored table, with the checks that storing it changes nothing."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

import polars as pl

from support.casts import conversion_of
from support.cell_text import text_of
from support.checks import Check, require
from support.columns import col, kind_of
from support.stored_rows import computed_once


class Cells(NamedTuple):
    table: pl.LazyFrame
    subject: str
    expr: pl.Expr
    dtype: pl.DataType
    checks: tuple[Check, ...] = ()

    @property
    def kind(self) -> str:
        return kind_of(self.dtype)

    @property
    def is_binary(self) -> bool:
        return self.dtype == pl.Binary

    def matches(self, pattern: str) -> pl.Expr:
        return self.expr.str.contains(pattern)

    def is_longer_than(self, letters: int) -> pl.Expr:
        return self.expr.str.len_chars() > letters

    def is_finer_than(self, digits: int) -> pl.Expr:
        """Whether a datetime has more digits after the second."""
        return self.expr.dt.nanosecond().mod(10 ** (9 - digits)) != 0

    def as_hex(self, prefix: str) -> Cells:
        return self.becoming(prefix + self.expr.bin.encode("hex"))

    def becoming(self, expr: pl.Expr) -> Cells:
        return self._replace(expr=expr, dtype=self.table.select(expr).collect_schema().dtypes()[0])

    def unless(self, failed: pl.Expr, culprit: Cells, problem: str) -> Cells:
        return self._replace(checks=(*self.checks, Check(failed, culprit.expr, self.subject, problem)))

    def cast(self, type_name: str) -> Cells:
        conversion = conversion_of(type_name)
        if conversion.takes(self.dtype):
            return self
        if self.kind == "blank":
            return self.becoming(self.expr.cast(conversion.dtype))
        result = self.becoming(conversion.convert(self.table, self.expr, self.dtype, self.subject))
        is_lost = result.expr.is_null() & conversion.is_filled(text_of(self.expr, self.dtype))
        return result._replace(checks=(*self.checks, Check(is_lost, self.expr, self.subject, conversion.problem)))


def cells_of(rows: pl.LazyFrame, name: str, dtype: pl.DataType) -> Cells:
    return Cells(rows, name, col(name), dtype)


def with_cells(rows: pl.LazyFrame, values: Mapping[str, Cells], *, on_disk: bool = False) -> pl.LazyFrame:
    """The rows with these columns, once all have passed their checks."""
    checks = [check for value in values.values() for check in value.checks]
    rows = require(rows, *checks).with_columns(value.expr.alias(name) for name, value in values.items())
    return computed_once(rows, on_disk=on_disk) if checks else rows
