"""Makes a small table of Python values, such as those that a plan spells out."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

from spark.columns import sql_type
from spark.session import session
from spark.sql import literal, ref
from spark.table import Key, Rows, hidden_name
from support.python_values import are_records, column_values, record_columns


class ValueColumn(NamedTuple):
    name: str
    type: str
    cells: list[str]


def list_column(name: str, lists: Sequence[Any]) -> ValueColumn:
    items = [item for one in lists for item in one or ()]
    if are_records(items):
        fields = record_columns([item or {} for item in items])
        type = f"STRUCT<{', '.join(f'{ref(one.name)}: {one.type}' for one in fields)}>"
        cells = [f"struct({', '.join(row)})" for row in zip(*(one.cells for one in fields), strict=True)]
    else:
        _, type, cells = column_of(name, items)
    rest = iter(cells)
    arrays = ("NULL" if one is None else f"array({', '.join(islice(rest, len(one)))})" for one in lists)
    return ValueColumn(name, f"ARRAY<{type}>", [f"CAST({one} AS ARRAY<{type}>)" for one in arrays])


def column_of(name: str, values: Sequence[Any], is_text: bool = False) -> ValueColumn:
    kind, values = column_values(values, is_text)
    if kind == "list":
        return list_column(name, values)
    is_zoned = kind == "datetime" and any(value and value.tzinfo for value in values)
    type = "TIMESTAMP" if is_zoned else sql_type(kind)
    return ValueColumn(name, type, [literal(value if value == value else None, type) for value in values])  # noqa: PLR0124 - NaN


def table_of(columns: Sequence[ValueColumn]) -> Rows:
    place, height = hidden_name(), len(columns[0].cells) if columns else 0
    rows = [[one.cells[row] for one in columns] for row in range(height)] or [
        [literal(None, one.type) for one in columns]
    ]
    values = ", ".join(f"({', '.join([*cells, str(row)])})" for row, cells in enumerate(rows))
    names = ", ".join(map(ref, [*(one.name for one in columns), place]))
    return Rows(
        session().sql(f"SELECT * FROM VALUES {values} AS rows({names}){' LIMIT 0' * (not height)}"), [Key(place)]
    )
