"""What steps read and write, for the report. A step that knows its number of rows for certain adds that itself."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from spark.table import Rows
from support.counting import place_of
from support.run import STEP, tally


def reading(node: Callable[..., Rows]) -> Callable[..., Rows]:
    """Rows are not counted on their way, since Spark may read them twice for a sort, or in part for a limit."""

    def read(*inputs: object, **parameters: object) -> Rows:
        tally(action="read", place=place_of(parameters, f"the query {STEP.get().name}"))
        table, facts = node(*inputs, **parameters), STEP.get().facts
        # The reader has counted its files' rows, of which an incremental load takes only some.
        if "bound" in facts and "quarantined" not in facts:
            facts.pop("rows", None)
        return table

    return read


def writing[Result](node: Callable[..., Result]) -> Callable[..., Result]:
    def write(*inputs: Any, **parameters: object) -> Result:
        tally(action="wrote", place=place_of(parameters, "the result"))
        return node(*inputs, **parameters)

    return write
