"""Counts the rows that steps read and write, for the report. No row is read for that alone."""

from __future__ import annotations

import re
import threading
from collections.abc import Callable, Mapping
from typing import Any

import polars as pl

from support.run import RUN, STEP, fetch, tally

NUMBER, END = "\0number", "\0end"
COUNTING = threading.Lock()


def with_count(table: pl.LazyFrame) -> pl.LazyFrame:
    """For a reader. Memory and Parquet know their height, unless rows are dropped or checked on the way."""
    height = table.select(pl.len())
    plan = height.explain()
    if not re.search("FILTER|SELECTION|OPAQUE|EXPLODE|JOIN|SORT|UNIQUE|(Csv|Json) SCAN", plan):
        tally(rows=fetch(height).item())
        return table
    # Numbering would keep later filters from skipping parts of the file, as only a check may.
    return table if re.search("(Parquet|PYTHON) SCAN", plan) and "OPAQUE" not in plan else numbered(table)


def numbered(table: pl.LazyFrame) -> pl.LazyFrame:
    """A mark follows the last row. Its number is the count however often it is read, and a limit never comes to it."""
    facts = STEP.get().facts

    def watch(rows: pl.DataFrame) -> pl.DataFrame:
        if rows.height:
            RUN.report.doing = f"{rows[NUMBER][-1]:,} rows of step {facts['step']!r}"
            if rows[END][-1]:
                facts["rows"] = rows[NUMBER][-1]
        return rows

    marked = pl.concat([table.with_columns(pl.lit(False).alias(END)), pl.LazyFrame({END: [True]})], how="diagonal")
    watched = marked.with_row_index(NUMBER).map_batches(
        watch, projection_pushdown=True, validate_output_schema=False, streamable=True
    )
    return watched.filter(~pl.col(END) & (pl.col(NUMBER) >= 0)).drop(END, NUMBER)


def passing(table: pl.LazyFrame) -> pl.LazyFrame:
    """For a writer, which comes to the last row. Without a mark, far fewer rows wait in Polars' buffers."""
    facts = STEP.get().facts
    facts["rows"] = 0

    def watch(numbers: pl.Series) -> pl.Series:
        with COUNTING:
            facts["rows"] = max(facts["rows"], numbers[-1] if numbers.len() else 0)
        RUN.report.doing = f"{facts['rows']:,} rows into step {facts['step']!r}"
        return numbers.is_not_null()

    is_seen = pl.col(NUMBER).map_batches(watch, pl.Boolean, is_elementwise=True)
    return table.with_row_index(NUMBER, 1).filter(is_seen).drop(NUMBER)


def place_of(parameters: Mapping[str, Any], otherwise: str) -> str:
    """An address goes without its user and its query, which may hold a key."""
    if "table_name" in parameters:
        return f"the table {parameters['table_name']}"
    place = next((parameters[key] for key in ("file_path", "output_path", "url") if key in parameters), otherwise)
    return re.sub(
        r"^(https?://)(?:[^/]*@)?([^?#]*).*", r"\1\2", RUN.hidden(str(place)), flags=re.DOTALL | re.IGNORECASE
    )


def reading(node: Callable[..., pl.LazyFrame]) -> Callable[..., pl.LazyFrame]:
    def read(*inputs: object, **parameters: object) -> pl.LazyFrame:
        tally(action="read", place=place_of(parameters, f"the query {STEP.get().name}"))
        table = node(*inputs, **parameters)
        return table if RUN.gate or "rows" in STEP.get().facts else with_count(table)

    return read


def writing[Result](node: Callable[..., Result]) -> Callable[..., Result]:
    def write(*inputs: Any, **parameters: object) -> Result:
        tally(action="wrote", place=place_of(parameters, "the result"))
        # A database's rows are settled, and counted then.
        if inputs and isinstance(inputs[0], pl.LazyFrame) and not RUN.gate and "table_name" not in parameters:
            inputs = ((with_count if id(inputs[0]) in RUN.settled else passing)(inputs[0]), *inputs[1:])
        return node(*inputs, **parameters)

    return write
