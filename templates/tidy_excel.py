"""ExcelParser with the settings for untidy sheets, which a program that has none of them does not link."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import polars as pl

from excel_parser import cell_value, excel_parser, sheet_table
from support.convert import AsText
from support.headings import MOST_ROWS_ABOVE, ROWS_JUDGED, heading_of
from support.layout import filled_cells, note_skipped
from support.python_values import column_of, value_text
from support.tidying import Tidying, plain_options
from support.workbook import NoResult


def described_sheet(options: Mapping[str, Any], label: str, rows: list[list[Any]], **plain: Any) -> pl.LazyFrame:
    """Gives `sheet_table` the sheet from its header on, with that header as one row."""
    heading = heading_of(options)
    used = [index for index, column in enumerate(zip(*rows, strict=True)) if column.count("") < len(column)]
    rows = [[row[index] for index in used] for row in rows]
    first = next((index for index, row in enumerate(rows) if row.count("") < len(row)), 0)
    seen = rows[: first + ROWS_JUDGED + (MOST_ROWS_ABOVE if heading.contains else 0)]
    head = [[value_text(cell_value(cell)) or "" for cell in row] for row in seen]
    if heading.header is False or not any(map(filled_cells, head)):
        return sheet_table(label, rows, **plain)
    start = heading.start(head, label)
    names, end = heading.names(head[start:], label, Tidying(options).spellings), start + heading.height
    titles = sum(1 for row in head[:start] if filled_cells(row))
    note_skipped(label, titles, start - titles)
    # A formula with no result stays, to be refused, and so do spaces, which make a column with no name.
    top = [
        next((cell for cell in cells if type(cell) is NoResult), name or "".join(cells))
        for name, cells in zip(names, zip(*rows[start:end], strict=True), strict=True)
    ]
    plain.update(search=False, header=True, as_written=dict(zip(names, head[end - 1], strict=True)))
    return sheet_table(label, [top, *rows[end:]], **plain)


def tidy_excel(written: str | None = None, **options: Any) -> pl.LazyFrame:
    tidying, all_text = Tidying(options), options.get("all_text", False)
    # Filled as the sheets show their columns, which is before the reader gives those their types.
    present: dict[str, None] = {}
    sampled = options["sampled"] = dict(options.get("sampled", {}))

    def tidied_column(name: str, values: Sequence[Any], is_text: bool) -> pl.Series:
        present[name] = None
        if all_text and name not in options.get("columns", ()):
            is_text = sampled.setdefault(name, AsText()).kind == "str"
        return column_of(name, [cell_value(tidying.value(name, value)) for value in values], is_text)

    def read_sheet(label: str, rows: list[list[Any]], **plain: Any) -> pl.LazyFrame:
        return described_sheet(options, label, rows, make_column=tidied_column, **plain)

    table = excel_parser(written, read_sheet=read_sheet, **plain_options(options))
    tidying.require_columns(present)
    return table
