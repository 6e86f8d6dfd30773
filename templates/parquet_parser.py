from __future__ import annotations

from collections.abc import Callable

import polars as pl

from support.columns import CLOCKS
from support.convert import NO_COLUMNS, Columns, as_declared, declared_text
from support.foreign import in_plan_types
from support.infer import refuse_unclear_commas
from support.parquet_files import parquet_tables
from support.union import stack


def parquet_parser(
    written: str | None = None,
    *,
    file_path: str,
    columns: Columns = NO_COLUMNS,
    sampled: Columns = NO_COLUMNS,
    source_column: str | None = None,
    allow_missing: bool = False,
    taken: Callable[[pl.LazyFrame, list[str]], pl.LazyFrame] = in_plan_types,
) -> pl.LazyFrame:
    tables, declared = [], {**columns, **sampled}
    for name, found in parquet_tables(file_path, written, apart=bool(source_column)):
        table = taken(found, [one for one in declared if declared[one].kind in CLOCKS])
        texts = {one: declared[one] for one in declared_text(declared) if one in table.collect_schema()}
        tables.append((name, as_declared(table, texts)))
    refuse_unclear_commas(tables, declared)
    return as_declared(stack(tables, source_column, allow_missing), declared)
