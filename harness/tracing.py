"""Records the values that a function's variables take. The function runs as it was written."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

MOST_VALUES = 40
LONGEST_VALUE = 100


@contextmanager
def variables_of(function: str | None) -> Iterator[list[dict[str, str]]]:
    values: list[dict[str, str]] = []
    last: dict[str, str] = {}

    def on_event(frame: FrameType, event: str, result: Any) -> Any:
        if frame.f_code.co_name != function:
            return None
        watched = {"return value": result} if event == "return" else {}
        for name, value in ((frame.f_locals if len(values) < MOST_VALUES else {}) | watched).items():
            text = repr(value)[:LONGEST_VALUE]
            if last.get(name) != text and len(values) <= MOST_VALUES:
                last[name] = text
                values.append({"name": name, "value": text})
        return on_event

    sys.settrace(on_event if function else None)
    try:
        yield values
    finally:
        sys.settrace(None)


def test_function(job: dict[str, Any]) -> dict[str, Any]:
    """Runs assertions on a function until one fails."""
    for index, test in enumerate(job["tests"]):
        with variables_of(job["variablesOf"]) as values:
            try:
                scope: dict[str, Any] = {"__name__": "candidate"}
                exec(job["code"], scope)  # noqa: S102 - running it is the job, and this is the sandbox
                values.clear()
                exec(test, scope)  # noqa: S102
            except BaseException as error:  # noqa: BLE001 - any way of stopping is a failure
                return {"failed": index, "error": repr(error)[:300], "variables": values}
    return {"variables": []}
