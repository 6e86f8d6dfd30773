"""Executors write into a hidden folder beside an output. Its files are then staged and published as any others are."""

from __future__ import annotations

import glob
import os
import re
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from pyspark.sql import DataFrame, Observation
from pyspark.sql.functions import expr

from spark.paths import is_remote, spark_path
from spark.sql import ref
from spark.table import Key, Rows
from support.files import ABANDONED_SECONDS, StagedFile, located, stores_of
from support.run import RUN, STEP, tally


def staging_name(output_name: str) -> str:
    return f".{output_name[:100]}.{os.urandom(4).hex()}.staging"


class StagingFolder:
    """On a file system that the driver and the executors share."""

    def __init__(self, output_path: str) -> None:
        target = located(output_path)
        beside = next(parent for parent in target.parents if parent.exists())
        self.folder = beside / staging_name(target.name)
        self.url = spark_path(self.folder, escaped=False)
        RUN.cleanup.callback(shutil.rmtree, self.folder, ignore_errors=True)
        for other in beside.glob(f".{glob.escape(target.name[:100])}.????????.staging"):
            with suppress(OSError):
                if other.stat().st_mtime < time.time() - ABANDONED_SECONDS:
                    shutil.rmtree(other)

    def sizes(self) -> dict[str, int]:
        return {one.relative_to(self.folder).as_posix(): one.stat().st_size for one in self.folder.rglob("part-*")}

    @contextmanager
    def on_disk(self, name: str) -> Iterator[Path]:
        yield self.folder / name
        (self.folder / name).unlink()

    def hand_over(self, name: str, file: StagedFile) -> None:
        with suppress(PermissionError):  # the executors may run under another account
            shutil.copymode(file.path, self.folder / name)
        shutil.move(self.folder / name, file.path)


def staging_for(output_path: str) -> StagingFolder:
    staging: StagingFolder = (
        stores_of(output_path).staging(output_path) if is_remote(output_path) else StagingFolder(output_path)
    )
    return staging


def in_order(table: Rows, *, parts: bool) -> DataFrame:
    """With its hidden columns. One file is one task's work, which spares the pass that samples the rows for a sort."""
    if parts:
        return table.sorted_frame()
    return sorted_within(table.frame.repartition(1), table.order)


def sorted_within(frame: DataFrame, keys: Sequence[Key], first: str | None = None) -> DataFrame:
    """By `first` as Spark's writer wants its folders sorted, or it would sort again and lose the rest of the order."""
    order = [key.column() for key in keys]
    order = [expr(ref(first)).asc(), *order] if first else order
    return frame.sortWithinPartitions(*order) if order else frame


def write_files(
    staging: StagingFolder, frame: DataFrame, format: str, *, folders_by: str | None = None
) -> dict[str, int]:
    """The files' sizes, in the order of the rows. Spark counts each task of a job's last stage once, however often it runs."""
    seen = Observation() if STEP.get().facts.get("action") == "wrote" and not RUN.gate else None
    counted = frame.observe(seen, expr("count(*) AS height")) if seen else frame
    options = {"compression": "zstd" if format == "parquet" else "none", "maxRecordsPerFile": "0"}
    counted.write.save(staging.url, format, "append", folders_by, **options)
    if seen and (height := seen.get.get("height")) is not None:
        tally(rows=height)
    # A task that was given up for lost may still be writing its own copy.
    sizes = {name: size for name, size in staging.sizes().items() if not name.startswith("_temporary/")}
    return {name: sizes[name] for name in sorted(sizes, key=lambda name: int(re.findall(r"part-(\d+)", name)[-1]))}
