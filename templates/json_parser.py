from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import polars as pl

from support.columns import require_distinct
from support.convert import Formats, cast_columns
from support.csv_records import text_lines
from support.errors import PipelineError, shown
from support.files import input_files
from support.python_values import record_columns
from support.union import stack


def unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = dict(pairs)
    if len(record) < len(pairs):
        require_distinct((key for key, _ in pairs), "One object has that key twice.")
    return record


def json_documents(name: str, path: Path, encoding: str) -> list[Any]:
    """The one value of a JSON file, or the many of JSON Lines."""
    text = "".join(text_lines(name, path, encoding))
    decoder, documents, end = json.JSONDecoder(object_pairs_hook=unique_keys), [], 0
    skip_space = json.decoder.WHITESPACE.match  # type: ignore[attr-defined]
    try:
        while (start := skip_space(text, end).end()) < len(text):
            document, end = decoder.raw_decode(text, start)
            documents.append(document)
    except json.JSONDecodeError as error:
        raise PipelineError(f"line {error.lineno} of {name} is not valid JSON: {error.msg.lower()}.") from None
    except RecursionError:
        raise PipelineError(f"{name} is nested too deeply.") from None
    if not documents and not name.lower().endswith((".jsonl", ".ndjson")):
        raise PipelineError(f"{name} is empty.")
    return documents


def json_records(name: str, documents: list[Any], record_path: str | None) -> list[dict[str, Any]]:
    records = []
    for document in documents:
        for key in record_path.split(".") if record_path and record_path != "." else ():
            if not isinstance(document, dict) or key not in document:
                raise PipelineError(f"{name} has no key {shown(key)}, which `record_path` names.")
            document = document[key]
        records += document if isinstance(document, list) else [document]
    for number, record in enumerate(records, 1):
        if not isinstance(record, dict):
            raise PipelineError(f"record {number} of {name} is {shown(json.dumps(record))}, which is not an object.")
    if len(documents) == 1 and isinstance(documents[0], dict) and not record_path and name.lower().endswith(".json"):
        for key, value in documents[0].items():
            if isinstance(value, list) and value and isinstance(value[0], dict):
                raise PipelineError(
                    f'{name} is one object. Set `record_path` to {shown(key)} for its rows, or to "." for one row.'
                )
    return records


def json_parser(
    written: str | None = None,
    *,
    file_path: str,
    columns: dict[str, str] | None = None,
    format: Formats = None,
    record_path: str | None = None,
    encoding: str = "utf-8",
    source_column: str | None = None,
) -> pl.LazyFrame:
    tables = []
    for name, path in input_files(file_path, written).items():
        records = json_records(name, json_documents(name, path, encoding), record_path)
        # With no records there are no keys, and the declared columns are all that is known.
        empty = [pl.Series(column, [], pl.Null) for column in columns or ()]
        tables.append((name, pl.DataFrame(record_columns(records) if records else empty).lazy()))
    return cast_columns(stack(tables, source_column, True, as_text=True), columns or {}, format)
