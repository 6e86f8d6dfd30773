from __future__ import annotations

import polars as pl

from support.columns import col
from support.files import staged
from support.foreign import carried_durations


def parquet_exporter(table: pl.LazyFrame, *, output_path: str) -> str:
    carried = [name for name in carried_durations() if table.collect_schema().get(name) == pl.Duration("ns")]
    table = table.with_columns(col(name).dt.cast_time_unit("us") for name in carried)
    with staged(output_path, "parquet").path.open("r+b") as file:  # "wb" would start a flush to disk
        table.sink_parquet(file, engine="streaming")
    return output_path
