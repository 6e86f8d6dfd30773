from __future__ import annotations

from collections.abc import Callable, Collection
from functools import partial
from itertools import chain
from typing import Any

import polars as pl

from support.convert import NO_COLUMNS, Columns, declared_text
from support.errors import PipelineError
from support.files import input_files
from support.infer import with_types
from support.layout import column_names, filled_cells, find_header, note_skipped, require_header
from support.python_values import column_of, value_text
from support.stray_rows import refuse_totals, without_headers
from support.union import stack
from support.workbook import NoResult, cell_position, sheets_of

HEAD_ROWS = 60


def cell_value(cell: Any) -> Any:
    """A workbook has only floats, and no blanks but empty cells."""
    if type(cell) is float:
        return int(cell) if cell.is_integer() and abs(cell) < 2**53 else cell
    return None if cell == "" else cell


def with_decimal_comma(cell: Any) -> Any:
    """Among text with decimal commas, the number 1.234 would be taken for a thousand."""
    return str(cell).replace(".", ",") if type(cell) is float and not cell.is_integer() else cell


def sheet_table(
    label: str,
    rows: list[list[Any]],
    *,
    search: bool,
    header: bool | None,
    repeated_header: str | None,
    names: list[str] | None,
    footer: int | None,
    declared: Collection[str],
    texts: Collection[str],
    decimal: str | None,
    make_column: Callable[[str, list[Any], bool], pl.Series] = column_of,
    as_written: dict[str, str] | None = None,
    note_rows: Callable[..., None] | None = None,
) -> pl.LazyFrame:
    used = [index for index, column in enumerate(zip(*rows, strict=True)) if column.count("") < len(column)]
    start = next((index for index, row in enumerate(rows) if row.count("") < len(row)), None)
    if start is None:
        raise PipelineError(f"{label} is empty: it has not even a header.")
    head = [[value_text(cell_value(row[index])) or "" for index in used] for row in rows[start : start + HEAD_ROWS]]
    has_header = header is not False
    top = find_header(head, label, declared) if search and has_header else 0
    if search and header is None:
        require_header(head[top:], label, declared)
    below = rows[start + top + has_header :]
    body = [row for row in below if any(cell.strip() if type(cell) is str else True for cell in row)]
    titles = sum(1 for row in head[:top] if filled_cells(row))
    note_skipped(label, titles, start + top - titles + len(below) - len(body))
    body = as_found = body[:-footer] if footer else body
    if place := next((cell for cell in chain(rows[start + top], *body) if type(cell) is NoResult), None):
        raise PipelineError(f"the formula in {place} has no result. Open and save the workbook in Excel.")
    if decimal == ",":
        body = [list(map(with_decimal_comma, row)) for row in body]

    cells = list(zip(*body, strict=True)) or [()] * len(rows[0])
    # A column that only a title reaches into is no column of the table.
    kept = [
        (index, name)
        for index, name in zip(used, head[top], strict=True)
        if (has_header and name) or any(cell != "" for cell in cells[index])
    ]
    found = column_names([name for _, name in kept] if has_header else [], len(kept), names, label)
    values = (list(map(cell_value, cells[index])) for index, _ in kept)
    frame = pl.DataFrame([make_column(name, one, name in texts) for name, one in zip(found, values, strict=True)])
    written = [(as_written or {}).get(name, name) for _, name in kept if has_header]
    table = without_headers(label, frame.lazy(), written, repeated_header)
    if note_rows:
        note_rows(below, as_found, frame, written)
    if footer is None:
        refuse_totals(label, table)
    return table


def excel_parser(
    written: str | None = None,
    *,
    file_path: str,
    columns: Columns = NO_COLUMNS,
    sampled: Columns = NO_COLUMNS,
    sheet: str | None = None,
    range: str | None = None,
    decimal: str | None = None,
    skip_rows: int | None = None,
    skip_footer: int | None = None,
    header: bool | None = None,
    repeated_header: str | None = None,
    names: list[str] | None = None,
    source_column: str | None = None,
    allow_missing: bool = False,
    read_sheet: Callable[..., pl.LazyFrame] = sheet_table,
    note_rows: Callable[..., None] | None = None,
) -> pl.LazyFrame:
    files, tables = input_files(file_path, written), []
    for name, path in files.items():
        for title, rows in sheets_of(name, path, sheet):
            top = 0
            if range:
                (top, left), (bottom, right) = map(cell_position, range.split(":"))
                rows = [row[left : right + 1] for row in rows[top : bottom + 1]]
            label = name if sheet != "*" else title if len(files) == 1 else f"{name}/{title}"
            if sheet != "*" or rows:
                table = read_sheet(
                    label,
                    rows[skip_rows:],
                    search=skip_rows is None and not range,
                    header=header,
                    repeated_header=repeated_header,
                    names=names,
                    footer=skip_footer,
                    declared=() if names else columns,
                    texts=declared_text({**columns, **sampled}),
                    decimal=decimal,
                    note_rows=note_rows and partial(note_rows, f"{name}/{title}" if sheet else name, top + len(rows)),
                )
                tables.append((label, table))
    if not tables:
        raise PipelineError(f"{file_path} is empty.")
    table = stack(tables, source_column, allow_missing, as_text=True)
    return with_types(table, {**columns, **sampled}, decimal, parts=tables)
