"""A column on its way into a stored table, with the checks that storing it changes nothing."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from pyspark.sql.types import BinaryType, DataType

from spark.cell_text import text_of
from spark.checks import Check, require
from spark.columns import kind_of
from spark.run import settle
from spark.sql import literal, ref
from spark.table import Rows
from support.casts import conversion_of


class Cells(NamedTuple):
    table: Rows
    subject: str
    expr: str
    dtype: DataType
    checks: tuple[Check, ...] = ()

    @property
    def kind(self) -> str:
        return kind_of(self.dtype)

    @property
    def is_binary(self) -> bool:
        return isinstance(self.dtype, BinaryType)

    def matches(self, pattern: str) -> str:
        return f"({self.expr} RLIKE {literal(f'(?U){pattern}')})"

    def is_longer_than(self, letters: int) -> str:
        return f"length({self.expr}) > {letters}"

    def is_finer_than(self, digits: int) -> str:
        """Whether a datetime has more digits after the second."""
        return f"unix_micros(CAST({self.expr} AS TIMESTAMP)) % {10 ** (6 - digits)} != 0"

    def as_hex(self, prefix: str) -> Cells:
        return self.becoming(f"concat({literal(prefix)}, hex({self.expr}))")

    def becoming(self, expr: str) -> Cells:
        return self._replace(expr=f"({expr})", dtype=self.table.frame.selectExpr(expr).schema[0].dataType)

    def unless(self, failed: str, culprit: Cells, problem: str) -> Cells:
        return self._replace(checks=(*self.checks, Check(failed, culprit.expr, self.subject, problem)))

    def cast(self, type_name: str) -> Cells:
        conversion: Any = conversion_of(type_name)
        if conversion.takes(self.dtype):
            return self
        if self.kind == "blank":
            return self.becoming(literal(None, conversion.dtype.simpleString()))
        result = self.becoming(conversion.convert(self.table, self.expr, self.dtype, self.subject))
        is_lost = f"{result.expr} IS NULL AND {conversion.is_filled(text_of(self.expr, self.dtype))}"
        return result._replace(checks=(*self.checks, Check(is_lost, self.expr, self.subject, conversion.problem)))


def cells_of(rows: Rows, name: str, dtype: DataType) -> Cells:
    return Cells(rows, name, ref(name), dtype)


def with_cells(rows: Rows, values: Mapping[str, Cells], *, on_disk: bool = False) -> Rows:
    """The rows with these columns, once all have passed their checks."""
    checks = [check for value in values.values() for check in value.checks]
    return settle(require(rows, *checks).set({name: value.expr for name, value in values.items()}))
