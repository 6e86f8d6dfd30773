from __future__ import annotations

from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import polars as pl
import xlsxwriter

from support.cell_text import text_of
from support.checks import complaint
from support.columns import CLOCKS, MOMENTS, NUMERIC, kind_of
from support.errors import PipelineError, shown
from support.files import staged
from support.functions.time import DAY
from support.run import RUN, fetch
from support.writing import with_plain_cells

MOST_ROWS = 1_048_575
MOST_COLUMNS = 16_384
LONGEST_CELL = 32_767
LONGEST_DURATION_DAYS = 100_000
NUMBER_FORMATS = {"date": "yyyy-mm-dd", "datetime": "yyyy-mm-dd hh:mm:ss", "time": "hh:mm:ss", "duration": "[h]:mm:ss"}


def microseconds_of(column: pl.Series) -> pl.Series:
    return column.cast(pl.Int64) // (1000 if column.dtype == pl.Time else 1)


def sheet_column(column: pl.Series) -> pl.Series:
    """What Excel would change, such as a number's sixteenth digit or a date before March 1900, goes in as text."""
    kind = kind_of(column.dtype)
    if kind == "str" and (long := column.filter(column.str.len_chars() > LONGEST_CELL)).len():
        raise complaint(
            column.name, long[0], f"which is longer than the {LONGEST_CELL:,} characters that a cell holds."
        )
    if kind == "float" and (endless := column.filter(column.is_infinite())).len():
        raise complaint(column.name, endless[0], "which a cell cannot hold.")
    if kind in CLOCKS:
        # Excel keeps milliseconds, and shows neither a negative time nor one past its calendar.
        size = microseconds_of(column)
        fits = ((size % 1000 == 0) & size.is_between(0, LONGEST_DURATION_DAYS * DAY)).all()
        return (
            column
            if fits
            else column.to_frame().select(text_of(pl.first(), column.dtype).alias(column.name)).to_series()
        )
    is_too_long = kind in ("int", "decimal") and (column.cast(pl.String).str.count_matches(r"\d") > 15).any()
    is_too_early = kind in MOMENTS and (column.dt.epoch("d") < -25_508).any()
    is_too_fine = kind == "datetime" and (column.dt.microsecond() % 1000 != 0).any()
    return column.cast(pl.String) if is_too_long or is_too_early or is_too_fine else column


def write_workbook(path: Path, sheets: dict[str, pl.DataFrame]) -> None:
    with xlsxwriter.Workbook(path, {"remove_timezone": True, "use_zip64": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1, tzinfo=UTC)})  # the same rows give the same bytes
        for title, frame in sheets.items():
            sheet = book.add_worksheet(title)
            sheet.freeze_panes(1, 0)
            for index, column in enumerate(frame):
                kind = kind_of(column.dtype)
                # Never `write`, which takes text that starts with = for a formula.
                writers = {"bool": sheet.write_boolean, **dict.fromkeys(MOMENTS, sheet.write_datetime)}
                write: Any = sheet.write_number if kind in NUMERIC + CLOCKS else writers.get(kind, sheet.write_string)
                style = book.add_format({"num_format": NUMBER_FORMATS[kind]}) if kind in NUMBER_FORMATS else None
                sheet.set_column(index, index, max(len(column.name) + 2, 20 if kind == "datetime" else 12))
                sheet.write_string(0, index, column.name, book.add_format({"bold": True}))
                cells = microseconds_of(column) / DAY if kind in CLOCKS else column
                for row, value in enumerate(cells.to_list(), 1):
                    if value is not None:
                        write(row, index, value, style)


def excel_exporter(table: pl.LazyFrame, *, output_path: str, sheet: str = "Sheet1") -> str:
    frame = fetch(with_plain_cells(table, ("list", "other")))
    if frame.height > MOST_ROWS or frame.width > MOST_COLUMNS:
        raise PipelineError(
            f"{shown(sheet)} would have {frame.height:,} rows and {frame.width:,} columns, more than a sheet holds."
        )
    file = staged(output_path, "xlsx", is_shared=True)
    sheets: dict[str, pl.DataFrame] = RUN.resource("workbook", file.target, dict)
    if sheet in sheets:
        raise PipelineError(f"the sheet {shown(sheet)} of {shown(output_path)} has already been written in this run.")
    sheets[sheet] = pl.DataFrame([sheet_column(column) for column in frame])
    file.finish = lambda: write_workbook(file.path, sheets)
    return output_path
