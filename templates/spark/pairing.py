"""Spark's own join, made to keep the order of the rows and to let their checks see them all."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from pyspark.sql.functions import expr

from spark.run import settle
from spark.sql import ref
from spark.table import Key, Rows, hidden_name


def equal_keys(keys: Mapping[str, str]) -> str:
    return " AND ".join(f"{ref(one)} = {ref(other)}" for one, other in keys.items()) or "true"


def paired(left: Rows, right: Rows, condition: str, how: str) -> Rows:
    """
    Of two tables that share no name. In a semi join, the condition has an equality for each column of the right table.

    Spark may skip the rows that a join would drop, so checks ride only on a left table of which it keeps every row.
    """
    right = settle(right)
    if how in ("right", "cross"):
        left = settle(left)
    if left.unproven and how in ("inner", "semi"):
        mark = hidden_name()
        partners = replace(right, frame=right.frame.distinct(), order=()) if how == "semi" else right
        rows = paired(left, partners.set({mark: "true"}), condition, "left").where(ref(mark))
        rows = replace(rows, unique=left.unique).drop(*partners.frame.columns) if how == "semi" else rows
        return rows.drop(mark)
    if how == "full" and (left.order or right.order):
        # The right's unmatched rows come last, even after a left row whose place is given by blanks.
        mark = hidden_name()
        left = replace(left.set({mark: "true"}), order=[Key(mark), *left.order])
    is_filter = how in ("semi", "anti")
    first, second = (right, left) if how == "right" else (left, right)
    rows = replace(
        left.with_other(right, left.frame.join(right.frame, expr(condition), how)),
        order=[*first.order, *(() if is_filter else second.order)],
        proofs=left.unproven,
        unique=left.unique if is_filter else None,
        is_shuffled=True,
    )
    # A later filter could otherwise turn it into an inner join.
    return rows.where("true") if rows.unproven else rows
