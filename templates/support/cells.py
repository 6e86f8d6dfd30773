"""A column on its way into a stored table, with the checks that storing it changes nothing."""

from __future__ import annotations

from typing import NamedTuple

import polars as pl

from support.casts import conversion_of
from support.cell_text import text_of
from support.checks import Check
from support.columns import kind_of


class Cells(NamedTuple):
    table: pl.LazyFrame
    subject: str
    expr: pl.Expr
    dtype: pl.DataType
    checks: tuple[Check, ...] = ()

    @property
    def kind(self) -> str:
        return kind_of(self.dtype)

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
