"""An incremental load does not read a quarantined row again, so its quarantine file is added to."""

from __future__ import annotations

import hashlib
import itertools
import json
import shutil
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

import polars as pl

from support.errors import PipelineError, shown
from support.files import input_files, located, plain_name
from support.run import RUN, STEP

UNADDABLE = (ValueError, AttributeError, pl.exceptions.PolarsError)


def earlier_file(path: str) -> Path | None:
    step, inputs = STEP.get(), dict(RUN.inputs)
    files = step.files
    try:
        return next(iter(input_files(path, None).values()))
    except PipelineError as error:
        if str(error).startswith(("there is no file", "no file matches")):
            return None
        raise
    finally:
        # It is no input, which could not be written.
        step.files, RUN.inputs = files, inputs


def unrecorded(
    earlier: Iterable[Mapping[str, object]], now: Iterable[Mapping[str, object]], ignored: str
) -> list[bool]:
    """A row that came twice is recorded twice, however often it is read."""

    def key(row: Mapping[str, object]) -> bytes:
        cells = sorted((name, cell) for name, cell in row.items() if name != ignored and cell is not None)
        return hashlib.sha256(repr(cells).encode()).digest()

    left, verdicts = Counter(map(key, earlier)), []
    for one in map(key, now):
        left[one] -= 1
        verdicts.append(left[one] < 0)
    return verdicts


def add_lines(earlier: Path, file: Path, both: Path, ignored: str) -> None:
    def lines(path: Path) -> Iterator[bytes]:
        with path.open("rb") as text:
            yield from (line.rstrip(b"\r\n") + b"\n" for line in text if line.strip())

    verdicts = unrecorded(map(json.loads, lines(earlier)), map(json.loads, lines(file)), ignored)
    with both.open("wb") as text:
        text.writelines(itertools.chain(lines(earlier), itertools.compress(lines(file), verdicts)))


def add_rows(earlier: Path, file: Path, both: Path, name: str, ignored: str) -> None:
    is_parquet, separator = name.endswith(".parquet"), "\t" if name.endswith(".tsv") else ","
    old, new = (
        pl.read_parquet(data)
        if is_parquet
        else pl.read_csv(data, separator=separator, infer_schema=False, raise_if_empty=False)
        for data in (earlier.read_bytes(), file.read_bytes())
    )
    every = pl.concat([old, new], how="diagonal_relaxed")
    verdicts = unrecorded(every[: old.height].iter_rows(named=True), every[old.height :].iter_rows(named=True), ignored)
    rows = every.filter(pl.Series([True] * old.height + verdicts, dtype=pl.Boolean))
    if is_parquet:
        rows.write_parquet(both)
    else:
        rows.write_csv(both, separator=separator)


def written_file(path: str) -> Path:
    return Path(RUN.resources["file", str(located(path))].path)


def adding(write: Callable[..., str], ignored: str = "") -> Callable[..., str]:
    """An exporter that keeps the file's rows. The column `ignored` may differ between two readings of one row."""

    def add(table: object, *, output_path: str) -> str:
        earlier, name = earlier_file(output_path), plain_name(output_path)
        write(table, output_path=output_path)
        if not earlier:
            return output_path
        file, both = written_file(output_path), RUN.scratch_file()
        try:
            if name.endswith((".json", ".jsonl", ".ndjson")):
                add_lines(earlier, file, both, ignored)
            else:
                add_rows(earlier, file, both, name, ignored)
        except UNADDABLE:
            raise PipelineError(
                f"the rows of earlier runs in {shown(output_path)} cannot be added to. Move that file away."
            ) from None
        shutil.copyfile(both, file)
        return output_path

    return add
