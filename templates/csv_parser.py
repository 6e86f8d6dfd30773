from __future__ import annotations

import codecs

import polars as pl

from support.convert import Formats
from support.csv_records import find_dialect, find_layout
from support.csv_table import plain_numbers, read_csv_table
from support.files import input_files
from support.infer import with_types
from support.stray_rows import refuse_totals, without_headers
from support.union import stack


def csv_parser(
    written: str | None = None,
    *,
    file_path: str,
    columns: dict[str, str] | None = None,
    format: Formats = None,
    delimiter: str | None = None,
    decimal: str | None = None,
    encoding: str = "utf-8",
    skip_rows: int | None = None,
    skip_footer: int | None = None,
    header: bool | None = None,
    repeated_header: str | None = None,
    names: list[str] | None = None,
    quotes: bool = True,
    source_column: str | None = None,
    allow_missing: bool = False,
) -> pl.LazyFrame:
    files, encoding, tables = input_files(file_path, written), codecs.lookup(encoding).name, []
    dialects = [find_dialect(name, path, encoding, delimiter, skip_rows or 0, quotes) for name, path in files.items()]
    semicolons = any(dialect.delimiter == ";" for dialect in dialects)
    # Until the decimal mark is known, 1.234 may be a thousand.
    has_points = decimal == "." or (decimal is None and not semicolons)
    numbers = columns or {} if has_points else {}
    for dialect in dialects:
        layout = find_layout(
            dialect, search=skip_rows is None, header=header, names=names, declared=() if names else columns or ()
        )
        bare = plain_numbers(layout, numbers) if has_points and len(files) == 1 and not skip_footer else {}
        rows = read_csv_table(layout, bare | numbers, skip_footer or 0, is_checked=bool(bare))
        rows = without_headers(dialect.name, rows, layout.header, repeated_header)
        if skip_footer is None:
            refuse_totals(dialect.name, rows)
        tables.append((dialect.name, rows))
    table = stack(tables, source_column, allow_missing, as_text=True)
    return with_types(table, columns, format, decimal, parts=tables, semicolons=semicolons)
