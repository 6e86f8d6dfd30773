"""Looks on while app.py runs a case."""

from __future__ import annotations

import contextlib
from typing import Any

import polars as pl

from support.columns import kind_of
from support.convert import text_of
from support.run import fetch


def text_rows(frame: pl.DataFrame) -> list[tuple[str, ...]]:
    return frame.select(text_of(pl.nth(index), dtype).fill_null("") for index, dtype in enumerate(frame.dtypes)).rows()


class Watcher:
    def __init__(self, sample_rows: int) -> None:
        self.sample_rows = sample_rows
        self.steps: list[dict[str, Any]] = []
        self.shown: pl.LazyFrame | None = None

    def watch(self, name: str, result: object) -> None:
        """Computes a step's table on the side, so that the run goes exactly as it would unwatched."""
        trace: dict[str, Any] = {"id": name}
        self.steps.append(trace)
        if isinstance(result, pl.LazyFrame):
            # If this fails, so will the run, where it needs the table and with its own message.
            with contextlib.suppress(Exception, pl.exceptions.PanicException):
                frame = fetch(result)
                trace["rows"] = frame.height
                trace["columns"] = [{"name": column, "type": kind_of(dtype)} for column, dtype in frame.schema.items()]
                if self.sample_rows:
                    trace["sample"] = text_rows(frame.head(self.sample_rows))
