from __future__ import annotations

import polars as pl

from support.files import staged


def parquet_exporter(table: pl.LazyFrame, *, output_path: str) -> str:
    with staged(output_path, "parquet").path.open("r+b") as file:  # "wb" would start a flush to disk
        table.sink_parquet(file, engine="streaming")
    return output_path
