from __future__ import annotations

import codecs
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from pathlib import Path
from typing import Any

from json_parser import json_documents, json_records
from support.errors import PipelineError
from support.files import plain_name
from tables import Contents, InputTable, InputTables, replace_file, table

# A column is named by the keys that lead to it.
Keys = tuple[str, ...]


class Verbatim(str):
    """JSON text, such as a fraction as it was spelt."""


def contents(name: str, path: Path) -> Contents:
    records = json_records(name, json_documents(name, path, "utf-8"), ".")
    keys = list(dict.fromkeys(key for record in records for key in record))
    rows = [
        [json.dumps(record[key], ensure_ascii=False) if record.get(key) is not None else "" for key in keys]
        for record in records
    ]
    is_array = path.read_bytes().removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"[")
    # JSON Lines has only the one layout.
    layout = {"layout": "array" if is_array else "records"} if plain_name(name).endswith(".json") else {}
    return [(name, table(keys, rows, typed=True, dialect=layout))]


def dumped(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{dumped(key)}: {dumped(one)}" for key, one in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(dumped, value))}]"
    return str(value) if isinstance(value, Verbatim | Decimal) else json.dumps(value, ensure_ascii=False)


def array_of(records: list[dict[str, Any]]) -> Verbatim:
    return Verbatim("[\n" + ",\n".join(f"  {dumped(record)}" for record in records) + "\n]" if records else "[]")


def cell_of(value: Any) -> str | None:
    return value if value is None or isinstance(value, str) else dumped(value)


def flat_columns(records: list[dict[str, Any]], outer: Keys = ()) -> Iterator[tuple[Keys, list[Any]]]:
    """As the reader makes them."""
    for key in dict.fromkeys(key for record in records for key in record):
        values = [record.get(key) for record in records]
        if set(map(type, values)) - {type(None)} == {dict} and any(values):
            yield from flat_columns([value or {} for value in values], (*outer, key))
        else:
            yield (*outer, key), values


def record_keys(options: dict[str, Any]) -> list[str]:
    return [] if options.get("record_path", ".") == "." else options["record_path"].split(".")


def title_of(name: str, options: dict[str, Any]) -> str:
    return f"{name}/{options['record_path']}" if record_keys(options) else name


def opened(name: str, path: Path, options: dict[str, Any]) -> tuple[list[Any], dict[Keys, list[Any]]]:
    documents = json_documents(name, path, options.get("encoding", "utf-8"), Verbatim)
    columns = dict(flat_columns(json_records(name, documents, options.get("record_path"))))
    return documents, columns or {(column,): [] for column in options.get("columns", ())}


def input_tables(name: str, path: Path, options: dict[str, Any]) -> InputTables:
    _, columns = opened(name, path, options)
    rows = [list(map(cell_of, row)) for row in zip(*columns.values(), strict=True)]
    return {title_of(name, options): InputTable([".".join(keys) for keys in columns], rows)}


def values_of(cells: list[str | None], before: list[Any]) -> list[Any]:
    """A cell that the column had is what it was. A new one is text in a column of text, and else JSON if it can be."""
    known = {cell_of(value): value for value in before} | {None: None}
    is_text = {type(value) for value in before} - {type(None)} == {str}
    for cell in cells:
        if cell is not None and cell not in known:
            known[cell] = cell
            with suppress(ValueError):
                if not is_text and re.match(r"-?\d|[\[{]|true$|false$", cell) and json.loads(cell) is not None:
                    known[cell] = Verbatim(cell)
    return [known[cell] for cell in cells]


def put(holder: dict[str, Any], keys: Keys, value: Any) -> None:
    for key in keys[:-1]:
        holder = holder.setdefault(key, {})
    holder[keys[-1]] = value


def put_rows(name: str, path: Path, options: dict[str, Any], tables: InputTables) -> list[str]:
    """A record to a line. What stands around the records stays."""
    title, outer = title_of(name, options), tuple(record_keys(options))
    if title not in tables:
        return []
    documents, before = opened(name, path, options)
    keys_of = {".".join(keys): keys for keys in before}
    columns, rows = tables[title]
    records: list[dict[str, Any]] = [{} for _ in rows]
    for index, column in enumerate(columns):
        keys = keys_of.get(column, (column,))
        for record, value in zip(records, values_of([row[index] for row in rows], before.get(keys, [])), strict=True):
            put(record, keys, value)

    array = array_of(records)
    is_lines = plain_name(name).endswith((".jsonl", ".ndjson"))
    if outer:
        for index, document in enumerate(documents):
            put(document, outer, [] if index else records if is_lines else array)
    else:
        documents = records if is_lines or min(len(documents), len(records)) > 1 else [array]
    try:
        data = "".join(f"{dumped(document)}\n" for document in documents).encode(options.get("encoding", "utf-8"))
    except UnicodeError:
        raise PipelineError(f"{name} cannot hold one of the values in its encoding.") from None
    replace_file(path, data)
    return [title]
