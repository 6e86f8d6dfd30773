from __future__ import annotations

import codecs
import csv
import io
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

from screened_csv import ForgivingReader, records_with_text
from support.csv_records import (
    NO_DELIMITER,
    Dialect,
    Layout,
    checked_rows,
    csv_records,
    find_dialect,
    find_layout,
    is_empty_record,
    text_lines,
)
from support.errors import PipelineError
from tables import Contents, InputTable, InputTables, replace_file, table
from tidy_csv import described_dialect, described_layout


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


def layout_of(name: str, path: Path, options: dict[str, Any]) -> Layout:
    cut = ForgivingReader if options.get("quarantines") else csv.reader
    return described_layout(described_dialect(name, path, options)._replace(cut=cut), options)[0]


def input_tables(name: str, path: Path, options: dict[str, Any]) -> InputTables:
    layout = layout_of(name, path, options)
    footer, width = options.get("skip_footer", 0), len(layout.names)
    rows = checked_rows(layout, footer)
    if options.get("quarantines"):
        rows = (one.cells for one, _ in records_with_text(layout, footer, []) if len(one.cells) == width)
    return {name: InputTable(layout.names, [[cell or None for cell in row] for row in rows])}


def writer_of(file: TextIO, dialect: Dialect, ending: str) -> Any:
    return csv.writer(
        file,
        delimiter="," if dialect.delimiter == NO_DELIMITER and dialect.quoted else dialect.delimiter,
        lineterminator=ending,
        quotechar='"' if dialect.quoted else None,
        skipinitialspace=dialect.spaced,
    )


def put_rows(name: str, path: Path, options: dict[str, Any], tables: InputTables) -> list[str]:
    """The lines above and below the rows stay as they are."""
    if name not in tables:
        return []
    layout, footer = layout_of(name, path, options), options.get("skip_footer")
    dialect = layout.dialect
    # The case's own rows may be many, and only a footer is a reason to read past them.
    lines = list(islice(text_lines(name, path, dialect.encoding), None if footer else dialect.skip_lines + 1))
    filled = (one for one in csv_records(dialect) if not is_empty_record(one.cells, len(layout.names)))
    last = list(filled)[-footer:] if footer else []
    ending = "\r\n" if lines[0].endswith("\r\n") else "\n"
    text = io.StringIO(newline="")
    text.writelines(line if line.endswith(("\n", "\r")) else line + ending for line in lines[: dialect.skip_lines])
    writer = writer_of(text, dialect, ending)
    padding = [None] * (len(layout.header) - len(layout.names))
    has_bom = dialect.encoding == "utf-8" and path.read_bytes().startswith(codecs.BOM_UTF8)
    try:
        writer.writerows(row + padding for row in tables[name].rows)
        text.writelines(lines[last[0].line - 1 :] if last else ())
        data = text.getvalue().encode("utf-8-sig" if has_bom else dialect.encoding)
    except csv.Error, UnicodeError:
        raise PipelineError(f"{name} cannot hold one of the values, with its quotes and its encoding.") from None
    replace_file(path, data)
    return [name]
