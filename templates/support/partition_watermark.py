"""A folder of Parquet partitions as the target of an incremental load."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

import polars as pl

from support.files import StagedFile, located
from support.folder_lock import lock_folder
from support.parquet_files import parquet_tables
from support.partitions import data_files, partition_texts
from support.run import RUN
from support.watermark import Position, largest_in, position_of


def largest_staged(file: StagedFile, column: str) -> object:
    return largest_in(pl.scan_parquet(file.path, glob=False, hive_partitioning=False), column)


def oldest_first(folder: str, column: str) -> None:
    """Then a run that is killed has left out only partitions that reach past the watermark, and the next writes them."""
    place = located(folder)

    def rank(file: StagedFile) -> tuple[bool, Position]:
        keys = partition_texts(list(file.target.relative_to(place).parts[:-1]))
        largest = keys[column] if column in keys else largest_staged(file, column)
        return (False, 0) if largest is None else (True, position_of(largest, column))

    def is_removal(action: Callable[[], None]) -> bool:
        return isinstance(action, partial) and action.args[0].startswith(f"{folder.rstrip('/')}/")

    files = [one for (kind, path), one in RUN.resources.items() if kind == "file" and Path(path).is_relative_to(place)]
    moved = [*(file.publish for file in sorted(files, key=rank)), *filter(is_removal, RUN.renames)]
    RUN.last += moved
    late = set(moved)
    RUN.renames[:] = [action for action in RUN.renames if action not in late]


def partition_watermark(folder: str, column: str) -> object:
    lock_folder(folder)
    RUN.preparations.append(partial(oldest_first, folder, column))
    inputs = dict(RUN.inputs)
    found = [largest_in(rows, column) for _, rows in (parquet_tables(folder) if data_files(folder) else ())]
    # These files are no inputs of the plan, which may replace them.
    RUN.inputs = inputs
    return max((position_of(one, column) for one in found if one is not None), default=None)
