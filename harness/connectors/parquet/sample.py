from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import polars as pl

from connectors.parquet.folders import by_file, write_partition
from sampling.table import Drafts, Record, Row, Table, new_file
from support.parquet_files import ParquetFile, parquet_files, parquet_tables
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
        files = {file.name: file for file in parquet_files(self.path, None)}
        for part, (name, table) in enumerate(parquet_tables(self.path, apart=True)):
            schema = {column: without_choices(dtype) for column, dtype in table.collect_schema().items()}
            self.parts.append((files[name], schema))
            self.columns |= dict.fromkeys(schema)
            for start in range(0, fetch(table.select(pl.len())).item(), SLICE_ROWS):
                for record in fetch(table.slice(start, SLICE_ROWS)).iter_rows(named=True):
                    yield part, record

    def write_part(self, part: tuple[ParquetFile, dict[str, Any]], records: list[Record], drafts: Drafts) -> None:
        """A partition's folder is named anew from its rows, whose values may have been masked."""
        file, schema = part
        rows = pl.DataFrame(records, schema=schema)
        if not file.keys:
            rows.write_parquet(new_file(file.name))
            return
        # With no row, the real folder's name would give a value away.
        for name, group in by_file(file, rows if records else rows.clear(1)):
            self.draft(drafts, name, (file, list[pl.DataFrame]()))[1].append(group.head(len(records)))

    @staticmethod
    def finish(path: Path, draft: tuple[ParquetFile, list[pl.DataFrame]]) -> None:
        write_partition(path, draft[0], pl.concat(draft[1], how="diagonal_relaxed"))


TABLE = ParquetTable
