from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import polars as pl

from sampling.table import Drafts, Record, Row, Table, new_file
from support.columns import cols, kind_of
from support.parquet_files import ParquetFile, parquet_files, parquet_tables
from support.partitions import PARTITION_NOTE, partition_folder, partition_texts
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
        *folders, base = file.name.split("/")
        groups = rows.partition_by(list(file.keys), as_dict=True) or {(None,) * len(file.keys): rows}
        note = {"columns": list(schema), "types": {column: kind_of(schema[column]) for column in file.keys}}
        for key, group in groups.items():
            named = {column: partition_folder(column, value) for column, value in zip(file.keys, key, strict=True)}
            name = "/".join([*(named.get(next(iter(partition_texts([one])), ""), one) for one in folders), base])
            self.draft(drafts, name, (note, list[pl.DataFrame]()))[1].append(group.select(cols(file.schema)))

    @staticmethod
    def finish(path: Path, draft: tuple[dict[str, Any], list[pl.DataFrame]]) -> None:
        note, groups = draft
        pl.concat(groups, how="diagonal_relaxed").write_parquet(path, metadata={PARTITION_NOTE: json.dumps(note)})


TABLE = ParquetTable
