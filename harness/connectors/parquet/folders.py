"""A folder of partitions as one table, which the witness search and `sample` write again with other rows."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path

import polars as pl

from support.columns import cols, kind_of
from support.parquet_files import ParquetFile, parquet_files, parquet_tables
from support.partitions import PARTITION_NOTE, partition_folder, partition_texts


def folder_rows(pattern: str) -> pl.DataFrame:
    return pl.concat([table for _, table in parquet_tables(pattern)], how="diagonal_relaxed").collect()


def by_file(like: ParquetFile, rows: pl.DataFrame) -> Iterator[tuple[str, pl.DataFrame]]:
    """Each partition of the rows, under a name that differs from that of `like` only in its values."""
    *folders, base = like.name.split("/")
    groups = rows.partition_by(list(like.keys), as_dict=True)
    if not groups:
        yield like.name, rows
    for key, group in groups.items():
        named = {column: partition_folder(column, value) for column, value in zip(like.keys, key, strict=True)}
        yield "/".join([*(named.get(next(iter(partition_texts([one])), ""), one) for one in folders), base]), group


def write_partition(path: Path, like: ParquetFile, rows: pl.DataFrame) -> None:
    note = {"columns": rows.columns, "types": {column: kind_of(rows.schema[column]) for column in like.keys}}
    stored = [column for column in rows.columns if column in like.schema or column not in like.keys]
    path.parent.mkdir(parents=True, exist_ok=True)
    rows.select(cols(stored)).write_parquet(path, metadata={PARTITION_NOTE: json.dumps(note)})


def replace_folder(pattern: str, rows: pl.DataFrame) -> None:
    files = parquet_files(pattern, None)
    for file in files:
        Path(file.name).unlink()
    like = next(file for file in files if file.keys)
    for name, group in by_file(like, rows):
        write_partition(Path(name), like, group)
