"""An incremental load does not read a quarantined row again, so its quarantine file is added to."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path

import polars as pl

from support.errors import PipelineError, shown
from support.files import input_files, located, plain_name
from support.run import RUN, STEP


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


def unrecorded(earlier: Iterable[dict[str, object]], now: Iterable[dict[str, object]], ignored: str) -> list[bool]:
    """A row that came twice is recorded twice, however often it is read."""

    def key(row: dict[str, object]) -> str:
        return repr(sorted((name, cell) for name, cell in row.items() if name != ignored and cell is not None))

    left, verdicts = Counter(map(key, earlier)), []
    for one in map(key, now):
        left[one] -= 1
        verdicts.append(left[one] < 0)
    return verdicts


def add_lines(earlier: Path, file: Path, ignored: str) -> None:
    old, new = ([line for line in one.read_bytes().splitlines() if line.strip()] for one in (earlier, file))
    verdicts = unrecorded(map(json.loads, old), map(json.loads, new), ignored)
    added = (line for line, is_new in zip(new, verdicts, strict=True) if is_new)
    file.write_bytes(b"".join(line + b"\n" for line in [*old, *added]))


def add_rows(earlier: Path, file: Path, name: str, ignored: str) -> None:
    is_parquet, separator = name.endswith(".parquet"), "\t" if name.endswith(".tsv") else ","
    old, new = (
        pl.read_parquet(data)
        if is_parquet
        else pl.read_csv(data, separator=separator, infer_schema=False, raise_if_empty=False)
        for data in (earlier.read_bytes(), file.read_bytes())
    )
    both = pl.concat([old, new], how="diagonal_relaxed")
    verdicts = unrecorded(both[: old.height].iter_rows(named=True), both[old.height :].iter_rows(named=True), ignored)
    rows = both.filter(pl.Series([True] * old.height + verdicts, dtype=pl.Boolean))
    if is_parquet:
        rows.write_parquet(file)
    else:
        rows.write_csv(file, separator=separator)


def adding(write: Callable[..., str], ignored: str = "") -> Callable[..., str]:
    """An exporter that keeps the file's rows. The column `ignored` may differ between two readings of one row."""

    def add(table: pl.LazyFrame, *, output_path: str) -> str:
        earlier, name = earlier_file(output_path), plain_name(output_path)
        write(table, output_path=output_path)
        file = RUN.resources["file", str(located(output_path))].path
        try:
            if earlier and name.endswith((".json", ".jsonl", ".ndjson")):
                add_lines(earlier, file, ignored)
            elif earlier:
                add_rows(earlier, file, name, ignored)
        except ValueError, AttributeError, pl.exceptions.PolarsError:
            raise PipelineError(
                f"the rows of earlier runs in {shown(output_path)} cannot be added to. Move that file away."
            ) from None
        return output_path

    return add
