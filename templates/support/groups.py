"""Expressions that give one row per group."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import polars as pl

from support.columns import cols, require_distinct
from support.errors import PipelineError, shown
from support.run import settle
from support.values import Scope, Value, enforce


class GroupScope(Scope):
    """Aggregates are gathered while the expressions are built, and then computed in one pass."""

    def __init__(self, table: pl.LazyFrame, keys: Sequence[str] | None) -> None:
        super().__init__(table, keys)
        self.totals: dict[str, pl.Expr] = {}
        self.afterwards: list[pl.Expr] = []

    def per_group(self, expr: pl.Expr) -> pl.Expr:
        name = self.hide(expr)
        self.totals[name] = expr
        return pl.col(name)

    def add_part(self, name: str, expr: pl.Expr) -> None:
        """A part made of only keys and constants may be wanted both inside an aggregate and outside."""
        if not any(one in self.totals for one in self.parts[name]):
            super().add_part(name, expr)
        else:
            self.require_grouped(expr)
        if all(one in self.totals or one in self.keys for one in self.parts[name]):
            self.afterwards.append(expr.alias(name))

    def require_grouped(self, expr: pl.Expr) -> None:
        for name in self.origins(expr):
            if name not in self.totals and name not in self.keys:
                raise PipelineError(f"column {shown(name)} is neither in `group_by` nor inside an aggregate.")

    def groups(self) -> pl.LazyFrame:
        if self.keys:
            groups = self.table.group_by(cols(self.keys)).agg(**self.totals).sort(cols(self.keys), nulls_last=True)
        else:
            groups = self.table.select(**self.totals)
        for part in self.afterwards:
            groups = groups.with_columns(part)
        return groups

    def rows(self, about: pl.Expr) -> pl.LazyFrame:
        is_about_groups = any(name in self.totals for name in self.origins(about))
        return settle(self.groups()) if is_about_groups else super().rows(about)

    def summary(self, values: Mapping[str, Value]) -> pl.LazyFrame:
        require_distinct([*self.keys, *values], "Give the aggregate another name under `aggregates`.")
        for value in values.values():
            self.require_grouped(value.expr)
        groups = enforce(self.groups(), [check for value in values.values() for check in value.checks])
        return groups.select(*cols(self.keys), *(value.expr.alias(name) for name, value in values.items()))
