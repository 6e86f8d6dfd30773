"""A Delta table as CSV, whose header may give each column's type, as in `day: date partition`."""

from __future__ import annotations

import io
import re
from pathlib import Path
from typing import Any, NamedTuple

import polars as pl

from connectors.parquet import parsed
from support.cell_text import text_of
from support.columns import kind_of
from support.errors import PipelineError, shown
from support.infer import with_types

TYPES: dict[str, Any] = {
    "int": pl.Int64(),
    "float": pl.Float64(),
    "str": pl.String(),
    "bool": pl.Boolean(),
    "date": pl.Date(),
    "datetime": pl.Datetime("us"),
    "datetime(UTC)": pl.Datetime("us", "UTC"),
}


class Heading(NamedTuple):
    name: str
    type: str | None
    is_partition: bool


def heading_of(text: str) -> Heading:
    found = re.fullmatch(r"(.*): (\S+)( partition)?", text, re.DOTALL)
    return Heading(found[1], found[2], bool(found[3])) if found else Heading(text, None, False)


def type_called(name: str) -> Any:
    if places := re.fullmatch(r"decimal\((\d\d?)\)", name):
        return pl.Decimal(38, int(places[1]))
    if item := re.fullmatch(r"list\((.+)\)", name):
        return pl.List(type_called(item[1]))
    if name not in TYPES:
        raise PipelineError(f"{shown(name)} is none of the types {', '.join(TYPES)}, decimal(2) and list(int).")
    return TYPES[name]


def name_of_type(dtype: Any) -> str:
    """What the header cannot name is text."""
    if isinstance(dtype, pl.List) and not dtype.inner.is_nested():
        return f"list({name_of_type(dtype.inner)})"
    if isinstance(dtype, pl.Decimal):
        return f"decimal({dtype.scale})"
    name = "datetime(UTC)" if getattr(dtype, "time_zone", None) else kind_of(dtype)
    return name if name in TYPES else "str"


def read_cells(path: Path) -> pl.DataFrame:
    return pl.read_csv(path.read_bytes(), infer_schema=False)


def typed_column(cells: pl.Series) -> pl.Series:
    name, kind, _ = heading_of(cells.name)
    if kind is None:
        found = with_types(cells.to_frame().lazy(), {}, None).collect().to_series()
        return found.cast(pl.String) if found.dtype == pl.Null else found
    try:
        values = parsed(cells.alias(name).drop_nulls(), type_called(kind))
    except pl.exceptions.PolarsError:
        raise PipelineError(f"the column {shown(name)} has a value that is no {kind}.") from None
    places = cells.to_frame("cell").select(pl.when(pl.first().is_not_null()).then(pl.first().cum_count() - 1))
    return values.gather(places.to_series())


def read_text(path: Path) -> tuple[pl.DataFrame, list[str]]:
    """The rows, and the columns that name partitions."""
    cells = read_cells(path)
    partitions = [one.name for one in map(heading_of, cells.columns) if one.is_partition]
    return pl.DataFrame([typed_column(column) for column in cells]), partitions


def as_text(rows: pl.DataFrame, partitions: list[str]) -> bytes:
    data = io.BytesIO()
    rows.select(
        text_of(pl.nth(index), dtype).alias(f"{name}: {name_of_type(dtype)}{' partition' * (name in partitions)}")
        for index, (name, dtype) in enumerate(rows.schema.items())
    ).write_csv(data)
    return data.getvalue()
