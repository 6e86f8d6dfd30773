"""CSVParser with the settings for untidy files, which a program that has none of them does not link."""

from __future__ import annotations

import codecs
import csv
import re
from collections.abc import Mapping
from itertools import islice
from pathlib import Path
from typing import Any

import polars as pl

from csv_parser import read_csv_files
from support.convert import AsText
from support.csv_records import Dialect, Layout, csv_records, find_dialect, find_layout, text_lines
from support.csv_table import read_csv_table
from support.files import input_files
from support.headings import MOST_ROWS_ABOVE, ROWS_JUDGED, heading_of
from support.layout import column_names, filled_cells
from support.tidying import Tidying, plain_options, tidied_table
from support.union import stack


def described_dialect(name: str, path: Path, options: Mapping[str, Any]) -> Dialect:
    """Where the header is found by a name, the notes above it have no say in the delimiter."""
    get = options.get
    encoding, skip, quotes = codecs.lookup(get("encoding", "utf-8")).name, get("skip_rows", 0), get("quotes", True)
    dialect = find_dialect(name, path, encoding, get("delimiter"), skip, quotes)
    if get("header_contains") and not get("delimiter") and dialect.skip_lines == skip:
        cell = re.compile(rf'(?:^|[,;\t|])[ "]*{re.escape(options["header_contains"].strip())}[ "]*(?:[,;\t|\r\n]|$)')
        for number, line in islice(enumerate(text_lines(name, path, encoding)), skip, skip + MOST_ROWS_ABOVE):
            if cell.search(line):
                return find_dialect(name, path, encoding, None, number, quotes)._replace(skip_lines=skip)
    return dialect


def described_layout(dialect: Dialect, options: Mapping[str, Any]) -> tuple[Layout, list[list[str]]]:
    """With the rows of the header as the file has them."""
    heading, names = heading_of(options), options.get("names")
    first = next((index for index, record in enumerate(csv_records(dialect)) if filled_cells(record.cells)), 0)
    head = list(islice(csv_records(dialect), first + ROWS_JUDGED + (MOST_ROWS_ABOVE if heading.contains else 0)))
    rows = [record.cells for record in head]
    if heading.header is False or not any(map(filled_cells, rows)):
        layout = find_layout(dialect, search=heading.search, header=heading.header, names=names)
        return layout, [layout.header] if layout.header else []
    start = heading.start(rows, dialect.name, may_be_lists=dialect.delimiter in ";|")
    found, end = heading.names(rows[start:], dialect.name, Tidying(options).spellings), start + heading.height
    # The plain reader tells from the header's last row whether cells are padded, and where the data starts.
    last = head[end - 1]
    places = [str(index) for index in range(len(last.cells))]
    layout = find_layout(dialect._replace(skip_lines=last.line - 1), search=False, names=places)
    if layout.dialect.spaced and not dialect.spaced:
        return described_layout(dialect._replace(spaced=True), options)
    width = len(found)
    while width != len(names or ()) and not any(filled_cells(row[width - 1 : width]) for row in rows[start:]):
        width -= 1
    titles = sum(1 for row in rows[:start] if filled_cells(row))
    found = column_names(found, width, names, dialect.name)
    return layout._replace(names=found, titles=titles, empty=start - titles), rows[start:end]


def described_options(files: Mapping[str, Path], options: dict[str, Any]) -> dict[str, Any]:
    """Those for the plain reader, with the layouts that the others describe."""
    tidying, cut = Tidying(options), options.get("cut", csv.reader)
    dialects = (described_dialect(name, path, options)._replace(cut=cut) for name, path in files.items())
    layouts = [described_layout(dialect, options)[0] for dialect in dialects]
    present = dict.fromkeys(name for layout in layouts for name in layout.names)
    tidying.require_columns(present)
    if tidying.trim:
        layouts = [layout._replace(header=[cell.strip() for cell in layout.header]) for layout in layouts]
    if options.get("all_text"):
        texts = [name for name in options.get("only") or present if name not in options.get("columns", ())]
        options["sampled"] = dict.fromkeys(texts, AsText()) | options.get("sampled", {})
    return plain_options(options) | {"layouts": layouts}


def tidy_csv(
    written: str | None = None,
    *,
    file_path: str,
    source_column: str | None = None,
    allow_missing: bool = False,
    **options: Any,
) -> pl.LazyFrame:
    files, tidying = input_files(file_path, written), Tidying(options)
    read_rows = options.pop("read_rows", read_csv_table)

    def read_tidied(layout: Layout, numbers: Mapping[str, str], footer: int, *, is_checked: bool) -> pl.LazyFrame:
        """A column that may have a spelling of a blank is read as text first."""
        bare = {name: numbers[name] for name in numbers if not tidying.blanks_of(name).texts}
        table = tidied_table(tidying, read_rows(layout, bare, footer, is_checked=is_checked))
        return table.with_columns(pl.col(pl.String).replace("", None)) if tidying.trim else table

    return read_csv_files(
        files,
        lambda tables: stack(tables, source_column, allow_missing, as_text=True),
        read_rows=read_tidied,
        **described_options(files, options),
    )
