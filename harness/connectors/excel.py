from __future__ import annotations

from datetime import date, datetime
from pathlib import Path
from typing import Any

from excel_parser import cell_value
from support.python_values import value_text
from support.workbook import sheets_of
from tables import Content, Contents, mixed_type, part_name, table

CELL_TYPES = {int: "number", float: "number", str: "text", bool: "boolean", date: "date", datetime: "date"}


def contents(name: str, path: Path) -> Contents:
    def sheet_content(cells: list[list[Any]]) -> Content:
        header, *rows = [[value_text(cell) or "" for cell in row] for row in cells]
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
