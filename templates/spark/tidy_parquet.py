"""ParquetParser with `blanks` or `trim`."""

from __future__ import annotations

from typing import Any

from pyspark.sql.types import DataType

from spark.columns import kind_of
from spark.foreign import in_plan_types
from spark.parquet_parser import parquet_parser
from spark.sql import literal, ref
from spark.table import Rows
from spark.tidying import tidied_text
from support.columns import NUMERIC
from support.tidying import Tidying, plain_options


def tidied_stored(tidying: Tidying, name: str, dtype: DataType) -> str:
    cells, kind = ref(name), kind_of(dtype)
    if kind == "str":
        return tidied_text(tidying, name, cells)
    # As a float, a long whole number would equal its neighbours.
    numbers = [one for one in tidying.blanks_of(name).numbers if isinstance(one, int) or kind != "int"]
    if kind not in NUMERIC or not numbers:
        return cells
    exact = cells if kind == "int" else f"CAST({cells} AS DOUBLE)"
    return f"if({exact} IN ({', '.join(map(literal, sorted(numbers)))}), NULL, {cells})"


def tidy_parquet(written: str | None = None, **options: Any) -> Rows:
    tidying = Tidying(options)

    def tidied(found: Rows, clocks: list[str]) -> Rows:
        rows = in_plan_types(found, clocks)
        own = {name: dtype for name, dtype in rows.schema.items() if name != options.get("source_column")}
        return rows.set({name: tidied_stored(tidying, name, dtype) for name, dtype in own.items()})

    table = parquet_parser(written, taken=tidied, **plain_options(options))
    tidying.require_columns(table.schema)
    return table
