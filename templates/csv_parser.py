from __future__ import annotations

import codecs
import csv
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import polars as pl

from support.columns import cols, schema_with
from support.convert import NO_COLUMNS, Columns
from support.csv_records import Layout, find_dialect, find_layout
from support.csv_table import plain_numbers, read_csv_table
from support.files import input_files, one_file
from support.infer import refuse_versions, with_types
from support.stray_rows import refuse_totals, without_headers
from support.union import stack


def read_csv_files(
    files: Mapping[str, Path],
    combine: Callable[[list[tuple[str, pl.LazyFrame]]], pl.LazyFrame],
    *,
    columns: Columns = NO_COLUMNS,
    sampled: Columns = NO_COLUMNS,
    delimiter: str | None = None,
    decimal: str | None = None,
    encoding: str = "utf-8",
    skip_rows: int | None = None,
    skip_footer: int | None = None,
    header: bool | None = None,
    repeated_header: str | None = None,
    names: list[str] | None = None,
    quotes: bool = True,
    only: list[str] | None = None,
    keys: Sequence[str] = (),
    layouts: Sequence[Layout] = (),
    read_rows: Callable[..., pl.LazyFrame] = read_csv_table,
    cut: Callable[..., Any] = csv.reader,
) -> pl.LazyFrame:
    encoding, tables, known = codecs.lookup(encoding).name, [], () if names else columns
    dialects = (find_dialect(name, path, encoding, delimiter, skip_rows or 0, quotes) for name, path in files.items())
    layouts = layouts or [
        find_layout(one._replace(cut=cut), skip_rows is None, header, names, known) for one in dialects
    ]
    semicolons = any(layout.dialect.delimiter == ";" for layout in layouts)
    # Until the decimal mark is known, 1.234 may be a thousand.
    has_points = decimal == "." or (decimal is None and not semicolons)
    wanted = {**columns, **sampled}
    # A key is read as text first, which shows whether it is spelt as a number would be.
    kinds = {name: "str" if name in keys and one.kind == "float" else one.kind for name, one in wanted.items()}
    numbers = {name: kind for name, kind in kinds.items() if kind != "number" and has_points}
    for layout in layouts:
        bare = plain_numbers(layout, numbers) if has_points and len(files) == 1 and not skip_footer else {}
        bare = {name: kind for name, kind in bare.items() if kind == "int" or name not in keys}
        rows = read_rows(layout, bare | numbers, skip_footer or 0, is_checked=bool(bare))
        rows = without_headers(layout.dialect.name, rows, layout.header, repeated_header)
        if skip_footer is None:
            refuse_totals(layout.dialect.name, rows)
        tables.append((layout.dialect.name, rows))
    table = combine(tables)
    if only:
        schema_with(table, only)
        table = table.select(cols(dict.fromkeys([*only, *wanted])))
    refuse_versions(table, keys)
    return with_types(table, wanted, decimal, parts=tables, semicolons=semicolons)


def csv_file(written: str | None = None, *, file_path: str, **options: Any) -> pl.LazyFrame:
    return read_csv_files(one_file(file_path, written), lambda tables: tables[0][1], **options)


def csv_parser(
    written: str | None = None,
    *,
    file_path: str,
    source_column: str | None = None,
    allow_missing: bool = False,
    **options: Any,
) -> pl.LazyFrame:
    """Any number of files. Stacking them may take any cast, which a program that calls `csv_file` is spared."""
    files = input_files(file_path, written)
    return read_csv_files(files, lambda tables: stack(tables, source_column, allow_missing, as_text=True), **options)
