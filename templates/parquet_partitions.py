"""ParquetExporter with `partition_by`. A partition is one file, so it is replaced in one move."""

from __future__ import annotations

import json
import shutil
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import polars as pl

from parquet_exporter import as_carried
from support.columns import cols, kind_of, schema_with
from support.errors import PipelineError, shown
from support.files import Given, StagedFile, located, staged
from support.parquet_files import PARTITION_READERS
from support.partitions import PARTITION_NOTE, folder_files, partition_folder, partition_texts
from support.parts import remove_once_published
from support.run import RUN

PARTITION_FILE = "data.parquet"
MOST_PARTITIONS = 10_000
LONGEST_FOLDER_NAME = 255

type PartitionKey = tuple[Any, ...]


def partition_types(table: Any, columns: Sequence[str]) -> dict[str, str]:
    schema = schema_with(table, columns)
    if len(schema) == len(columns):
        raise PipelineError("`partition_by` names every column, which leaves none for the files.")
    types = {column: kind_of(schema[column]) for column in columns}
    for column, kind in types.items():
        if kind not in (*PARTITION_READERS, "blank"):
            raise PipelineError(
                f"column {shown(column)} is of type {kind}, which cannot name a partition. Cast it first."
            )
    return types


def stored_partitions(folder: str, types: dict[str, str]) -> dict[PartitionKey, dict[str, str]]:
    """The files that are there, with their marks, by partition. Another tool may spell a value in another way."""

    def value(kind: str, text: str | None) -> object:
        try:
            return text if text is None else PARTITION_READERS[kind](text)
        except ValueError, KeyError, ArithmeticError:
            return text

    found: dict[PartitionKey, dict[str, str]] = {}
    for name, (folders, mark) in folder_files(folder).items():
        texts = partition_texts(folders)
        if list(texts) != list(types) or len(folders) != len(types):
            raise PipelineError(
                f"{shown(name)} is not in a partition by {', '.join(types)}, so its rows could come twice. "
                "Write to an empty folder, or remove the old files."
            )
        inside = "/".join([*folders, name.rpartition("/")[2]])
        found.setdefault(tuple(map(value, types.values(), texts.values())), {})[inside] = mark
    return found


def limit_partitions(count: int) -> None:
    if count > MOST_PARTITIONS:
        raise PipelineError(f"one run writes at most {MOST_PARTITIONS:,} partitions. Choose a coarser `partition_by`.")


def split_by_partition(table: pl.LazyFrame, note: dict[str, Any]) -> dict[PartitionKey, list[Path]]:
    """In one pass over the rows, into scratch files."""
    scratch = RUN.scratch_file()
    pieces: dict[PartitionKey, list[Path]] = {}

    def next_piece(request: Any) -> Path:
        of_key = pieces.setdefault(request.partition_keys.row(0), [])
        limit_partitions(len(pieces))
        of_key.append(scratch / f"{id(of_key)}-{len(of_key)}")
        return of_key[-1]

    target = pl.PartitionBy(
        scratch,
        key=cols(note["types"]),
        include_key=False,
        file_path_provider=next_piece,
        approximate_bytes_per_file=None,
    )
    table.sink_parquet(target, metadata={PARTITION_NOTE: json.dumps(note)}, mkdir=True, engine="streaming")
    return pieces


class PartitionedFolder:
    def __init__(self, table: Any, output_path: str, partition_by: Sequence[str]) -> None:
        if located(output_path).is_file():
            raise PipelineError(f"{shown(output_path)} is a file, and `partition_by` writes a folder.")
        self.path, self.is_given = output_path.rstrip("/"), isinstance(output_path, Given)
        self.types = partition_types(table, partition_by)
        self.stored = stored_partitions(self.path, self.types)
        self.note = {"columns": list(schema_with(table, ())), "types": self.types}

    def stage(self, keys: Iterable[PartitionKey]) -> Iterator[tuple[PartitionKey, StagedFile, dict[str, str]]]:
        """Each partition's file, with the other files there that it replaces."""
        # In ascending order, so that a run that is killed leaves no gap below the largest value in the folder.
        for key in sorted(keys, key=lambda key: [(value is not None, value) for value in key]):
            folders = list(map(partition_folder, self.types, key))
            if len(longest := max(folders, key=len)) > LONGEST_FOLDER_NAME:
                raise PipelineError(f"the partition {shown(longest)} has too long a name for a folder.")
            inside = "/".join([*folders, PARTITION_FILE])
            others = {name: mark for name, mark in self.stored.get(key, {}).items() if name != inside}
            file = staged((Given if self.is_given else str)(f"{self.path}/{inside}"), "parquet")
            for name in others:
                remove_once_published(f"{self.path}/{name}")
            yield key, file, others


def parquet_partitions(table: pl.LazyFrame, *, output_path: str, partition_by: Sequence[str]) -> str:
    folder = PartitionedFolder(table, output_path, partition_by)
    pieces = split_by_partition(as_carried(table), folder.note)
    for key, file, others in folder.stage(pieces):
        if others or len(pieces[key]) > 1:
            metadata = {PARTITION_NOTE: json.dumps(folder.note | {"replaces": others})}
            pl.scan_parquet(pieces[key], glob=False, hive_partitioning=False).sink_parquet(file.path, metadata=metadata)
        else:
            shutil.copyfile(pieces[key][0], file.path)
        for piece in pieces[key]:
            piece.unlink()
    return output_path
