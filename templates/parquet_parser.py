from __future__ import annotations

import polars as pl

from support.convert import Formats, as_declared
from support.files import input_files
from support.foreign import in_plan_types
from support.union import stack


def parquet_parser(
    written: str | None = None,
    *,
    file_path: str,
    columns: dict[str, str] | None = None,
    format: Formats = None,
    source_column: str | None = None,
    allow_missing: bool = False,
) -> pl.LazyFrame:
    files = input_files(file_path, written)
    tables = [
        (name, in_plan_types(pl.scan_parquet(path, glob=False, hive_partitioning=False)))
        for name, path in files.items()
    ]
    return as_declared(stack(tables, source_column, allow_missing), columns or {}, format)
