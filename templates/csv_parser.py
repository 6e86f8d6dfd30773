from __future__ import annotations

import codecs
from collections.abc import Sequence

import polars as pl

from support.columns import cols, schema_with
from support.convert import NO_COLUMNS, Columns
from support.csv_records import find_dialect, find_layout
from support.csv_table import plain_numbers, read_csv_table
from support.files import input_files
from support.infer import refuse_versions, with_types
from support.stray_rows import refuse_totals, without_headers
from support.union import stack


def csv_parser(
    written: str | None = None,
    *,
    file_path: str,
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
    source_column: str | None = None,
    allow_missing: bool = False,
    only: list[str] | None = None,
    keys: Sequence[str] = (),
) -> pl.LazyFrame:
    files, encoding, tables = input_files(file_path, written), codecs.lookup(encoding).name, []
    dialects = [find_dialect(name, path, encoding, delimiter, skip_rows or 0, quotes) for name, path in files.items()]
    semicolons = any(dialect.delimiter == ";" for dialect in dialects)
    # Until the decimal mark is known, 1.234 may be a thousand.
    has_points = decimal == "." or (decimal is None and not semicolons)
    wanted = {**columns, **sampled}
    # A key is read as text first, which shows whether it is spelt as a number would be.
    kinds = {name: "str" if name in keys and one.kind == "float" else one.kind for name, one in wanted.items()}
    numbers = {name: kind for name, kind in kinds.items() if kind != "number" and has_points}
    for dialect in dialects:
        layout = find_layout(
            dialect, search=skip_rows is None, header=header, names=names, declared=() if names else columns
        )
        bare = plain_numbers(layout, numbers) if has_points and len(files) == 1 and not skip_footer else {}
        bare = {name: kind for name, kind in bare.items() if kind == "int" or name not in keys}
        rows = read_csv_table(layout, bare | numbers, skip_footer or 0, is_checked=bool(bare))
        rows = without_headers(dialect.name, rows, layout.header, repeated_header)
        if skip_footer is None:
            refuse_totals(dialect.name, rows)
        tables.append((dialect.name, rows))
    table = stack(tables, source_column, allow_missing, as_text=True)
    if only:
        schema_with(table, only)
        table = table.select(cols(dict.fromkeys([*only, *wanted])))
    refuse_versions(table, keys)
    return with_types(table, wanted, decimal, parts=tables, semicolons=semicolons)
