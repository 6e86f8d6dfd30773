"""Runs the plan's reading and computing steps on some rows, as real inputs in a scratch folder."""

from __future__ import annotations

import importlib
import os
import tempfile
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from typing import Any

import polars as pl

from connectors import sampler
from sampling.table import Row, Table, write_tables
from support.case_buckets import CaseBuckets
from support.run import RUN, Run, fetch
from support.variables import VARIABLE_READERS

FAILURES = (Exception, pl.exceptions.PanicException)


@contextmanager
def own_run(folder: str) -> Iterator[None]:
    RUN.__dict__ = vars(Run())
    RUN.resource("stores", "", CaseBuckets)
    with chdir(folder), RUN.cleanup:
        yield


class Trial:
    def __init__(self, job: dict[str, Any], steps: dict[str, Any], tables: list[tuple[Table, list[Row]]]) -> None:
        self.steps = steps
        self.results: dict[str, Any] = {}
        self.scope = {name: getattr(importlib.import_module(module), name) for module, name in job["imports"]} | {
            "pl": pl,
            "variables": {name: VARIABLE_READERS[kind](text) for name, kind, text in job["variables"]},
            "sampler": sampler,
            "server": lambda name: sampler(name).narrowed(job["address"], tables),
        }

    def evaluate(self, call: dict[str, Any]) -> Any:
        inputs = {name: self.result(step) for name, step in call["inputs"]}
        return eval(call["code"], self.scope | inputs)

    def result(self, step: str) -> Any:
        if step not in self.results:
            self.results[step] = self.evaluate(self.steps[step])
        return self.results[step]

    def reaches(self, goal: dict[str, Any]) -> bool | None:
        """Whether the goal's table has a row. None if it cannot be computed from these rows."""
        try:
            return not fetch(self.evaluate(goal).head(1)).is_empty()
        except FAILURES:
            return None


@contextmanager
def trial(job: dict[str, Any], steps: dict[str, Any], tables: list[Table], rows: list[list[Row]]) -> Iterator[Trial]:
    os.environ["PLANGATE_NOW"] = job["now"]
    with tempfile.TemporaryDirectory() as folder, own_run(folder):
        write_tables(tables, rows)
        for table in tables:
            table.prepare()
        yield Trial(job, steps, list(zip(tables, rows, strict=True)))
