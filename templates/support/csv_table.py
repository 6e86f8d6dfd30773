"""Reads a delimited file with Polars, and only where Polars is sure to read it right."""

from __future__ import annotations

import csv
import mmap
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path

import polars as pl

from support.blocks import all_lines_match, is_found, line_spans, mapped
from support.columns import DTYPES, col
from support.csv_records import HEAD_RECORDS, Dialect, Layout, checked_rows, csv_records
from support.layout import note_skipped
from support.number_text import short_number
from support.run import RUN, fetch, settle

EXACT_FLOATS = 2**53
LARGE_BYTES = 2**20
WIDEST_PATTERN = 200
BARE_NUMBERS = {"int": "(?:0|-?[1-9][0-9]*)?", "float": f"(?:{short_number(9)})?"}
COPYING: list[Callable[[Layout, int], Layout | None]] = []  # filled by support/csv_copy.py, where that is linked


def is_regular(data: mmap.mmap, layout: Layout, spellings: Mapping[str, str]) -> bool:
    """Whether every record has all of its fields, quotes only round whole ones, and these spellings. Polars checks none."""
    sign = rf"\x{ord(layout.dialect.delimiter):02x}"
    field = rf'(?:"[^"]*(?:""[^"]*)*"|[^"{sign}\r\n]*)'
    fields = sign.join(spellings.get(name, field) for name in layout.names)
    return all_lines_match(data, f"(?:{fields})?", layout.dialect.skip_lines, quoted=True)


def whole_spellings(types: Mapping[str, str]) -> dict[str, str]:
    """Polars would read the code 02134 as a number."""
    whole = BARE_NUMBERS["int"]
    return {name: f'(?:{whole}|"{whole}")' for name, kind in types.items() if kind == "int"}


def may_have_codes(data: mmap.mmap, dialect: Dialect) -> bool:
    """Several times quicker than `is_regular`, which most files without quotes are then spared."""
    pattern = rf"[\x{ord(dialect.delimiter):02x}\n](?:-?0[0-9]|[+ \t])"
    spans = line_spans(data, dialect.skip_lines, quoted=False)
    return any(span.start == 0 or is_found(pattern, data[span.start - 1 : span.stop]) for span in spans)


def plain_numbers(layout: Layout, declared: Mapping[str, str]) -> dict[str, str]:
    """The undeclared columns of a large file that hold only bare numbers, and so need not be read as text first."""
    dialect = layout.dialect
    is_large = dialect.path.stat().st_size >= LARGE_BYTES
    if not is_large or len(layout.names) > WIDEST_PATTERN or dialect.delimiter not in ",\t|":
        return {}
    rows = [record.cells for record in islice(csv_records(dialect), HEAD_RECORDS)]
    kinds: dict[str, str] = {}
    for name, cells in zip(layout.names, zip(*filter(None, rows), strict=False), strict=False):
        kind = "float" if "." in "".join(cells) else "int"
        if name not in declared and any(cells) and all(map(re.compile(BARE_NUMBERS[kind]).fullmatch, cells)):
            kinds[name] = kind
    spellings = whole_spellings(declared) | {name: BARE_NUMBERS[kind] for name, kind in kinds.items()}
    with mapped(dialect.path) as data, suppress(pl.exceptions.PolarsError):
        if kinds and is_regular(data, layout, spellings):
            return kinds
    return {}


def scan_rows(path: Path, schema: Mapping[str, pl.DataType], delimiter: str, skip: int, quoted: bool) -> pl.LazyFrame:
    """Settled whole, since Polars overlooks extra fields when it reads only some columns."""
    scan = pl.scan_csv(
        path,
        has_header=False,
        schema=dict(schema),
        separator=delimiter,
        skip_lines=skip,
        quote_char='"' if quoted else None,
        null_values=[""] if quoted else None,
        raise_if_empty=False,
        glob=False,
    )
    return settle(scan)


def is_empty_cell(name: str, dtype: pl.DataType) -> pl.Expr:
    return (col(name).str.strip_chars() == "").fill_null(True) if dtype == pl.String else col(name).is_null()


def read_quickly(layout: Layout, numbers: Mapping[str, str], *, is_checked: bool) -> pl.LazyFrame | None:
    """`is_checked` says that the file is known to be regular."""
    dialect, spellings = layout.dialect, whole_spellings(numbers)
    schema = {name: DTYPES[numbers.get(name, "str")] for name in layout.names}
    with mapped(dialect.path) as data:
        # Polars does not end a line at a lone carriage return.
        if data.find(b"\r") != -1 and re.search(rb"\r[^\n]", data):
            return None
        has_quotes = data.find(b'"') != -1
        # Nor does it tell the blank cell "" of an only column from an empty line.
        if has_quotes and (not dialect.quoted or (len(schema) == 1 and re.search(rb'(?m)^""\r?$', data))):
            return None
        if not is_checked and (has_quotes or (spellings and may_have_codes(data, dialect))):
            if not is_regular(data, layout, spellings):
                return None
            is_checked = True
        table = scan_rows(dialect.path, schema, dialect.delimiter, dialect.skip_lines, has_quotes)
        floats = [name for name, dtype in schema.items() if dtype == pl.Float64]
        # Polars pads a short row, which leaves the last column blank. An empty row shows in any, and cheaply in a number.
        last = next(iter(numbers), layout.names[0]) if is_checked else layout.names[-1]
        facts = table.select(
            padded=is_empty_cell(last, schema[last]).any(),
            exact=pl.all_horizontal(True, *((col(name).abs() < EXACT_FLOATS).all() for name in floats)),
        )
        may_be_padded, is_exact = fetch(facts).row(0)
        if not is_exact or (may_be_padded and not is_checked and not is_regular(data, layout, {})):
            return None
    emptiness = [is_empty_cell(name, dtype) for name, dtype in schema.items() if may_be_padded]
    empty = fetch(table.select(pl.all_horizontal(emptiness).sum())).item() if emptiness else 0
    note_skipped(dialect.name, layout.titles, layout.empty + empty)
    return table.remove(emptiness) if empty else table


def read_csv_table(layout: Layout, declared: Mapping[str, str], skip_footer: int, *, is_checked: bool) -> pl.LazyFrame:
    """Every column as text, but for declared numbers where Polars can read them as they are."""
    dialect = layout.dialect
    text = dict.fromkeys(layout.names, DTYPES["str"])
    numbers = {name: kind for name, kind in declared.items() if kind in ("int", "float") and name in text}
    copy = COPYING[0](layout, skip_footer) if COPYING else None
    if copy or (dialect.encoding == "utf-8" and dialect.delimiter.isascii() and not dialect.spaced and not skip_footer):
        for types in [numbers, {}] if numbers else [{}]:
            with suppress(pl.exceptions.PolarsError):
                if (table := read_quickly(copy or layout, types, is_checked=is_checked and not copy)) is not None:
                    return table

    clean = RUN.scratch_file()
    with clean.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(chain([range(len(text))], checked_rows(layout, skip_footer)))
    return scan_rows(clean, text, ",", 1, quoted=True)
