from __future__ import annotations

from typing import Any

import polars as pl

from data_filter import data_filter
from support.columns import require_distinct, schema_with
from support.convert import cast_columns


def data_transformer(table: pl.LazyFrame, *, operations: list[dict[str, Any]] | None = None) -> pl.LazyFrame:
    for operation in operations or ():
        if new_names := operation.get("rename"):
            require_distinct(new_names.get(name, name) for name in schema_with(table, new_names))
            table = table.rename(new_names)
        if "filter" in operation:
            table = data_filter(table, condition=operation["filter"])
        table = cast_columns(table, operation.get("cast", {}))
    return table
