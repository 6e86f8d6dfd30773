from __future__ import annotations

import codecs

import polars as pl

from support.convert import Formats
from support.csv_records import find_dialect, find_layout
from support.csv_table import plain_numbers, read_csv_table
from support.files import input_files
from support.infer import with_types
from support.layout import note_total
from support.run import fetch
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
    names: list[str] | None = None,
    quotes: bool = True,
    source_column: str | None = None,
    allow_missing: bool = False,
) -> pl.LazyFrame:
    files, tables, semicolons = input_files(file_path, written), [], False
    for name, path in files.items():
        dialect = find_dialect(name, path, codecs.lookup(encoding).name, delimiter, skip_rows or 0, quotes)
        layout = find_layout(
            dialect, search=skip_rows is None, header=header, names=names, declared=() if names else columns or ()
        )
        semicolons |= dialect.delimiter == ";"
        # Until the decimal mark is known, 1.234 may be a thousand.
        has_points = decimal == "." or (decimal is None and dialect.delimiter != ";")
        numbers = columns or {} if has_points else {}
        bare = plain_numbers(layout, numbers) if has_points and len(files) == 1 and not skip_footer else {}
        decimal = "." if "float" in bare.values() else decimal
        rows = read_csv_table(layout, bare | numbers, skip_footer or 0, is_checked=bool(bare))
        if skip_footer is None:
            for last in fetch(rows.tail(1)).rows():
                note_total(name, last)
        tables.append((name, rows))
    table = stack(tables, source_column, allow_missing, as_text=True)
    return with_types(table, columns, format, decimal, semicolons=semicolons)
