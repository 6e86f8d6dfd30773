from __future__ import annotations

import io
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path
from typing import Any, NamedTuple

import polars as pl
import python_calamine

from excel_parser import cell_value
from support.errors import PipelineError
from support.python_values import value_text
from support.run import fetch
from support.time_text import read_durations
from support.workbook import cell_position, sheets_of, workbook_bytes
from tables import Content, Contents, InputTable, InputTables, mixed_type, part_name, replace_file, table, text_rows
from tidy_excel import described_sheet

# Each sheet's cells, by row and column.
type Sheets = dict[str, dict[tuple[int, int], Any]]
CELL_TYPES = {
    int: "number",
    float: "number",
    str: "text",
    bool: "boolean",
    date: "date",
    datetime: "date",
    timedelta: "duration",
}
PARSERS: dict[type, Callable[[str], object]] = {
    bool: lambda text: bool(["false", "true"].index(text.lower())),
    int: float,
    float: float,
    date: date.fromisoformat,
    datetime: datetime.fromisoformat,
    time: time.fromisoformat,
    timedelta: lambda text: read_durations(pl.Series([text]), None).item(),
}
NUMBER_FORMATS = {date: "yyyy-mm-dd", datetime: "yyyy-mm-dd hh:mm:ss", time: "hh:mm:ss", timedelta: "[h]:mm:ss"}


def output_text(cell: Any) -> str:
    """Times and durations are spelt as in every other output."""
    if isinstance(cell, time | timedelta):
        return text_rows(pl.DataFrame([[cell]]))[0][0]
    return value_text(cell) or ""


def part_names(file_path: str) -> list[str]:
    return [title for title, rows in sheets_of(file_path, Path(file_path), "*") if rows]


def contents(name: str, path: Path) -> Contents:
    def sheet_content(cells: list[list[Any]]) -> Content:
        header, *rows = [[output_text(cell) for cell in row] for row in cells]
        types = {
            column: mixed_type(CELL_TYPES.get(type(row[index]), "time") for row in cells[1:] if row[index] is not None)
            for index, column in enumerate(header)
        }
        return table(header, rows, types=types)

    return [
        (part_name(name, title), sheet_content([[cell_value(cell) for cell in row] for row in rows]))
        for title, rows in sheets_of(name, path, "*")
        if rows
    ]


class Block(NamedTuple):
    """Where a table lies in its sheet. Rows and columns count from 0."""

    sheet: str
    columns: dict[str, int]
    rows: list[int]
    first_row: int
    cells: list[list[Any]]


def is_filled(cell: Any) -> bool:
    return bool(cell.strip()) if type(cell) is str else True


def block_of(name: str, sheet: str, cells: list[list[Any]], options: dict[str, Any]) -> Block:
    """The reader tells the table's names and its height, and the place follows from those."""
    area, names, footer = options.get("range"), options.get("names"), options.get("skip_footer", 0)
    (top, left), (bottom, right) = map(cell_position, area.split(":")) if area else ((0, 0), (2**20, 2**14))
    top += options.get("skip_rows", 0)
    seen = [row[left : right + 1] for row in cells[top : bottom + 1]]
    frame = fetch(
        described_sheet(
            options,
            name,
            seen,
            search="skip_rows" not in options and not area,
            header=options.get("header"),
            repeated_header="keep",
            names=names,
            footer=footer,
            declared=() if names else options.get("columns", ()),
            texts=(),
            decimal=None,
        )
    )
    filled = [number for number, row in enumerate(seen, top) if any(map(is_filled, row))]
    end = len(filled) - footer
    start = end - frame.height
    heading = filled[start - options.get("header_rows", 1) : start] if options.get("header") is not False else []
    used = [
        index
        for index in range(left, left + len(seen[0]))
        if any(cells[number][index] != "" for number in heading + filled[start:end])
    ]
    first_row = heading[-1] + 1 if heading else filled[0]
    return Block(sheet, dict(zip(frame.columns, used, strict=True)), filled[start:end], first_row, cells)


def blocks_of(name: str, path: Path, options: dict[str, Any]) -> Iterator[tuple[str, Block]]:
    area = options.get("range")
    for sheet, cells in sheets_of(name, path, options.get("sheet")):
        if cells:
            yield f"{name}/{sheet}" + (f"!{area}" if area else ""), block_of(name, sheet, cells, options)


def input_tables(name: str, path: Path, options: dict[str, Any]) -> InputTables:
    return {
        title: InputTable(
            list(columns), [[value_text(cell_value(cells[row][index])) for index in columns.values()] for row in rows]
        )
        for title, (_, columns, rows, _, cells) in blocks_of(name, path, options)
    }


def values_of(texts: list[str | None], before: list[Any]) -> list[Any]:
    """A cell that the column had is what it was. A new one takes the first of the column's types that spells it so."""
    known = {value_text(value): value for value in map(cell_value, before)} | {None: ""}
    types = {type(value) for value in before if value != ""} or {float}
    for text in {text for text in texts if text is not None} - known.keys():
        known[text] = text
        for kind in [kind for kind in PARSERS if kind in types]:
            with suppress(ValueError):
                value = PARSERS[kind](text)
                if str(value_text(cell_value(value))) in (text.lower(), text.rstrip("0").removesuffix(".")):
                    known[text] = value
                    break
    return [known[text] for text in texts]


def with_rows(block: Block, new: InputTable, area: str | None) -> list[list[Any]]:
    """What stands below the rows moves with their end, within the range if there is one."""
    cells, width = block.cells, len(block.cells[0])
    rows: list[list[Any]] = [[""] * width for _ in new.rows]
    for position, column in enumerate(new.columns):
        index = block.columns[column]
        values = values_of([row[position] for row in new.rows], [cells[number][index] for number in block.rows])
        for row, value in zip(rows, values, strict=True):
            row[index] = value
    below = cells[block.rows[-1] + 1 if block.rows else block.first_row :]
    if not area:
        return cells[: block.first_row] + rows + below
    (_, left), (bottom, right) = map(cell_position, area.split(":"))
    inside = below[: max(0, bottom + 1 - (len(cells) - len(below)))]
    rows += [row for row in inside if any(map(is_filled, row[left : right + 1]))]
    if block.first_row + len(rows) > bottom + 1:
        raise PipelineError(f"the range {area} has no room for the rows.")
    after = [list(row) for row in cells] + [[""] * width for _ in rows]
    for number in range(block.first_row, min(bottom + 1, len(after))):
        after[number][left : right + 1] = (rows.pop(0) if rows else [""] * width)[left : right + 1]
    return after


def placed(rows: list[list[Any]], top: int = 0, left: int = 0) -> dict[tuple[int, int], Any]:
    return {(y, x): cell for y, row in enumerate(rows, top) for x, cell in enumerate(row, left) if cell != ""}


def workbook_of(sheets: Sheets, hidden: set[str]) -> bytes:
    import xlsxwriter  # installed only where inputs are written

    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True, "remove_timezone": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1, tzinfo=UTC)})
        styles = {kind: book.add_format({"num_format": spelling}) for kind, spelling in NUMBER_FORMATS.items()}
        for title, cells in sheets.items():
            sheet = book.add_worksheet(title)
            if title in hidden:
                sheet.hide()
            else:
                sheet.activate()
            for (y, x), cell in cells.items():
                # Text is never taken for a formula or a link.
                write: Any = sheet.write_string if isinstance(cell, str) else sheet.write
                write(y, x, cell, styles.get(type(cell)))
    return data.getvalue()


def put_rows(name: str, path: Path, options: dict[str, Any], tables: InputTables) -> list[str]:
    """The workbook keeps the values of all its other cells, and neither formulas nor styles."""
    if not name.lower().endswith(".xlsx"):
        raise PipelineError(f"PlanGate writes workbooks only as .xlsx, which {name} is not.")
    blocks = {title: block for title, block in blocks_of(name, path, options) if title in tables}
    if blocks:
        changed = {one.sheet: with_rows(one, tables[title], options.get("range")) for title, one in blocks.items()}
        about = python_calamine.CalamineWorkbook.from_filelike(workbook_bytes(path)).sheets_metadata
        hidden = {one.name for one in about if one.visible != python_calamine.SheetVisibleEnum.Visible}
        sheets = dict(sheets_of(name, path, "*")) | changed
        replace_file(path, workbook_of({title: placed(rows) for title, rows in sheets.items()}, hidden))
    return list(blocks)
