from __future__ import annotations

import polars as pl

from support.run import RUN
from support.union import stack


def data_union(*tables: pl.LazyFrame, source_column: str | None = None, allow_missing: bool = False) -> pl.LazyFrame:
    return stack([(RUN.lineage[id(table)].name, table) for table in tables], source_column, allow_missing)
