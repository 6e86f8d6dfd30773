from __future__ import annotations

import polars as pl

from support.files import plain_name, staged
from support.run import fetch
from support.writing import SPELT_OUT, with_plain_cells, without_infinity


def json_exporter(table: pl.LazyFrame, *, output_path: str) -> str:
    table = with_plain_cells(without_infinity(table), SPELT_OUT)
    with staged(output_path, "json").path.open("r+b") as file:  # "wb" would start a flush to disk
        if plain_name(output_path).endswith((".jsonl", ".ndjson")):
            table.sink_ndjson(file, engine="streaming")
        else:
            fetch(table).write_json(file)
            file.write(b"\n")
    return output_path
