from __future__ import annotations

import polars as pl

from support.columns import col
from support.files import staged
from support.foreign import carried_durations
from support.partition_watermark import partition_watermark


def as_carried(table: pl.LazyFrame) -> pl.LazyFrame:
    carried = [name for name in carried_durations() if table.collect_schema().get(name) == pl.Duration("ns")]
    return table.with_columns(col(name).dt.cast_time_unit("us") for name in carried)


def parquet_exporter(table: pl.LazyFrame, *, output_path: str) -> str:
    table = as_carried(table)
    with staged(output_path, "parquet").path.open("r+b") as file:  # "wb" would start a flush to disk
        table.sink_parquet(file, engine="streaming")
    return output_path


def parquet_exporter_watermark(column: str, *, output_path: str) -> object:
    return partition_watermark(output_path, column)
