from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import polars as pl

from parquet_parser import parquet_table
from sampling.table import Drafts, Record, Row, Table, new_file
from support.files import input_files
from support.run import fetch

SLICE_ROWS = 100_000


def without_choices(dtype: Any) -> Any:
    """An enum's type lists all of its values."""
    if isinstance(dtype, pl.Struct):
        return pl.Struct({field.name: without_choices(field.dtype) for field in dtype.fields})
    if isinstance(dtype, pl.List | pl.Array):
        return pl.List(without_choices(dtype.inner))
    return pl.String if isinstance(dtype, pl.Enum | pl.Categorical) else dtype


class ParquetTable(Table):
    def read(self, address: str | None) -> Iterator[Row]:
        for part, (name, path) in enumerate(input_files(self.path, None).items()):
            table = parquet_table(path)
            schema = {column: without_choices(dtype) for column, dtype in table.collect_schema().items()}
            self.parts.append((name, schema))
            self.columns |= dict.fromkeys(schema)
            for start in range(0, fetch(table.select(pl.len())).item(), SLICE_ROWS):
                for record in fetch(table.slice(start, SLICE_ROWS)).iter_rows(named=True):
                    yield part, record

    def write_part(self, part: tuple[str, dict[str, Any]], records: list[Record], drafts: Drafts) -> None:
        name, schema = part
        pl.DataFrame(records, schema=schema).write_parquet(new_file(name))


TABLE = ParquetTable
