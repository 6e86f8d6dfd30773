from __future__ import annotations

from typing import Any

import polars as pl

from support.errors import counted
from support.run import STEP, fetch, settle
from support.writing import print_table


def logger(value: Any, *, message: str | None = None, rows: int = 0) -> Any:
    """Prints a table's size and columns. Cells are printed only when asked for, since logs travel far."""
    label = message or STEP.get().name
    if not isinstance(value, pl.LazyFrame):
        print(f"[{label}] {value if isinstance(value, str) else type(value).__name__}")
        return value
    table = settle(value)
    height = fetch(table.select(pl.len())).item()
    print(f"[{label}] {counted(height, 'row')}; columns: {', '.join(map(repr, table.collect_schema()))}")
    if rows:
        print_table(table.head(rows))
    return table
