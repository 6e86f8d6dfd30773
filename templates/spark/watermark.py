"""The largest value that a load's target holds."""

from __future__ import annotations

from pyspark.sql.types import TimestampType

from spark.sql import ref
from spark.table import Rows


def largest_in(rows: Rows | None, column: str) -> object:
    if rows is None or column not in rows.schema:
        return None
    largest = f"max({ref(column)})"
    # PySpark would give a time with a zone in this machine's own, unmarked.
    return rows.ask(f"CAST({largest} AS TIMESTAMP_NTZ)" if rows.schema[column] == TimestampType() else largest)[0]
