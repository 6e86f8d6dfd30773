"""JSONParser with a quarantine."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from json_parser import exact_number, json_decoder, json_documents, json_items, require_one_row
from support.csv_records import text_lines
from support.errors import PipelineError
from support.files import plain_name
from support.screening import Screen, TableReader, screening

INVALID_LINE = "the line is not valid JSON"
UNUSABLE_OBJECT = "an object has a key twice, or lacks that of `record_path`"
NOT_AN_OBJECT = "the record is not an object"


def record_text(record: object) -> str:
    return json.dumps(record, ensure_ascii=False)


def has_json_lines(name: str, lines: list[tuple[int, str]]) -> bool:
    """By its name, unless it starts as an indented document does, or else by its first line."""
    if plain_name(name).endswith((".jsonl", ".ndjson")):
        return not lines or lines[0][1].strip() not in ("{", "[")
    with suppress(ValueError, RecursionError):
        return len(lines) > 1 and isinstance(json.loads(lines[0][1]), dict)
    return False


def line_items(
    screen: Screen, name: str, lines: list[tuple[int, str]], path: str | None
) -> Iterator[tuple[int, str, Any]]:
    decoder = json_decoder(exact_number)
    for number, text in lines:
        try:
            items = json_items(name, [decoder.decode(text)], path)
        except ValueError, RecursionError:
            screen.malformed.append((name, number, INVALID_LINE, text))
        except PipelineError:
            screen.malformed.append((name, number, UNUSABLE_OBJECT, text))
        else:
            yield from ((number, text if len(items) == 1 else record_text(item), item) for item in items)


def well_formed_records(screen: Screen, name: str, path: Path, encoding: str, record_path: str | None) -> list[Any]:
    lines = [
        (number, line.rstrip("\r\n")) for number, line in enumerate(text_lines(name, path, encoding), 1) if line.strip()
    ]
    if has_json_lines(name, lines):
        found = list(line_items(screen, name, lines, record_path))
    else:
        # No part of a broken document can be trusted, so that stops the run.
        documents = json_documents(name, path, encoding, exact_number)
        if len(documents) == 1 and isinstance(documents[0], dict) and not record_path:
            require_one_row(name, documents[0])
        found = [
            (number, record_text(item), item) for number, item in enumerate(json_items(name, documents, record_path), 1)
        ]
    screen.malformed += [
        (name, number, NOT_AN_OBJECT, text) for number, text, item in found if not isinstance(item, dict)
    ]
    kept = [one for one in found if isinstance(one[2], dict)]
    screen.keep(name, [number for number, _, _ in kept], [text for _, text, _ in kept])
    return [record for _, _, record in kept]


def screened_json(read: TableReader) -> TableReader:
    return screening(read, lambda screen: {"read_records": partial(well_formed_records, screen)})
