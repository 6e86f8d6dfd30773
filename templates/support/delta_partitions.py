"""The partitions of a Delta table that some rows fall in."""

from __future__ import annotations

from collections.abc import Sequence

import polars as pl

from support.checks import Check
from support.columns import col, cols, kind_of, schema_with
from support.database import AnyTable
from support.errors import PipelineError, shown
from support.run import fetch

BLANK_SPELLINGS = ("", "__HIVE_DEFAULT_PARTITION__")
LOST_IN_PARTITION = "which would be read back from a partition as a blank."


def delta_name(name: str) -> str:
    return "`" + name.replace("`", "``") + "`"


def require_partition_types(rows: AnyTable, names: Sequence[str]) -> None:
    schema = schema_with(rows, names)
    for name in names:
        if kind_of(schema[name]) not in ("str", "int", "date", "bool"):
            raise PipelineError(f"{shown(name)} cannot name partitions: only text, int, date and bool can.")
    if len(names) == len(schema):
        raise PipelineError("a Delta table needs a column that is not in `partition_by`.")


def partition_checks(rows: pl.LazyFrame, names: Sequence[str]) -> list[Check]:
    texts = [name for name in names if rows.collect_schema()[name] == pl.String]
    return [Check(col(name).is_in(BLANK_SPELLINGS), col(name), name, LOST_IN_PARTITION) for name in texts]


def partition_test(name: str, value: object) -> str:
    if value is None:
        return f"{delta_name(name)} IS NULL"
    literal = str(value) if isinstance(value, int) else "'" + str(value).replace("'", "''") + "'"
    return f"{delta_name(name)} = {literal}"


def any_test(tests: list[str]) -> str:
    """In halves, since the parser of a long chain would run out of stack."""
    half = len(tests) // 2
    return f"({any_test(tests[:half])} OR {any_test(tests[half:])})" if half else f"({tests[0]})"


def partitions_predicate(rows: pl.LazyFrame, names: Sequence[str]) -> str:
    found = fetch(rows.select(cols(names)).unique()).rows()
    return any_test([" AND ".join(map(partition_test, names, values)) for values in found])
