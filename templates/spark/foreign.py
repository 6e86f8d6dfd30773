"""Brings a table from elsewhere, such as Parquet, into the plan's types."""

from __future__ import annotations

from collections.abc import Collection

from pyspark.sql import types as T

from spark.cell_text import text_of
from spark.columns import kind_of
from spark.sql import ref
from spark.table import Rows
from support.columns import require_distinct


def plain_column(cells: str, name: str, dtype: T.DataType, is_timed: bool) -> list[tuple[str, str]]:
    if isinstance(dtype, T.StructType):
        fields = ((f"{cells}.{ref(field.name)}", f"{name}.{field.name}", field.dataType) for field in dtype)
        return [column for field in fields for column in plain_column(*field, False)]
    if isinstance(dtype, T.MapType):
        cells = f"map_entries({cells})"
    elif isinstance(dtype, T.IntegerType | T.ShortType | T.ByteType):
        cells = f"CAST({cells} AS BIGINT)"
    elif kind_of(dtype) == "float":
        # Through text, or 0.1 in 32 bits would become 0.10000000149.
        wide = f"CAST(CAST({cells} AS STRING) AS DOUBLE)" if isinstance(dtype, T.FloatType) else cells
        cells = f"nanvl({wide}, NULL)"
    elif kind_of(dtype) == "time" and not is_timed:
        cells = text_of(cells, dtype)
    return [(name, cells)]


def in_plan_types(table: Rows, timed: Collection[str] = ()) -> Rows:
    """Only the `timed` columns become the plan's times. Any other time of day is text."""
    schema = table.schema
    columns = [one for name, dtype in schema.items() for one in plain_column(ref(name), name, dtype, name in timed)]
    require_distinct(name for name, _ in columns)
    return table if columns == [(name, ref(name)) for name in schema] else table.project(dict(columns))
