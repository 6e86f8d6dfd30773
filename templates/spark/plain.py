"""Tables as the plain values of an LTP plan. A table that a plan uses as a list is brought to the driver."""

from __future__ import annotations

from typing import Any

from spark.table import Rows


def is_table(value: object) -> bool:
    return isinstance(value, Rows)


def table_records(table: Rows) -> list[dict[str, Any]]:
    rows = table.ordered().collect()
    table.seen()
    return [row.asDict(recursive=True) for row in rows]
