from __future__ import annotations

import json
import math
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import polars as pl

from support.columns import require_distinct
from support.convert import NO_COLUMNS, Columns, as_declared, declared_text
from support.csv_records import text_lines
from support.errors import PipelineError, shown
from support.files import input_files, plain_name
from support.infer import refuse_unclear_commas
from support.json_table import read_json_table
from support.number_text import LONG_NUMBER
from support.python_values import record_columns
from support.union import stack


def unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = dict(pairs)
    if len(record) < len(pairs):
        require_distinct((key for key, _ in pairs), "One object has that key twice.")
    return record


class SpeltNumber(float):
    """Stays 1.50 or 1e3 if its column turns out to be text."""

    __slots__ = ("text",)

    def __init__(self, text: str) -> None:
        self.text = text

    def __str__(self) -> str:
        return self.text


def exact_number(text: str) -> float | str:
    """A number that a float would change stays text, so that it can be declared a decimal."""
    number = float(text)
    if (shortest := repr(number)) == text:
        return number
    is_long = len(text) > 16 and shortest != text.rstrip("0") and re.match(LONG_NUMBER, text)
    return text if is_long or math.isinf(number) else SpeltNumber(text)


def json_decoder(fraction: Callable[[str], object]) -> json.JSONDecoder:
    constants = {"NaN": None, "Infinity": math.inf, "-Infinity": -math.inf}
    return json.JSONDecoder(object_pairs_hook=unique_keys, parse_float=fraction, parse_constant=constants.get)


def failed_lines(name: str, bad: int, lines: int) -> str:
    return f" {bad:,} of {lines:,} lines failed." * (bad > 1 and plain_name(name).endswith((".jsonl", ".ndjson")))


def bad_lines_note(name: str, text: str) -> str:
    lines = [line for line in text.split("\n") if line.strip()]
    bad = len(lines)
    for line in lines:
        with suppress(ValueError, RecursionError):
            json.loads(line)
            bad -= 1
    return failed_lines(name, bad, len(lines))


def decoded_documents(
    name: str, text: str, fraction: Callable[[str], object], note: Callable[[], str], first_line: int = 1
) -> list[Any]:
    decoder = json_decoder(fraction)
    documents, end = [], 0
    skip_space = json.decoder.WHITESPACE.match  # type: ignore[attr-defined]
    try:
        while (start := skip_space(text, end).end()) < len(text):
            document, end = decoder.raw_decode(text, start)
            documents.append(document)
    except json.JSONDecodeError as error:
        problem = f"line {first_line + error.lineno - 1} of {name} is not valid JSON: {error.msg.lower()}."
        raise PipelineError(problem + note()) from None
    except RecursionError:
        raise PipelineError(f"{name} is nested too deeply.") from None
    return documents


def json_documents(name: str, path: Path, encoding: str, fraction: Callable[[str], object] = float) -> list[Any]:
    """The one value of a JSON file, or the many of JSON Lines."""
    text = "".join(text_lines(name, path, encoding))
    documents = decoded_documents(name, text, fraction, lambda: bad_lines_note(name, text))
    if not documents and not plain_name(name).endswith((".jsonl", ".ndjson")):
        raise PipelineError(f"{name} is empty.")
    return documents


def paths_to_rows(document: dict[str, Any]) -> list[str]:
    """Where an object has an array that is, or on another day would be, an array of objects."""
    paths = []
    for key, value in document.items():
        if isinstance(value, dict):
            paths += [f"{key}.{path}" for path in paths_to_rows(value)]
        elif isinstance(value, list) and all(isinstance(item, dict) for item in value[:1]):
            paths.append(key)
    return paths


def require_one_row(name: str, document: dict[str, Any]) -> None:
    if paths := paths_to_rows(document):
        raise PipelineError(
            f'{name} is one object. Set `record_path` to {shown(paths[0])} for its rows, or to "." for one row.'
        )
    if document and all(isinstance(value, list | dict) for value in document.values()):
        raise PipelineError(
            f"{name} is one object, with its data by column or by key. "
            'Save it as an array of objects, or set `record_path` to "." for one row.'
        )


def json_items(name: str, documents: list[Any], record_path: str | None) -> list[Any]:
    records = []
    for document in documents:
        for key in record_path.split(".") if record_path and record_path != "." else ():
            if not isinstance(document, dict) or key not in document:
                raise PipelineError(f"{name} has no key {shown(key)}, which `record_path` names.")
            document = document[key]
        records += document if isinstance(document, list) else [document]
    return records


def items_in(name: str, record_path: str | None, text: str) -> list[Any]:
    return json_items(name, decoded_documents(name, text, float, lambda: ""), record_path)


def no_object(name: str, number: int, record: object) -> PipelineError:
    return PipelineError(f"record {number} of {name} is {shown(json.dumps(record))}, which is not an object.")


def no_keys(name: str) -> PipelineError:
    return PipelineError(f"the records of {name} have no keys.")


def json_records(name: str, documents: list[Any], record_path: str | None) -> list[dict[str, Any]]:
    records = json_items(name, documents, record_path)
    for number, record in enumerate(records, 1):
        if not isinstance(record, dict):
            raise no_object(name, number, record)
    if (
        len(documents) == 1
        and isinstance(documents[0], dict)
        and not record_path
        and plain_name(name).endswith(".json")
    ):
        require_one_row(name, documents[0])
    return records


def json_parser(
    written: str | None = None,
    *,
    file_path: str,
    columns: Columns = NO_COLUMNS,
    sampled: Columns = NO_COLUMNS,
    record_path: str | None = None,
    encoding: str = "utf-8",
    source_column: str | None = None,
    allow_missing: bool = False,
    tidied: Callable[[dict[str, Any]], dict[str, Any]] | None = None,
    read_records: Callable[[str, Path, str, str | None], list[Any]] | None = None,
) -> pl.LazyFrame:
    tables, texts = [], declared_text(declared := {**columns, **sampled})
    for name, path in input_files(file_path, written).items():
        is_plain = encoding == "utf-8" and not (tidied or read_records)
        table = read_json_table(path, record_path, texts, partial(items_in, name, record_path)) if is_plain else None
        if table is None:
            if read_records:
                records = read_records(name, path, encoding, record_path)
            else:
                records = json_records(name, json_documents(name, path, encoding, exact_number), record_path)
            if records and not any(records):
                raise no_keys(name)
            # With no records there are no keys, and the declared columns are all that is known.
            found = record_columns([*map(tidied, records)] if tidied else records, texts=texts)
            table = pl.DataFrame(found or [pl.Series(column, [], pl.Null) for column in declared]).lazy()
        tables.append((name, table))
    refuse_unclear_commas(tables, declared)
    return as_declared(
        stack(tables, source_column, True, as_text=True, required=() if allow_missing else columns), declared
    )
