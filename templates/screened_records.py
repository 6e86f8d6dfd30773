"""ParquetParser and APIReader with a quarantine. No record of theirs is malformed, so one reading is enough."""

from __future__ import annotations

from typing import Any
from urllib.parse import urlsplit

import polars as pl

from support.columns import col, cols
from support.run import RUN
from support.screening import PLACE, REASON, Screen, TableReader
from support.writing import SPELT_OUT, with_plain_cells

SOURCE = "\0source"


def screened_records(read: TableReader) -> TableReader:
    def screened(*inputs: object, **options: Any) -> pl.LazyFrame:
        screen, source = Screen(options), options.get("source_column", SOURCE)
        if "url" in options:
            table = read(*inputs, **screen.unconverted())
            file = pl.lit(RUN.hidden(urlsplit(options["url"]).hostname or ""))
        else:
            table, file = read(*inputs, **screen.unconverted() | {"source_column": source}), col(source)
        names = [name for name in table.collect_schema() if name != source]

        def origins_of(bad: pl.LazyFrame) -> pl.LazyFrame:
            rows = table.with_row_index(PLACE).with_columns(file.alias(SOURCE))
            number = (pl.col(PLACE) - pl.col(PLACE).min().over(SOURCE) + 1).cast(pl.Int64)
            found = with_plain_cells(rows.with_columns(number.alias("\0line")).join(bad, PLACE), SPELT_OUT)
            return found.select(REASON, file=SOURCE, line="\0line", text=pl.struct(cols(names)).struct.json_encode())

        return screen.sifted(table, origins_of).drop(SOURCE, strict=False)

    return screened
