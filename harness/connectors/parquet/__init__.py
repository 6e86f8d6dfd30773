from __future__ import annotations

import io
from pathlib import Path
from typing import Any

import polars as pl

from connectors.parquet.folders import folder_rows, replace_folder
from support.cell_text import text_of
from support.errors import PipelineError, shown
from support.parquet_files import parquet_files
from support.time_text import read_durations
from tables import Contents, InputTable, InputTables, frame_content, replace_file


def files_at(pattern: str, written: str | None) -> dict[str, Path]:
    """Partitions are one table, so that a row can move from one to another."""
    files = parquet_files(pattern, written)
    is_partitioned = any(file.keys for file in files)
    return {pattern: Path(pattern)} if is_partitioned else {file.name: Path(file.source) for file in files}


def rows_at(name: str, path: Path) -> pl.DataFrame:
    return pl.read_parquet(path, glob=False) if path.is_file() else folder_rows(name)


def contents(name: str, path: Path) -> Contents:
    return [(name, frame_content(pl.read_parquet(path, glob=False)))]


def cells_of(column: pl.Series) -> list[str | None]:
    return column.to_frame().select(text_of(pl.first(), column.dtype)).to_series().to_list()


def input_tables(name: str, path: Path, _options: dict[str, Any]) -> InputTables:
    frame = rows_at(name, path)
    return {name: InputTable(frame.columns, list(map(list, zip(*map(cells_of, frame), strict=True))))}


def parsed(texts: pl.Series, dtype: pl.DataType) -> pl.Series:
    if texts.is_empty() or dtype == pl.String:
        return texts if texts.len() else pl.Series(texts.name, [], dtype)
    if isinstance(dtype, pl.Datetime):
        return texts.str.to_datetime(time_zone=dtype.time_zone and "UTC", time_unit=dtype.time_unit).cast(dtype)
    if isinstance(dtype, pl.Duration):
        if (durations := read_durations(texts, None)).has_nulls():
            raise pl.exceptions.InvalidOperationError("it is no duration")
        return durations.cast(dtype)
    if dtype.is_nested():
        return texts.str.json_decode(dtype)
    if dtype == pl.Boolean:
        return texts.str.to_lowercase().replace_strict({"true": True, "false": False})
    if dtype == pl.Binary:
        return texts.str.decode("hex")
    if isinstance(dtype, pl.Decimal) and texts.str.contains(rf"\.\d{{{dtype.scale}}}\d*[1-9]").any():
        raise pl.exceptions.InvalidOperationError("it would be rounded")
    if dtype == pl.Null:
        raise pl.exceptions.InvalidOperationError("it holds only blanks")
    return texts.str.to_date() if dtype == pl.Date else texts.str.to_time() if dtype == pl.Time else texts.cast(dtype)


def column_with(cells: list[str | None], before: pl.Series) -> pl.Series:
    """A cell that the column had is the value that it was, so only new ones are parsed."""
    known = {cell: index for index, cell in enumerate(cells_of(before))}
    fresh = [cell for cell in dict.fromkeys(cells) if cell is not None and cell not in known]
    known |= {cell: index for index, cell in enumerate(fresh, before.len())}
    try:
        values = pl.concat([before, parsed(pl.Series(before.name, fresh, pl.String), before.dtype)])
    except pl.exceptions.PolarsError:
        raise PipelineError(f"the column {shown(before.name)} cannot hold one of the values in its type.") from None
    return values.gather(pl.Series([None if cell is None else known[cell] for cell in cells], dtype=pl.UInt32))


def put_rows(name: str, path: Path, _options: dict[str, Any], tables: InputTables) -> list[str]:
    if name not in tables:
        return []
    before, (columns, rows), data = rows_at(name, path), tables[name], io.BytesIO()
    after = [column_with([row[index] for row in rows], before[column]) for index, column in enumerate(columns)]
    if path.is_file():
        pl.DataFrame(after).write_parquet(data)
        replace_file(path, data.getvalue())
    else:
        replace_folder(name, pl.DataFrame(after))
    return [name]
