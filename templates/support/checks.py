"""Checks that ride in the pass which reads the rows. Only when one fails are the rows read again, to name the first."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

import polars as pl

from support.errors import PipelineError, counted, shown
from support.run import STEP, Proof, fetch

FAILED = "\0failed"
CULPRIT = "\0culprit"


class Check(NamedTuple):
    """The run stops at the first row where `failed` holds, and names that row's `culprit`."""

    failed: pl.Expr
    culprit: pl.Expr
    subject: str
    problem: str | Callable[[Any], str]

    def name_culprit(self, table: pl.LazyFrame, ordered: bool) -> None:
        rows = table.with_columns(self.culprit.alias(CULPRIT), self.failed.alias(FAILED)).filter(FAILED).select(CULPRIT)
        for (value,) in fetch((rows if ordered else rows.sort(CULPRIT)).head(1)).rows():
            raise complaint(self.subject, value, self.problem if isinstance(self.problem, str) else self.problem(value))


class Overflow(NamedTuple):
    """Polars stops by itself where decimals overflow. This only finds the row afterwards, by halving the table."""

    result: pl.Expr
    culprit: pl.Expr
    subject: str

    @property
    def failed(self) -> pl.Expr:
        """Never true. It has Polars work out every row's result, even one that no later step uses."""
        return self.result != self.result

    def name_culprit(self, table: pl.LazyFrame, ordered: bool) -> None:
        def overflows(rows: int) -> bool:
            with suppress(pl.exceptions.ComputeError):
                return table.head(rows).select(self.result).collect(engine="in-memory") is None
            return True

        height = fetch(table.select(pl.len())).item()
        if overflows(height):
            row = table.slice(bisect_left(range(1, height + 1), True, key=overflows), 1).select(self.culprit)
            raise complaint(self.subject, fetch(row).item(), "for which the result overflows a decimal.")


def complaint(subject: str, culprit: object, problem: str) -> PipelineError:
    if isinstance(culprit, dict):
        culprit = ", ".join("" if part is None else str(part) for part in culprit.values())
    value = f"column {shown(subject)} has the value" if subject else "the plan has the value"
    return PipelineError(f"{value} {shown(culprit)}, {problem}")


def require(table: pl.LazyFrame, *checks: Any, ordered: bool = True, counts_from: int = 0) -> pl.LazyFrame:
    """The table, which stops whatever reads it at a row that fails a check. No later filter can get in before that."""

    def watch(rows: pl.DataFrame) -> pl.DataFrame:
        proof.has_passed = proof.has_passed is not False and not rows[FAILED].any()
        if not proof.has_passed:
            raise pl.exceptions.ComputeError("a row fails a check.")
        return rows

    def explain() -> None:
        try:
            for check in checks:
                check.name_culprit(table, ordered)
        except PipelineError as error:
            with suppress(pl.exceptions.PolarsError):
                counts = flagged.select(pl.col(FAILED).sum(), pl.len())
                failed, rows = fetch(counts).row(0) if counts_from else (0, 0)
                if 0 < counts_from <= failed:
                    error.args = (f"{error} {failed:,} of {counted(rows, 'row')} failed.",)
            raise

    if not checks:
        return table
    proof = Proof(explain, None)
    STEP.get().proofs.append(proof)
    flagged = table.with_columns(pl.any_horizontal(check.failed for check in checks).fill_null(False).alias(FAILED))
    watched = flagged.map_batches(
        watch, predicate_pushdown=False, projection_pushdown=True, validate_output_schema=False, streamable=True
    )
    # The filter drops nothing. Without it, Polars would leave the flag out as unused.
    return watched.filter(~pl.col(FAILED)).drop(FAILED)
