"""The jobs of a sample. The real folder is only read, and what passes between them lies in `work`."""

from __future__ import annotations

import pickle
import re
import sqlite3
from collections.abc import Iterator
from contextlib import chdir, suppress
from datetime import date, time, timedelta
from itertools import islice
from pathlib import Path
from typing import Any

import polars as pl

from inspection import columns_of
from sampling.search import Search
from sampling.staging import Key, Stage
from sampling.table import Row, Table, table_of, write_tables
from sampling.trial import FAILURES, own_run, trial
from support.errors import PipelineError
from support.run import STEP, Lineage, as_pipeline_error, fetch

HEAD_ROWS = 2000
QUOTED = r"""(?<!\w)(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
NUMBER = r"(?<![\w-])(?<!line )(?<!row )-?\d[\d.,:-]*(?<![.,:])(?![\d,]* (?:field|row|column|name))"


def without_values(error: BaseException, known: str) -> str:
    """Only our own messages are known to put values in quotes. What the plan or a header has in it is no secret."""
    if not isinstance(error, PipelineError):
        return f"{type(error).__name__}."
    return re.sub(f"{QUOTED}|{NUMBER}", lambda one: one[0] if one[0].strip("'\"") in known else "…", str(error))


def spelt(cell: Any) -> Any:
    if isinstance(cell, dict):
        return [[name, spelt(one)] for name, one in cell.items()]
    if isinstance(cell, list):
        return [[None, spelt(one)] for one in cell]
    if isinstance(cell, bytes):
        return f"\\x{cell.hex()}"
    if isinstance(cell, timedelta):
        return str(cell.total_seconds())
    return None if cell is None else str(cell)


def restored(real: Any, masked: Any) -> Any:
    """The masked spelling, in the type of the real cell."""
    if masked == spelt(real):
        return real
    if masked is None:
        return None
    if isinstance(real, dict):
        return {name: restored(one, new) for one, (name, new) in zip(real.values(), masked, strict=True)}
    if isinstance(real, list):
        return [restored(one, new) for one, (_, new) in zip(real, masked, strict=True)]
    if isinstance(real, bytes):
        return bytes.fromhex(masked[2:])
    if isinstance(real, timedelta):
        return timedelta(seconds=float(masked))
    if isinstance(real, date | time):
        return type(real).fromisoformat(masked)
    return masked == "True" if isinstance(real, bool) else type(real)(masked)


class Sampling:
    def __init__(self, job: dict[str, Any]) -> None:
        self.job, self.work = job, Path(job["work"])
        self.tables = [table_of(spec) for spec in job["tables"]]

    def said(self, error: BaseException) -> str:
        return without_values(error, " ".join([self.job["planText"], *(" ".join(one.columns) for one in self.tables)]))

    def read(self, table: Table) -> Iterator[Row]:
        STEP.set(Lineage(table.name, []))
        try:
            yield from table.read(self.job.get("address"))
        except (UnicodeError, sqlite3.Error, pl.exceptions.PolarsError, OSError) as error:
            cause = "it is not in the encoding that the plan names" if isinstance(error, UnicodeError) else None
            raise PipelineError(f"{table.name} cannot be read: {cause or type(error).__name__}.") from None

    def write_into(self, name: str, rows: list[list[Row]]) -> None:
        (self.work / name).mkdir()
        with chdir(self.work / name):
            write_tables(self.tables, rows)

    def keep(self, rows: list[list[Row]]) -> None:
        (self.work / "rows").write_bytes(pickle.dumps((self.tables, rows)))

    def kept(self) -> list[list[Row]]:
        found: tuple[list[Table], list[list[Row]]] = pickle.loads((self.work / "rows").read_bytes())
        self.tables, rows = found
        return rows

    def head(self) -> Any:
        """The first rows, from which a pipeline with no case takes its types."""
        with own_run(self.job["from"]):
            rows = [list(islice(self.read(table), HEAD_ROWS)) for table in self.tables]
        self.write_into("head", rows)
        self.keep(rows)
        return [
            list(table.columns | {name: None for _, record in found for name in record})
            for table, found in zip(self.tables, rows, strict=True)
        ]

    def observe(self) -> Any:
        """The types of what the queries give on the first rows."""
        rows, found = self.kept(), []
        with trial(self.job, self.job["steps"], self.tables, rows) as tried:
            for step in self.job["queries"]:
                with suppress(*FAILURES):
                    found.append((step, columns_of(fetch(tried.result(step).head(HEAD_ROWS)))))
        return found

    def search(self) -> Any:
        def key(one: dict[str, Any]) -> Key:
            return Key(one["table"], tuple(one["columns"]))

        links = [(key(left), key(right)) for left, right in self.job["links"]]
        stage = Stage(links, list(map(key, self.job["groups"])))
        with own_run(self.job["from"]):
            for table in self.tables:
                stage.add(self.read(table))
        chosen, missed = Search(self.job, self.tables, stage).choose()
        rows = stage.rows(chosen)
        self.keep(rows)
        tables = [
            {"height": height, "columns": list(table.columns), "rows": [spelt(record) for _, record in found]}
            for table, height, found in zip(self.tables, stage.heights, rows, strict=True)
        ]
        return {"tables": tables, "missed": missed}

    def write(self) -> Any:
        """Writes the masked rows, and tries them with the plan's checks in place."""
        real = self.kept()
        rows = [
            [(part, restored(record, new)) for (part, record), new in zip(found, masked, strict=True)]
            for found, masked in zip(real, self.job["masked"], strict=True)
        ]
        for table, before, after in zip(self.tables, real, rows, strict=True):
            pairs = zip(before, after, strict=True)
            table.note_masked({name for (_, old), (_, new) in pairs for name in old if old[name] != new.get(name)})
        self.write_into("case", rows)
        with trial(self.job, self.job["steps"], self.tables, rows) as tried:
            missed = [index for index, goal in enumerate(self.job["goals"]) if not tried.reaches(goal)]
        with trial(self.job, self.job["checkedSteps"], self.tables, rows) as tried:
            for step in tried.steps:
                try:
                    if isinstance(result := tried.result(step), pl.LazyFrame):
                        fetch(result.null_count())
                except FAILURES as error:
                    # These rows are masked, so what a message quotes of them is in the case anyway.
                    return {"missed": missed, "stop": {"step": step, "message": str(as_pipeline_error(error))}}
        return {"missed": missed}


def sample(job: dict[str, Any]) -> dict[str, Any]:
    sampling = Sampling(job)
    try:
        return {"value": getattr(sampling, job["part"])()}
    except FAILURES as error:
        return {"error": sampling.said(error)}
