"""What an expression is made of: Polars expressions that know their type and when they would go wrong."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from datetime import date
from functools import cached_property
from typing import NamedTuple, Self

import polars as pl

from support.columns import DTYPES, col, cols, kind_of, require_columns
from support.errors import PipelineError, shown
from support.run import fetch, settle

Constant = str | int | float | bool | date | None
Formula = Callable[["Scope"], "Value"]
SCOPE: ContextVar[Scope] = ContextVar("scope")
CONSTANT_KINDS = {str: "str", int: "int", float: "float", bool: "bool", type(None): "blank"}
DEEPEST_UNHELD = 2
MOST_EXPRESSION_PARTS = 120


class Check(NamedTuple):
    """The run stops at the first row where `failed` holds, and names that row's `culprit`."""

    failed: pl.Expr
    culprit: pl.Expr
    subject: str
    problem: str


class Value:
    def __init__(
        self, expr: pl.Expr, subject: str, checks: Sequence[Check] = (), constant: Constant = None, depth: int = 0
    ) -> None:
        self.expr = expr
        self.subject = subject
        self.checks = tuple(checks)
        self.constant = constant
        self.depth = depth

    @cached_property
    def dtype(self) -> pl.DataType:
        return SCOPE.get().dtype(self.expr)

    @property
    def kind(self) -> str:
        return kind_of(self.dtype)

    def unless(self, failed: pl.Expr, culprit: Value, problem: str) -> Value:
        check = Check(failed, culprit.expr, culprit.subject, problem)
        return Value(self.expr, self.subject, (*self.checks, check), self.constant, self.depth)

    def only_where(self, applies: pl.Expr) -> Value:
        """The same value in a branch: it can only go wrong on the rows that take the branch."""
        checks = [check._replace(failed=check.failed & applies) for check in self.checks]
        return Value(self.expr, self.subject, checks, self.constant, self.depth)


def lit(constant: Constant) -> Value:
    return Value(pl.lit(constant, DTYPES.get(CONSTANT_KINDS.get(type(constant), ""))), "", constant=constant)


def is_sprawling(expr: pl.Expr) -> bool:
    pending = [expr]
    for _ in range(MOST_EXPRESSION_PARTS):
        pending += pending.pop().meta.pop()
        if not pending:
            return False
    return True


def derive(expr: pl.Expr, *sources: Value) -> Value:
    """Many operations repeat an operand, so a long formula would grow exponentially if its parts were not held."""
    subject = next((source.subject for source in sources if source.subject), "")
    checks = {id(check): check for source in sources for check in source.checks}
    depth = 1 + max((source.depth for source in sources), default=0)
    # Depth comes first, so that a cast of each column of a wide table stays one pass.
    if depth > DEEPEST_UNHELD and is_sprawling(expr):
        expr, depth = SCOPE.get().shorten(expr), 0
    return Value(expr, subject, list(checks.values()), depth=depth)


def complaint(subject: str, culprit: object, problem: str) -> PipelineError:
    value = f"column {shown(subject)} has the value" if subject else "the plan has the value"
    return PipelineError(f"{value} {shown(culprit)}, {problem}")


def enforce(table: pl.LazyFrame, checks: Sequence[Check]) -> pl.LazyFrame:
    """The table, once every row has passed every check."""
    if not checks:
        return table
    table = settle(table)
    verdicts = fetch(table.select(check.failed.any().alias(str(index)) for index, check in enumerate(checks)))
    for check, has_failed in zip(checks, verdicts.row(0), strict=True):
        if has_failed:
            first = table.select(culprit=check.culprit, failed=check.failed).filter("failed").head(1)
            raise complaint(check.subject, fetch(first).row(0)[0], check.problem)
    return table


class Scope:
    """The table that expressions are about, with the groups that aggregates and window functions keep to."""

    def __init__(self, table: pl.LazyFrame, keys: Sequence[str] | None = None) -> None:
        self.table = table
        self.columns = dict(table.collect_schema())
        self.hidden: dict[str, pl.DataType] = {}
        self.parts: dict[str, list[str]] = {}
        self.keys = list(keys or ())
        require_columns(self.columns, self.keys)

    def __enter__(self) -> Self:
        self.token = SCOPE.set(self)
        return self

    def __exit__(self, *_: object) -> None:
        SCOPE.reset(self.token)

    def __getitem__(self, name: str) -> Value:
        require_columns(self.columns, [name])
        value = Value(col(name), name)
        value.dtype = self.columns[name]
        return value

    def dtype(self, expr: pl.Expr) -> pl.DataType:
        # Only the columns in use, so that the cost does not grow with the table's width.
        names = self.columns if expr.meta.has_multiple_outputs() else expr.meta.root_names()
        schema = {name: self.hidden.get(name) or self.columns[name] for name in names}
        return pl.LazyFrame(schema=schema).select(expr).collect_schema().dtypes()[0]

    def rows(self, _about: pl.Expr) -> pl.LazyFrame:
        """The rows that an expression is about, for functions that must look at the data first."""
        self.table = settle(self.table)
        return self.table

    def look(self, expr: pl.Expr) -> pl.Series:
        return fetch(self.rows(expr).select(expr)).to_series()

    def verify(self, *values: Value) -> None:
        self.table = enforce(self.table, [check for value in values for check in value.checks])

    def hide(self, expr: pl.Expr) -> str:
        name = f"\0{len(self.hidden)}"
        self.hidden[name] = self.dtype(expr)
        return name

    def hold(self, expr: pl.Expr) -> pl.Expr:
        """Computes an expression once, as a column that the step's result will not have."""
        name = self.hide(expr)
        self.table = self.table.with_columns(expr.alias(name))
        return pl.col(name)

    def origins(self, expr: pl.Expr) -> list[str]:
        """The columns that an expression is made of, with a held part standing for its own."""
        return list(dict.fromkeys(one for name in expr.meta.root_names() for one in self.parts.get(name, [name])))

    def shorten(self, expr: pl.Expr) -> pl.Expr:
        """A column that stands for a part of a formula."""
        name = self.hide(expr)
        self.parts[name] = self.origins(expr)
        self.add_part(name, expr)
        return pl.col(name)

    def add_part(self, name: str, expr: pl.Expr) -> None:
        self.table = self.table.with_columns(expr.alias(name))

    def per_row(self, value: Value) -> Value:
        """The checked input of an aggregate. A constant is repeated, so that sum(1) counts."""
        self.verify(value)
        return Value(value.expr if value.expr.meta.root_names() else self.hold(value.expr), value.subject)

    def per_group(self, expr: pl.Expr) -> pl.Expr:
        return self.hold(expr.over(cols(self.keys)) if self.keys else expr)

    def assign(self, values: Mapping[str, Value]) -> None:
        self.verify(*values.values())
        self.columns.update({name: value.dtype for name, value in values.items()})
        self.table = self.table.with_columns(value.expr.alias(name) for name, value in values.items())

    def result(self) -> pl.LazyFrame:
        return self.table.drop(self.hidden) if self.hidden else self.table
