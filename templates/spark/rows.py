"""Small helpers of the printed steps, about a table's rows as a whole."""

from __future__ import annotations

from collections.abc import Callable

from spark.run import settle
from spark.session import session
from spark.table import Key, Rows, hidden_name
from support.rows import refuse_height


def one_row() -> Rows:
    name = hidden_name()
    return Rows(session().range(1, numPartitions=1).toDF(name), [Key(name)])


def require_height(table: Rows, least: int = 0, most: int | None = None) -> Rows:
    refuse_height(table.ask("count(*)")[0], least, most)
    return table


def verified(table: Rows, derived: Callable[[Rows], Rows]) -> Rows:
    """The table, once another that is made of it has passed its checks."""
    settle(derived(table))
    return settle(table)
