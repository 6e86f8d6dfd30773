"""An exporter with `parts`. The new parts go beside the old ones, and count from the moment that their mark is there."""

from __future__ import annotations

import glob
import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Literal

import polars as pl

from support.errors import PipelineError, shown
from support.files import PART, PARTS_MARK, Given, marked_files, plain_name, staged, stores_of
from support.run import RUN, STEP, fetch, settle

ROWS_PER_PART = 5_000_000


def remove_file(path: str) -> None:
    if stores := stores_of(path):
        stores.remove(path)
    else:
        Path(path).unlink(missing_ok=True)


def remove_once_published(path: str) -> None:
    RUN.renames.append(removal := partial(remove_file, path))
    STEP.get().undo.append(partial(RUN.renames.remove, removal))


class PartsFolder:
    def __init__(self, output_path: str) -> None:
        self.folder, self.is_given = output_path.rstrip("/"), isinstance(output_path, Given)
        if not re.search(r"\.(csv|tsv|json|jsonl|ndjson|parquet)$", plain_name(self.folder)):
            raise PipelineError(f"with `parts`, {shown(output_path)} needs the ending of its format, such as .csv.")
        self.ending = re.findall(r"(?i)\.\w+(?:\.gz|\.zst)?$", self.folder)[0]
        pattern = glob.escape(self.folder)
        if marked_files(pattern):
            raise PipelineError(f"{shown(output_path)} is a file, and `parts` writes a folder. Remove it first.")
        self.old = sorted(marked_files(f"{pattern}/**/*"))
        turns = [0]
        for name in self.old:
            if not (found := re.search(f"{PART}|{PARTS_MARK}", name)):
                raise PipelineError(
                    f"{shown(name)} is no part of an earlier run, and `parts` replaces the whole folder."
                )
            turns.append(int((found[1] or found[2])[:8]))
        RUN.resource("parts", self.folder, lambda: self)
        if RUN.resources["parts", self.folder] is not self:
            raise PipelineError(f"{shown(output_path)} has already been written in this run.")
        STEP.get().undo.append(partial(RUN.resources.pop, ("parts", self.folder)))
        self.batch = f"{max(turns) + 1:08}{os.urandom(4).hex()}"

    def path(self, name: str) -> str:
        return (Given if self.is_given else str)(f"{self.folder}/{name}")

    def write[Result](self, count: int, write_part: Callable[[int, str], Result]) -> list[Result]:
        results = [write_part(index, self.path(f"part-{index:06}-{self.batch}{self.ending}")) for index in range(count)]
        staged(self.path(f"_parts-{self.batch}"))
        for name in self.old:
            remove_once_published(name)
        return results


def in_parts(write: Callable[..., str]) -> Callable[..., str]:
    def write_parts(table: pl.LazyFrame, *, output_path: str, parts: Literal[True], **options: Any) -> str:
        folder, rows = PartsFolder(output_path), settle(table)
        folder.write(
            max(1, -(-fetch(rows.select(pl.len())).item() // ROWS_PER_PART)),
            lambda index, path: write(rows.slice(index * ROWS_PER_PART, ROWS_PER_PART), output_path=path, **options),
        )
        return output_path

    return write_parts
