"""Reads outputs and expected files as tables of text, for PlanGate to compare."""

from __future__ import annotations

import base64
import codecs
import csv
import hashlib
import io
import json
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing
from datetime import date, datetime
from pathlib import Path
from typing import Any

import polars as pl

from inspection import text_rows
from json_parser import json_documents, json_records
from support.csv_records import csv_records, find_dialect, find_layout
from support.database import identifier
from support.errors import PipelineError
from support.python_values import value_text
from watcher import Watcher

Content = dict[str, Any]

CELL_TYPES = {int: "number", float: "number", str: "text", bool: "boolean", date: "date", datetime: "date"}


def table(columns: Iterable[str], rows: Sequence[Sequence[str]], *, typed: bool = False, **form: object) -> Content:
    """`form` is what the output is beyond the text of its cells: its `types` or its `dialect`."""
    return {"table": {"columns": list(columns), "rows": rows, "typed": typed}} | ({"format": form} if form else {})


def mixed_type(types: Iterable[str]) -> str:
    """The type of a column in which each cell has its own."""
    return " or ".join(sorted(set(types))) or "blank"


def csv_content(name: str, path: Path) -> Content:
    """Unlike an input, it keeps a row of blanks: a run may have written one."""
    layout = find_layout(find_dialect(name, path, "utf-8", None, 0, True), search=False)
    width, rows = len(layout.names), []
    for line, _, cells in csv_records(layout.dialect):
        if cells and (len(cells) < width or any(cells[width:])):
            raise PipelineError(f"line {line} has {len(cells)} fields, but the header has {width}.")
        rows += [cells[:width]] if cells else []
    with path.open("rb") as file:
        header = file.readline()
    dialect = {
        "delimiter": layout.dialect.delimiter,
        "bom": header.startswith(codecs.BOM_UTF8),
        "line_ending": "CRLF" if header.endswith(b"\r\n") else "LF",
    }
    return table(layout.names, rows, dialect=dialect)


def json_content(name: str, path: Path) -> Content:
    records = json_records(name, json_documents(name, path, "utf-8"), ".")
    keys = list(dict.fromkeys(key for record in records for key in record))
    rows = [
        [json.dumps(record[key], ensure_ascii=False) if record.get(key) is not None else "" for key in keys]
        for record in records
    ]
    is_array = path.read_bytes().removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"[")
    # JSON Lines has only the one layout.
    layout = {"layout": "array" if is_array else "records"} if name.lower().endswith(".json") else {}
    return table(keys, rows, typed=True, dialect=layout)


def type_name(dtype: Any) -> str:
    """Without the names of fields and categories, which are data and show in the cells."""
    if isinstance(dtype, pl.Struct):
        return f"Struct({', '.join(type_name(field.dtype) for field in dtype.fields)})"
    if isinstance(dtype, pl.List | pl.Array):
        return f"List({type_name(dtype.inner)})"
    if isinstance(dtype, pl.Datetime):
        return f"Datetime({', '.join(filter(None, [dtype.time_unit, dtype.time_zone]))})"
    return "Enum" if isinstance(dtype, pl.Enum) else str(dtype)


def frame_content(frame: pl.DataFrame, types: dict[str, str] | None = None) -> Content:
    return table(
        frame.columns, text_rows(frame), types=types or {name: type_name(one) for name, one in frame.schema.items()}
    )


def sqlite_types(database: sqlite3.Connection, name: str) -> dict[str, str]:
    """A column with no declared type keeps each value as it was given."""

    def stored(column: str) -> str:
        found = database.execute(f"SELECT DISTINCT upper(typeof({identifier(column)})) FROM {identifier(name)}")
        return mixed_type(kind for (kind,) in found if kind != "NULL")

    declared = database.execute("SELECT name, upper(type) FROM pragma_table_xinfo(?)", [name]).fetchall()
    return {column: stored(column) if kind in ("", "BLOB", "ANY") else kind for column, kind in declared}


def database_contents(name: str, path: Path) -> list[tuple[str, Content]]:
    """A table to a file, as in shop.db/orders.csv, so that a reviewer can read what is expected."""
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?immutable=1", uri=True)) as database:
        found = []
        for (one,) in database.execute(
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"
        ).fetchall():
            cursor = database.execute(f"SELECT * FROM {identifier(one)}")
            rows = [["" if cell is None else str(cell) for cell in row] for row in cursor]
            columns = [column[0] for column in cursor.description]
            found.append((part_name(name, one), table(columns, rows, types=sqlite_types(database, one))))
        return found


def workbook_contents(name: str, path: Path) -> list[tuple[str, Content]]:
    from excel_parser import cell_value
    from support.workbook import sheets_of

    def sheet_content(cells: list[list[Any]]) -> Content:
        header, *rows = [[value_text(cell) or "" for cell in row] for row in cells]
        types = {
            column: mixed_type(CELL_TYPES.get(type(row[index]), "time") for row in cells[1:] if row[index] is not None)
            for index, column in enumerate(header)
        }
        return table(header, rows, types=types)

    return [
        (part_name(name, title), sheet_content([[cell_value(cell) for cell in row] for row in rows]))
        for title, rows in sheets_of(name, path, "*")
        if rows
    ]


def bytes_content(path: Path) -> Content:
    return {"digest": hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()}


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
        return [(name, bytes_content(path))]
    except (PipelineError, sqlite3.Error, pl.exceptions.PolarsError) as error:
        return [(name, {"unreadable": str(error)} | bytes_content(path))]


def as_csv(content: Content) -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([content["table"]["columns"], *content["table"]["rows"]])
    return text.getvalue().encode()


def outputs_of(written: list[str], examined: list[str], stdout: Path, watcher: Watcher) -> list[tuple[str, Content]]:
    files = {name: Path(name) for name in written} | ({"stdout.txt": stdout} if watcher.prints_text() else {})
    found = [pair for name, path in files.items() for pair in contents_of(name, path)]
    for name, frame, types in watcher.database.tables() if watcher.database else ():
        found.append((part_name("postgres", name), frame_content(frame, types)))
    for port, route, frame in watcher.served():
        found.append((part_name(f"endpoints/{port}", route.lstrip("/") or "index"), frame_content(frame)))
    if watcher.shown is not None:
        found.append(("stdout.csv", table(watcher.shown.columns, text_rows(watcher.shown))))
    for name, content in found if watcher.job.get("record") else ():
        content["base64"] = base64.b64encode(files[name].read_bytes() if name in files else as_csv(content)).decode()
    return found + [pair for name in set(examined) - set(written) for pair in contents_of(name, Path(name))]
