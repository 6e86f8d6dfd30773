"""What an LTP plan's conditions, loops, parallel groups and failure handlers run on."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from pathlib import Path
from typing import Any, NoReturn

import polars as pl

from support.columns import schema_with
from support.convert import Columns, as_declared
from support.errors import PipelineError, counted, shown
from support.plain import cast_value, is_table, plain, plain_text
from support.run import RUN, STEP, named, settle, step
from support.stored_rows import height_of
from support.union import stack

MOST_TURNS = 100_000
LONGEST_PAUSE_SECONDS = 30


def attempt(call: Callable[[], Any], retries: int = 0) -> Any:
    """Computes a step's whole result, so that its failure is its own. A failed try has already taken back its writes."""
    for tried in range(retries + 1):
        try:
            result = call()
            with named(STEP.get()):
                if is_table(result):
                    result = settle(result)
                    RUN.lineage[id(result)] = STEP.get()
                return result
        except PipelineError as failure:
            if tried == retries or failure.is_final:
                raise
            RUN.say(f"Failed{failure.place}, and trying again: {failure}")
            time.sleep(max(failure.pause, 0 if RUN.gate else min(0.5 * 2**tried, LONGEST_PAUSE_SECONDS)))
    raise AssertionError


def handled(name: str, failure: PipelineError) -> None:
    RUN.say(f"Failed{failure.place}: {failure}")
    if RUN.gate:
        RUN.gate.took(name, "ON_FAIL")


def branch(name: str, condition: Callable[[], bool]) -> bool:
    is_true = step(name, condition)
    if RUN.gate:
        RUN.gate.took(name, "THEN" if is_true else "ELSE")
    return is_true


def no_rows(columns: Columns, like: object = None) -> pl.LazyFrame:
    """An empty table with the columns of `like`, and these."""
    schema = {**(like.collect_schema() if isinstance(like, pl.LazyFrame) else {}), **dict.fromkeys(columns, pl.Null())}
    return as_declared(pl.LazyFrame(schema=schema), columns)


def for_each(
    name: str, items: Any, turn: Callable[[Any], Any], cast: str | None = None, empty: Callable[[], Any] = list
) -> Any:
    """A list of the turns' results, or one table if they are tables. With no turn, `empty` gives the result."""

    def loop() -> Any:
        listed = plain(items)
        if not isinstance(listed, list) or len(listed) > MOST_TURNS:
            raise PipelineError(
                f"?FOREACH needs a list of at most {MOST_TURNS:,} items, and has {shown(plain_text(listed))}."
            )
        results: Any = [turn(item) for item in listed]
        if not results:
            results = empty()
        elif is_table(results[0]):
            results = stack([(f"turn {number}", table) for number, table in enumerate(results, 1)], None, False)
        return cast_value(results, cast) if cast else results

    return step(name, loop)


def in_parallel(*calls: Callable[[], Any]) -> list[Any]:
    """Waits for all. The results, and the first failure, are in the order of the steps."""
    with ThreadPoolExecutor(max(len(calls), 1)) as pool:
        futures = [pool.submit(copy_context().run, attempt, call) for call in calls]
    return [future.result() for future in futures]


def terminate(name: str, message: Any, failure: PipelineError | None = None) -> NoReturn:
    error = PipelineError(plain_text(message) + (f" ({failure})" if failure else ""))
    error.place = f" in step {name!r}"
    raise error


def summary_of(value: Any) -> str:
    """What a value is, with none of its content."""
    if is_table(value):
        return f"a table of {counted(height_of(value), 'row')}: {', '.join(schema_with(value, ()))}"
    if isinstance(value, dict):
        return f"an object with the keys {', '.join(map(str, list(value)[:50]))}"
    return f"a {type(value).__name__}" + (f" of length {len(value)}" if isinstance(value, str | list) else "")


def replan(name: str, scope: Mapping[str, Any], failure: PipelineError | None = None) -> NoReturn:
    """Stops with a report of the run's state, from which `plangate run` can have a model plan again."""
    state = {key: summary_of(value) for key, value in scope.items() if key not in ("variables", "goto", "failure")}
    # JSON would escape a secret beyond recognition.
    error = RUN.hidden(str(failure)) if failure else None
    report = RUN.hidden(json.dumps({"step": name, "error": error, "variables": state}))
    if path := os.environ.get("PLANGATE_REPLAN_FILE"):
        Path(path).write_text(report, encoding="utf-8")
    terminate(name, f"RE-PLAN {report}")
