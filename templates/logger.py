from __future__ import annotations

from typing import Any

from support.columns import schema_with
from support.errors import counted
from support.plain import is_table
from support.run import STEP, settle
from support.stored_rows import height_of
from support.writing import print_table


def logger(value: Any, *, message: str | None = None, rows: int = 0) -> Any:
    """Prints a table's size and columns. Cells are printed only when asked for, since logs travel far."""
    label = message or STEP.get().name
    if not is_table(value):
        print(f"[{label}] {value if isinstance(value, str) else type(value).__name__}")
        return value
    table = settle(value)
    print(f"[{label}] {counted(height_of(table), 'row')}; columns: {', '.join(map(repr, schema_with(table, ())))}")
    if rows:
        print_table(table.limit(rows))
    return table
