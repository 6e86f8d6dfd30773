from __future__ import annotations

import polars as pl

from support.files import staged
from support.writing import write_csv


def csv_exporter(table: pl.LazyFrame, *, output_path: str, delimiter: str = ",", bom: bool = False) -> str:
    write_csv(table, staged(output_path).path, delimiter, bom)
    return output_path
