"""What an LTP plan's loops need of a table."""

from __future__ import annotations

from pyspark.sql.functions import lit

from spark.convert import Columns, as_declared
from spark.rows import one_row
from spark.table import Rows


def no_rows(columns: Columns, like: object = None) -> Rows:
    """An empty table with the columns of `like`, and these."""
    schema = like.schema if isinstance(like, Rows) else {}
    empty = one_row().frame.limit(0).select(*(lit(None).cast(dtype).alias(name) for name, dtype in schema.items()))
    return as_declared(Rows(empty).set(dict.fromkeys(columns, "NULL")), columns)
