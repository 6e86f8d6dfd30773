from __future__ import annotations

import codecs
from pathlib import Path

from support.csv_records import csv_records, find_dialect, find_layout
from support.errors import PipelineError
from tables import Contents, table


def contents(name: str, path: Path) -> Contents:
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
    return [(name, table(layout.names, rows, dialect=dialect))]
