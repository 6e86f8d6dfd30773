"""Tells PlanGate's validator what the real readers make of a plan's inputs."""

from __future__ import annotations

import importlib
import os
import re
from collections.abc import Callable
from typing import Any

import polars as pl

from connectors import connector
from dates import SpellingFinder, date_spelling
from support.case_buckets import CaseBuckets
from support.casts import conversion_of
from support.columns import kind_of
from support.convert import TRUTH_WORDS, AsInt, Conversion
from support.files import Given
from support.number_text import BLANK_WORDS, PLAIN_NUMBER, cell_pattern
from support.run import RUN, as_pipeline_error, fetch, step
from tables import text_rows

# A column with more distinct values than this is not searched for what it can never be.
MOST_DISTINCT = 2000
MOST_CHOICES = 5
TABLE_SAMPLE_ROWS = 100_000
# What a planner is told of one file.
MOST_PARTS = 20
MOST_HEAD_CELLS = 200_000
FRACTION = re.compile(r"[.,](\d+)\D*$")
IS_NUMBER = re.compile(cell_pattern(PLAIN_NUMBER)).match
NUMBER_LIKE = rf"\s*(?:[-+−]?[\d.,'’\s]*(?:[eE][-+]?\d+)?|{BLANK_WORDS})\s*$"
# Far looser than the casts are: a value that fails here is sure to fail there.
COULD_BE: dict[str, Callable[[str], object]] = {
    "int": re.compile(NUMBER_LIKE).match,
    "float": re.compile(NUMBER_LIKE).match,
    "date": re.compile(r"\d{8}|\d+\D+\d|[A-Za-z]{3}\D*\d{4}|\d{4}\W[A-Za-z]{3}").search,
    "bool": lambda text: re.sub(r"\.0+$", "", text.strip().lower()) in TRUTH_WORDS,
}


def describe_type(dtype: Any) -> dict[str, Any]:
    if isinstance(dtype, pl.List) and isinstance(dtype.inner, pl.Struct):
        return {"type": "list", "fields": [(field.name, describe_type(field.dtype)) for field in dtype.inner.fields]}
    if isinstance(dtype, pl.List):
        return {"type": "list"} if dtype.inner == pl.Null else {"type": "list", "item": describe_type(dtype.inner)}
    if isinstance(dtype, pl.Decimal):
        return {"type": "decimal", "places": dtype.scale}
    if isinstance(dtype, pl.Datetime):
        return {"type": "datetime", "isZoned": bool(dtype.time_zone)}
    return {"type": kind_of(dtype).replace("other", "any")}


def describe(column: pl.Series) -> dict[str, Any]:
    facts = describe_type(column.dtype)
    if facts["type"] not in ("str", "int", "float"):
        return facts
    distinct = column.unique(maintain_order=True) if column.len() > MOST_DISTINCT else column
    texts = [str(value) for value in distinct.head(MOST_DISTINCT + 1).to_list() if value is not None]
    tests = COULD_BE | ({"int": lambda text: float(text).is_integer()} if facts["type"] == "float" else {})
    filled = [text for text in texts if text.strip()]
    facts["notAll"] = [kind for kind, could_be in tests.items() if not all(map(could_be, filled))]
    if 0 < len(filled) <= MOST_DISTINCT:
        facts["never"] = [kind for kind in facts["notAll"] if not any(map(tests[kind], filled))]
    if facts["type"] != "float" and any(map(COULD_BE["date"], filled)):
        facts["dates"] = date_spelling(distinct.cast(pl.String))
    if "float" not in facts.get("never", []):
        fractions = (FRACTION.search(text) for text in texts)
        facts["seenPlaces"] = min(max((len(found[1]) for found in fractions if found), default=0), 18)
    if facts["type"] == "str" and (words := [text for text in texts if not IS_NUMBER(text)]):
        facts |= {"example": words[0], "mixed": len(words) < len(texts)}
    if facts["type"] == "str" and len(choices := sorted(set(texts))) <= min(MOST_CHOICES, column.len() - 1):
        facts["choices"] = [choice[:40] for choice in choices]
    return facts


def columns_of(frame: pl.DataFrame) -> list[tuple[str, dict[str, Any]]]:
    return [(column.name, describe(column)) for column in frame]


def excerpt_of(frame: pl.DataFrame, head_rows: int) -> dict[str, Any]:
    head = frame.head(min(head_rows, max(MOST_HEAD_CELLS // max(frame.width, 1), 1)))
    return {"height": frame.height, "head": text_rows(head) if head_rows else []}


def database_reading(name: str, head_rows: int, *, db_path: str) -> dict[str, Any]:
    tables: list[tuple[str, Any]] = []
    parts: list[tuple[str, Any]] = []
    for table, rows in connector(name).samples(db_path, TABLE_SAMPLE_ROWS):
        frame = fetch(rows)
        columns = columns_of(frame)
        tables.append((table, columns))
        if head_rows:
            excerpt = excerpt_of(frame, head_rows if len(parts) < MOST_PARTS else 0)
            parts.append((table, {"columns": columns, "isCut": frame.height == TABLE_SAMPLE_ROWS, **excerpt}))
    return {"tables": tables, "parts": parts}


def part_readings(node: str, parameters: dict[str, Any], head_rows: int, part: list[str]) -> list[tuple[str, Any]]:
    """Each table of a file that holds several, by the connector and the reader's parameter that `part` names."""
    kind, parameter = part
    names = connector(kind).part_names(parameters["file_path"])[:MOST_PARTS]
    return [(name, reading(node, parameters | {parameter: name}, head_rows)) for name in names if len(names) > 1]


def declared(columns: dict[str, str], format: str | dict[str, str] | None) -> dict[str, Conversion]:
    """A reader's `columns`. Dates without a format are read as this input spells them, which is then noted."""

    def conversion(name: str, kind: str) -> Conversion:
        spelling = format.get(name) if isinstance(format, dict) else format
        if kind in ("date", "datetime") and not spelling:
            return SpellingFinder(kind)
        if kind in ("time", "duration") and isinstance(format, str) and re.search("%[-_0]?[YyFDGsc+]", format):
            spelling = None
        return AsInt() if kind == "int" else conversion_of(kind, spelling)

    return {name: conversion(name, kind) for name, kind in columns.items()}


def reading(
    node: str,
    parameters: dict[str, Any],
    head_rows: int,
    given: bool = False,
    is_database: bool = False,
    screen: str = "",
    part: list[str] | None = None,
) -> dict[str, Any]:
    parameters = {name: Given(one) if given and name.endswith("_path") else one for name, one in parameters.items()}
    columns = declared(parameters.pop("columns", {}), parameters.pop("format", None))
    RUN.steps.clear()
    try:
        if is_database:
            return step(node, database_reading, node, head_rows, **parameters)
        if head_rows and part and (parts := part_readings(node, parameters, head_rows, part)):
            return {"parts": parts}
        reader = getattr(importlib.import_module(node), node)
        reader = getattr(importlib.import_module(screen), screen)(reader) if screen else reader
        frame = step(node, lambda: fetch(reader(columns=columns, **parameters)))
        spellings = {name: one.found for name, one in columns.items() if isinstance(one, SpellingFinder)}
        return {
            "columns": [(name, facts | spellings.get(name, {})) for name, facts in columns_of(frame)],
            **excerpt_of(frame, head_rows),
        }
    except (Exception, pl.exceptions.PanicException) as error:  # noqa: BLE001 - it becomes a diagnostic
        message = RUN.hidden(str(as_pipeline_error(error)))
        return {
            "error": message,
            "absent": message.startswith(
                ("there is no file", "no file matches", "there is no database", "there is no Delta")
            ),
        }


def inspect(job: dict[str, Any]) -> list[dict[str, Any]]:
    if "storeSettings" in job:
        os.environ.update(job["storeSettings"])
        importlib.import_module("support.objects").use_object_stores()
    RUN.resource("stores", "", CaseBuckets)
    with RUN.cleanup:
        found = [reading(**reader, head_rows=job["headRows"]) for reader in job["readers"]]
        databases = [reader["parameters"].get("db_path", "") for reader in job["readers"]]
        files = [os.path.relpath(path) for path in [*RUN.inputs, *databases] if os.path.isfile(path)]
        return [{**found[0], "files": files}, *found[1:]]
