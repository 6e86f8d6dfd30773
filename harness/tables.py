"""A table as text, which is how PlanGate compares outputs."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypedDict

import polars as pl

from support.cell_text import text_of

Content = dict[str, Any]
# The tables of a file or a database, by their names under expected/.
Contents = list[tuple[str, Content]]


class InputTable(NamedTuple):
    """Each cell is spelt as in the input. None is a blank."""

    columns: list[str]
    rows: list[list[str | None]]


InputTables = dict[str, InputTable]


class Dump(TypedDict):
    """A database's table in its own SQL: the definition of each column, and the literals of each row."""

    columns: list[str]
    rows: list[str]


def creation(target: str, dump: Dump) -> str:
    rows = "".join(f"INSERT INTO {target} VALUES ({row});\n" for row in dump["rows"])
    return f"CREATE TABLE {target} ({', '.join(dump['columns'])});\n{rows}"


def table(columns: Iterable[str], rows: Sequence[Sequence[str]], *, typed: bool = False, **form: object) -> Content:
    """`form` is what the output is beyond the text of its cells: its `types` or its `dialect`."""
    return {"table": {"columns": list(columns), "rows": rows, "typed": typed}} | ({"format": form} if form else {})


def mixed_type(types: Iterable[str]) -> str:
    """The type of a column in which each cell has its own."""
    return " or ".join(sorted(set(types))) or "blank"


def texts_of(frame: pl.DataFrame) -> list[pl.Expr]:
    return [text_of(pl.nth(index), dtype).alias(str(index)) for index, dtype in enumerate(frame.dtypes)]


def text_rows(frame: pl.DataFrame) -> list[tuple[str, ...]]:
    return frame.select(text.fill_null("") for text in texts_of(frame)).rows()


def type_name(dtype: Any) -> str:
    """Without the names of fields and categories, which are data and show in the cells."""
    if isinstance(dtype, pl.Struct):
        return f"Struct({', '.join(type_name(field.dtype) for field in dtype.fields)})"
    if isinstance(dtype, pl.List | pl.Array):
        return f"List({type_name(dtype.inner)})"
    if isinstance(dtype, pl.Datetime):
        return f"Datetime({', '.join(filter(None, [dtype.time_unit, dtype.time_zone]))})"
    return "Enum" if isinstance(dtype, pl.Enum) else str(dtype)


def frame_content(frame: pl.DataFrame, types: dict[str, str] | None = None) -> Content:
    return table(
        frame.columns, text_rows(frame), types=types or {name: type_name(one) for name, one in frame.schema.items()}
    )


def part_name(whole: str, part: str) -> str:
    return f"{whole}/{part.replace('/', '_').replace(chr(92), '_')}.csv"


def replace_file(path: Path, data: bytes) -> None:
    path.unlink()  # truncating would start a flush to disk
    path.write_bytes(data)
