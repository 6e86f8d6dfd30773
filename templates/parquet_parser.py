from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

import polars as pl

from support.columns import CLOCKS, col
from support.convert import NO_COLUMNS, Columns, as_declared, declared_text
from support.files import input_files
from support.foreign import in_plan_types
from support.infer import refuse_unclear_commas
from support.run import fetch
from support.union import stack

# What Polars makes of an INT96 time, as Spark and Hive write them, before 1677 or after 2262.
OUT_OF_RANGE = 2**63 - 1


def parquet_table(path: Path) -> pl.LazyFrame:
    table = pl.scan_parquet(path, glob=False, hive_partitioning=False)
    schema = table.collect_schema()
    far = {name: col(name).to_physical() == OUT_OF_RANGE for name in schema if schema[name] == pl.Datetime("ns")}
    if not far or not fetch(table.select(pl.any_horizontal(far.values()).any())).item():
        return table
    in_plan_types(table.select(pl.when(~test).then(col(name)) for name, test in far.items()))  # refuses nanoseconds
    coarse = {**schema, **dict.fromkeys(far, pl.Datetime("us"))}
    return pl.scan_parquet(path, glob=False, hive_partitioning=False, schema=coarse)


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
    for name, path in input_files(file_path, written).items():
        table = taken(parquet_table(path), [one for one in declared if declared[one].kind in CLOCKS])
        texts = {one: declared[one] for one in declared_text(declared) if one in table.collect_schema()}
        tables.append((name, as_declared(table, texts)))
    refuse_unclear_commas(tables, declared)
    return as_declared(stack(tables, source_column, allow_missing), declared)
