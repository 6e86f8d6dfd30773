from __future__ import annotations

import codecs
import csv
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from spark.convert import NO_COLUMNS, Columns
from spark.csv_table import CsvFiles, as_it_is
from spark.infer import TRAITS_COLUMN, Part, refuse_versions, with_types
from spark.sql import ref
from spark.stray_rows import refuse_totals
from spark.table import Rows
from spark.text_input import FILE_NUMBER, decoded, text_files, with_own_order
from support.columns import missing_column
from support.csv_records import Layout, find_dialect, find_layout
from support.infer import doubtful_columns
from support.run import tally


def read_csv_files(
    files: Mapping[str, Any],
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
    source_column: str | None = None,
    allow_missing: bool = False,
    layouts: Sequence[Layout] = (),
    tidied: Callable[[str, str], str] = as_it_is,
    cut: Callable[..., Any] = csv.reader,
    screen: Any = None,
) -> Rows:
    encoding, known, wanted = codecs.lookup(encoding).name, () if names else columns, {**columns, **sampled}
    decoded(encoding)
    dialects = (find_dialect(name, path, encoding, delimiter, skip_rows or 0, quotes) for name, path in files.items())
    layouts = layouts or [
        find_layout(one._replace(cut=cut), skip_rows is None, header, names, known) for one in dialects
    ]
    semicolons = any(layout.dialect.delimiter == ";" for layout in layouts)
    source = CsvFiles(layouts, skip_footer, repeated_header, source_column, tidied)
    source.require_alike(allow_missing)
    kept = list(dict.fromkeys([*(only or source.names), *wanted]))
    guessed, numbers = doubtful_columns(kept, wanted, decimal, semicolons and not decimal)
    doubtful = [name for name in dict.fromkeys([*guessed, *numbers, *keys]) if name in source.names]
    records, facts = source.read(doubtful, keys, screen and screen.bad_quotes_finder(layouts))
    table, parts = records.where(source.is_row), []
    numeric = [name for name, one in wanted.items() if one.kind in ("int", "float")]
    for number, found in facts.items():
        refuse_totals(layouts[number], table, number, found, numeric)
        traits = dict(zip(doubtful, found[TRAITS_COLUMN], strict=True))
        parts.append(Part(layouts[number].dialect.name, traits, table, f"{ref(FILE_NUMBER)} = {number}"))
    for name in kept:
        if name not in source.names:
            raise missing_column(name, source.names)
    refuse_versions(table, keys, parts)
    if screen:
        return with_own_order(screen.sifted_csv(source, records, kept, parts))
    tally(rows=sum(found["rows"] for found in facts.values()))
    return with_types(with_own_order(table.select(*kept)), wanted, decimal, parts=parts, semicolons=semicolons)


def csv_file(written: str | None = None, *, file_path: str, **options: Any) -> Rows:
    return read_csv_files(text_files(file_path, written, is_glob=False), **options)


def csv_parser(written: str | None = None, *, file_path: str, **options: Any) -> Rows:
    return read_csv_files(text_files(file_path, written), **options)
