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

    def per_group(self, expr: pl.Expr) -> pl.Expr:
        name = self.hide(expr)
        self.totals[name] = expr
        return pl.col(name)

    def groups(self) -> pl.LazyFrame:
        if not self.keys:
            return self.table.select(**self.totals)
        return self.table.group_by(cols(self.keys)).agg(**self.totals).sort(cols(self.keys), nulls_last=True)

    def rows(self, about: pl.Expr) -> pl.LazyFrame:
        is_about_groups = any(name in self.totals for name in about.meta.root_names())
        return settle(self.groups()) if is_about_groups else super().rows(about)

    def summary(self, values: Mapping[str, Value]) -> pl.LazyFrame:
        require_distinct([*self.keys, *values], "Give the aggregate another name under `aggregates`.")
        for value in values.values():
            for name in value.expr.meta.root_names():
                if name not in self.totals and name not in self.keys:
                    raise PipelineError(f"column {shown(name)} is neither in `group_by` nor inside an aggregate.")
        groups = enforce(self.groups(), [check for value in values.values() for check in value.checks])
        return groups.select(*cols(self.keys), *(value.expr.alias(name) for name, value in values.items()))
