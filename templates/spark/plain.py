"""Tables as the plain values of an LTP plan. A table that a plan uses as a list is brought to the driver."""

from __future__ import annotations

from typing import Any

from spark.python_values import table_of
from spark.table import Rows
from support.python_values import record_columns


def is_table(value: object) -> bool:
    return isinstance(value, Rows)


def table_records(table: Rows) -> list[dict[str, Any]]:
    rows = table.ordered().collect()
    table.seen()
    return [row.asDict(recursive=True) for row in rows]


def records_table(records: list[dict[str, Any]]) -> Rows:
    return table_of(record_columns(records))
