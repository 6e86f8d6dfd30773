"""ExcelParser with a quarantine."""

from __future__ import annotations

import csv
import io
from functools import partial
from typing import Any

import polars as pl

from excel_parser import cell_value
from support.python_values import value_text
from support.run import fetch
from support.screening import PLACE, Screen, TableReader, screening
from support.stray_rows import without_headers


def row_text(row: list[Any]) -> str:
    text = io.StringIO()
    csv.writer(text).writerow(value_text(cell_value(cell)) for cell in row)
    return text.getvalue().removesuffix("\r\n")


def note_rows(
    screen: Screen,
    place: str,
    last: int,
    rows: list[list[Any]],
    body: list[list[Any]],
    frame: pl.DataFrame,
    header: list[str],
) -> None:
    """`rows` end at the sheet's row `last`. `body` has those of them that are in `frame`."""
    numbers = {id(row): number for number, row in enumerate(rows, last - len(rows) + 1)}
    placed = frame.lazy().with_columns(pl.int_range(pl.len()).alias(PLACE))
    kept = [
        body[index]
        for index in fetch(without_headers(place, placed, header, screen.options.get("repeated_header")))[PLACE]
    ]
    screen.keep(place, [numbers[id(row)] for row in kept], list(map(row_text, kept)))


def screened_excel(read: TableReader) -> TableReader:
    return screening(read, lambda screen: {"note_rows": partial(note_rows, screen)})
