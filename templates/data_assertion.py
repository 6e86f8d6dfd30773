from __future__ import annotations

import polars as pl

from support.columns import cols
from support.convert import convert
from support.errors import PipelineError, counted
from support.functions.conditional import fn_is_blank
from support.logic import compare, is_in
from support.operands import as_test
from support.run import fetch, settle
from support.values import Constant, Formula, Scope, Value, derive, lit


def asserted(value: Value, broken: Value, problem: str) -> Value:
    return derive(value.expr, value, broken).unless(broken.expr, value, problem)


def together(row: Scope, names: list[str]) -> Value:
    """Several columns as one value, for a message."""
    if len(names) == 1:
        return row[names[0]]
    texts = [convert(row[name], "str").expr.fill_null("") for name in names]
    return Value(pl.concat_str(texts or [pl.lit("")], separator=", "), ", ".join(names))


class NoRows(Scope):
    """An empty table has no row to break a rule, but it still has aggregates."""

    def __init__(self, table: pl.LazyFrame) -> None:
        super().__init__(table)
        self.totals = pl.DataFrame(height=1)

    def per_group(self, expr: pl.Expr) -> pl.Expr:
        held = super().per_group(expr)
        if (total := self.look(expr)).len() == 1:
            self.totals = self.totals.hstack([total.alias(held.meta.output_name())])
        return held

    def add_part(self, name: str, expr: pl.Expr) -> None:
        super().add_part(name, expr)
        if self.is_total(expr):
            self.totals = self.totals.with_columns(expr.alias(name))

    def is_total(self, expr: pl.Expr) -> bool:
        return set() < set(expr.meta.root_names()) <= set(self.totals.columns)

    def breaks(self, test: pl.Expr) -> bool:
        """Whether the test, or a part that `and` joins to it, is about aggregates alone and is false."""
        if self.is_total(test):
            return not self.totals.select(test).item()
        parts = test.meta.pop()[::-1]
        joined = (pl.all_horizontal(parts), parts[0] & parts[-1], parts[0].fill_null(False)) if parts else ()
        return any(map(test.meta.eq, joined)) and any(map(self.breaks, parts))


def data_assertion(
    table: pl.LazyFrame,
    *,
    unique: list[str] | None = None,
    not_blank: list[str] | None = None,
    range: dict[str, dict[str, Constant]] | None = None,
    allowed: dict[str, list[Constant]] | None = None,
    condition: Formula | None = None,
    min_rows: int = 0,
    max_rows: int | None = None,
) -> pl.LazyFrame:
    table = settle(table)
    height = fetch(table.select(pl.len())).item()
    if height < min_rows or (max_rows is not None and height > max_rows):
        bound = f"at least {min_rows:,}" if height < min_rows else f"at most {max_rows:,}"
        raise PipelineError(f"the table has {counted(height, 'row')}, and must have {bound}.")
    with (Scope if height else NoRows)(table) as row:
        rules = [asserted(row[name], fn_is_blank(row[name]), "but must not be blank.") for name in not_blank or ()]
        if unique:
            rules.append(
                asserted(
                    together(row, unique),
                    derive(~pl.struct(cols(unique)).is_first_distinct()),
                    "more than once, but must be unique.",
                )
            )
        for name, bounds in (range or {}).items():
            for bound, limit in bounds.items():
                sign, side = ("<", "below") if bound == "min" else (">", "above")
                rules.append(
                    asserted(
                        row[name], compare(row[name], sign, lit(limit)), f"which is {side} the {bound} of {limit}."
                    )
                )
        for name, values in (allowed or {}).items():
            known = is_in(row[name], *map(lit, values))
            rules.append(
                asserted(row[name], derive(~known.expr & row[name].expr.is_not_null(), known), "which is not allowed.")
            )
        if condition:
            test = as_test(condition(row))
            if isinstance(row, NoRows) and row.breaks(test.expr):
                raise PipelineError("the condition does not hold for a table with no rows, whose count() is 0.")
            names = [name for name in row.origins(test.expr) if name in row.columns]
            rules.append(
                asserted(
                    together(row, names or list(row.columns)[:1]),
                    derive(~test.expr, test),
                    "for which the condition does not hold.",
                )
            )
        if height:
            row.verify(*rules)
    return table
