"""Reads outputs and expected files as tables of text, for PlanGate to compare."""

from __future__ import annotations

import base64
import csv
import hashlib
import io
import json
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import polars as pl

from json_parser import json_documents, json_records
from support.csv_records import csv_records, find_dialect, find_layout
from support.database import identifier
from support.errors import PipelineError
from support.python_values import value_text
from watcher import Watcher, text_rows

Content = dict[str, Any]


def table(columns: Iterable[str], rows: Sequence[Sequence[str]], *, typed: bool = False) -> Content:
    return {"table": {"columns": list(columns), "rows": rows, "typed": typed}}


def csv_content(name: str, path: Path) -> Content:
    """Unlike an input, it keeps a row of blanks: a run may have written one."""
    layout = find_layout(find_dialect(name, path, "utf-8", None, 0, True), search=False)
    width, rows = len(layout.names), []
    for line, _, cells in csv_records(layout.dialect):
        if cells and (len(cells) < width or any(cells[width:])):
            raise PipelineError(f"line {line} has {len(cells)} fields, but the header has {width}.")
        rows += [cells[:width]] if cells else []
    return table(layout.names, rows)


def json_content(name: str, path: Path) -> Content:
    records = json_records(name, json_documents(name, path, "utf-8"), ".")
    keys = list(dict.fromkeys(key for record in records for key in record))
    rows = [
        [json.dumps(record[key], ensure_ascii=False) if record.get(key) is not None else "" for key in keys]
        for record in records
    ]
    return table(keys, rows, typed=True)


def frame_content(frame: pl.DataFrame) -> Content:
    return table(frame.columns, text_rows(frame))


def database_contents(name: str, path: Path) -> list[tuple[str, Content]]:
    """A table to a file, as in shop.db/orders.csv, so that a reviewer can read what is expected."""
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?immutable=1", uri=True)) as database:
        found = []
        for (one,) in database.execute(
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"
        ).fetchall():
            cursor = database.execute(f"SELECT * FROM {identifier(one)}")
            rows = [["" if cell is None else str(cell) for cell in row] for row in cursor]
            found.append((part_name(name, one), table((column[0] for column in cursor.description), rows)))
        return found


def workbook_contents(name: str, path: Path) -> list[tuple[str, Content]]:
    from excel_parser import cell_value
    from support.workbook import sheets_of

    sheets = {
        title: [[value_text(cell_value(cell)) or "" for cell in row] for row in rows]
        for title, rows in sheets_of(name, path, "*")
    }
    return [(part_name(name, title), table(rows[0], rows[1:])) for title, rows in sheets.items() if rows]


def part_name(whole: str, part: str) -> str:
    return f"{whole}/{part.replace('/', '_').replace(chr(92), '_')}.csv"


def contents_of(name: str, path: Path) -> list[tuple[str, Content]]:
    suffix = Path(name).suffix.lower()
    try:
        with path.open("rb") as file:
            if file.read(16) == b"SQLite format 3\0":
                return database_contents(name, path)
        if suffix == ".xlsx":
            return workbook_contents(name, path)
        if suffix == ".parquet":
            return [(name, frame_content(pl.read_parquet(path, glob=False)))]
        if suffix in (".csv", ".tsv"):
            return [(name, csv_content(name, path))]
        if suffix in (".json", ".jsonl", ".ndjson"):
            return [(name, json_content(name, path))]
        return [(name, {"digest": hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()})]
    except (PipelineError, sqlite3.Error, pl.exceptions.PolarsError) as error:
        return [(name, {"unreadable": str(error)})]


def as_csv(content: Content) -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([content["table"]["columns"], *content["table"]["rows"]])
    return text.getvalue().encode()


def outputs_of(written: list[str], examined: list[str], record: bool, watcher: Watcher) -> list[tuple[str, Content]]:
    found = [pair for name in written for pair in contents_of(name, Path(name))]
    if watcher.database:
        found += [(part_name("postgres", name), frame_content(frame)) for name, frame in watcher.database.tables()]
    if watcher.shown is not None:
        found.append(("stdout.csv", frame_content(watcher.shown.collect())))
    for name, content in found if record else ():
        content["base64"] = base64.b64encode(Path(name).read_bytes() if name in written else as_csv(content)).decode()
    return found + [pair for name in set(examined) - set(written) for pair in contents_of(name, Path(name))]
