"""Checks that ride in the pass which reads the rows. Only when one fails are the rows read again, to name the first."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from pyspark.errors import ArithmeticException
from pyspark.sql import Row
from pyspark.sql.types import DataType, DecimalType

from spark.sql import ref
from spark.table import OPAQUE, Key, Rows, hidden_name
from support.checks import complaint
from support.errors import PipelineError, counted, shown
from support.run import STEP, Proof


class Check(NamedTuple):
    """The run stops at the first row where `failed` holds, and names that row's `culprit`."""

    failed: str
    culprit: str
    subject: str
    problem: str | Callable[[Any], str]

    def name_culprit(self, table: Rows, ordered: bool) -> None:
        name = hidden_name()
        rows = replace(table, proofs=()).where(self.failed).set({name: self.culprit})
        first = (rows if ordered else replace(rows, order=[Key(name)])).limit(1)
        for (cell,) in first.frame.select(name).collect():
            value = cell.asDict() if isinstance(cell, Row) else cell
            raise complaint(self.subject, value, self.problem if isinstance(self.problem, str) else self.problem(value))


class Overflow(NamedTuple):
    """Spark stops by itself where decimals overflow. It does not say in which row, so this names only the column."""

    result: str
    culprit: str
    subject: str

    @property
    def failed(self) -> str:
        """Never true. It has Spark work out every row's result, even one that no later step uses."""
        return f"({self.result}) != if({OPAQUE} >= 0, {self.result}, NULL)"

    def name_culprit(self, table: Rows, ordered: bool) -> None:
        try:
            table.frame.selectExpr(f"max({self.result})").collect()
        except ArithmeticException:
            culprit = f"column {shown(self.subject)}" if self.subject else "the plan"
            raise PipelineError(f"{culprit} has a value for which the result overflows a decimal.") from None


def is_narrow(dtype: DataType | None) -> bool:
    return isinstance(dtype, DecimalType) and dtype.precision < 38


def require(table: Rows, *checks: Any, ordered: bool = True, counts_from: int = 0) -> Rows:
    """The table, which stops whatever reads it at a row that fails a check."""
    # A product or a sum has all the digits that it can need, unless those are more than Spark's 38.
    types = {ref(name): dtype for name, dtype in table.schema.items()}
    checks = tuple(one for one in checks if not (isinstance(one, Overflow) and is_narrow(types.get(one.result))))
    if not checks:
        return table
    failed = " OR ".join(f"({check.failed})" for check in checks)

    def explain() -> None:
        try:
            for check in checks:
                check.name_culprit(table, ordered)
        except PipelineError as error:
            failures, height = table.ask(f"count_if({failed})", "count(*)") if counts_from else (0, 0)
            if 0 < counts_from <= failures:
                error.args = (f"{error} {failures:,} of {counted(height, 'row')} failed.",)
            raise

    proof = Proof(explain, None)
    STEP.get().proofs.append(proof)
    # Spark would otherwise copy a result's formula into the filter, and work it out again there.
    results = {one.result for one in checks if isinstance(one, Overflow)}
    held = {name: f"if({OPAQUE} >= 0, {ref(name)}, NULL)" for name in table.names if ref(name) in results}
    frame = (table.set(held) if held else table).frame.where(
        f"if({failed}, raise_error('a row fails a check'), {OPAQUE}) >= 0"
    )
    return replace(table, frame=frame, proofs=[*table.unproven, proof], size=table.size + 1)
