"""Runs many programs on one set of inputs, and tells whose outputs differ."""

from __future__ import annotations

import hashlib
import json
import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import polars as pl

from inputs import put_tables
from running import files_in_folder, run
from support.errors import PipelineError
from support.files import input_files
from support.run import RUN, step
from tables import Content, table, text_rows
from watcher import Watcher

MOST_ROWS = 1000
FRACTION = re.compile(r"-?\d+\.\d+(?:[eE][-+]?\d+)?")
MOST_READINGS = 64
# By a reader's call and the content of its files: its table, the files that its errors name, and the files that it
# read. Reading is most of a trial, and a search changes one file at a time, so these outlast a job.
READINGS: dict[str, tuple[pl.DataFrame, list[str], dict[str, int]]] = {}
LASTING_BYTES = 2**20


def spelt(value: object) -> object:
    """A reader's argument as plain data. Each program makes its own objects for the same conversions."""
    if isinstance(value, Mapping):
        return [(key, spelt(one)) for key, one in value.items()]
    if isinstance(value, str | pl.DataType) or not hasattr(value, "__dict__"):
        return value
    return type(value).__name__, spelt(vars(value))


class TrialWatcher(Watcher):
    """Hands a program the tables that an earlier one has read in the same way, and keeps those of observed steps."""

    def __init__(self, job: dict[str, Any], digests: dict[str, str]) -> None:
        super().__init__(job)
        self.digests = digests
        self.tables: dict[str, Content] = {}

    def attach(self, app: Any) -> None:
        super().attach(app)
        real_step = app.step

        def sharing_step(name: str, node: Callable[..., Any], /, *inputs: object, **parameters: object) -> Any:
            # Such a reader also writes a file, which a shared table would leave out.
            if "quarantine" in parameters:
                return real_step(name, node, *inputs, **parameters)
            # Once the run has written a file, a reader may find that too. One inside a lambda shows no call to go by.
            if name in self.job["readers"] and "file_path" in parameters and not inputs and not app.RUN.renames:
                return real_step(name, lambda: self.read(node, parameters))
            return real_step(name, node, *inputs, **parameters)

        app.step = sharing_step

    def read(self, node: Callable[..., pl.LazyFrame], parameters: dict[str, object]) -> pl.LazyFrame:
        content = self.digests.get(str(parameters["file_path"]), self.digests)
        key, lineage, state = repr((node.__name__, spelt(parameters), content)), self.app.STEP.get(), self.app.RUN
        if key in READINGS:
            frame, lineage.files, files = READINGS[key] = READINGS.pop(key)
            state.inputs |= {Path(name).absolute(): size for name, size in files.items()}
            return frame.lazy()
        rows = node(**parameters)
        # A faulty input is left for the program to find, and to word.
        with suppress(Exception, pl.exceptions.PanicException):
            frame = rows.collect(engine="in-memory")
            for proof in lineage.proofs:
                if not proof.has_passed:
                    proof.run()
            paths = step("inputs", input_files, str(parameters["file_path"]), None).values()
            READINGS[key] = frame, lineage.files, {os.path.relpath(path): state.inputs[path] for path in paths}
            return frame.lazy()
        return rows

    def watch(self, name: str, result: object) -> None:
        super().watch(name, result)
        if name in self.job["observe"] and isinstance(result, pl.LazyFrame):
            with suppress(Exception, pl.exceptions.PanicException):
                frame = result.collect(engine="in-memory").head(MOST_ROWS)
                self.tables[name] = table(frame.columns, text_rows(frame))["table"]


def as_compared(content: Content, fractions: set[str]) -> object:
    """A case compares fractions by value, and overlooks a float's last digits."""
    found = content.get("table")
    # With no rows, a column's type is an accident of the steps that use it, and shows nothing of what they do.
    if found and not found["rows"]:
        return found["columns"]
    if not found or fractions.isdisjoint(found["columns"]):
        return content
    rows = [
        [
            float(f"{float(cell):.14g}") if name in fractions and FRACTION.fullmatch(cell) else cell
            for name, cell in zip(found["columns"], row, strict=True)
        ]
        for row in found["rows"]
    ]
    return found["columns"], rows, content.get("format")


def trial(job: dict[str, Any], digests: dict[str, str]) -> dict[str, Any]:
    watcher = TrialWatcher(job, digests)
    result = run(job, watcher)
    if job.get("isJudged"):
        return result
    types = {one["name"]: one["type"] for trace in result["steps"] for one in trace.get("columns", ())}
    fractions = {name for name, kind in types.items() if kind in ("float", "decimal")}
    compared = [(name, as_compared(content, fractions)) for name, content in result["outputs"]]
    tables = [(name, one["table"]) for name, one in result["outputs"] if "table" in one and job["keepsOutputs"]]
    return {
        "exitCode": result["exitCode"],
        "stderr": result["stderr"],
        "digest": hashlib.sha256(json.dumps([compared, result["replies"]]).encode()).hexdigest()[:32],
        "outputs": [(name, one) for name, one in tables if len(one["rows"]) <= MOST_ROWS],
        "observed": list(watcher.tables.items()),
    }


def put_back(files: dict[str, bytes]) -> None:
    """Undoes a run. The case's files have the time 0, so that no change can hide within one tick of the clock."""
    for name, (modified, _) in files_in_folder().items():
        if modified:
            os.unlink(name)
            if name in files:
                Path(name).write_bytes(files[name])
                os.utime(name, ns=(0, 0))


def try_programs(job: dict[str, Any]) -> dict[str, Any]:
    try:
        with RUN.cleanup:
            put_tables(job)
    except PipelineError as error:
        return {"error": str(error), "stderr": ""}
    files = {name: Path(name).read_bytes() for name in files_in_folder()}
    for name in files:
        os.utime(name, ns=(0, 0))
    digests = {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    environment = dict(os.environ)
    trials: list[dict[str, Any]] = []
    for program in job["programs"]:
        if trials:
            put_back(files)
            job["expected"] = []  # the first run has brought them
        statements = [job["statements"][number] for number in program["numbers"]]
        trials.append(trial(job | program | {"statements": statements}, digests))
        for name in program["env"].keys() - environment.keys():
            del os.environ[name]
    for age, (key, (frame, _, _)) in enumerate(reversed(list(READINGS.items()))):
        if age >= MOST_READINGS or frame.estimated_size() > LASTING_BYTES:
            del READINGS[key]
    return {"trials": trials, "stderr": "".join(one["stderr"] for one in trials)}
