from __future__ import annotations

from typing import Any

from spark.table import Rows
from spark.writing import print_table
from support.errors import counted
from support.run import STEP


def logger(value: Any, *, message: str | None = None, rows: int = 0) -> Any:
    """Prints a table's size and columns. Cells are printed only when asked for, since logs travel far."""
    label = message or STEP.get().name
    if not isinstance(value, Rows):
        print(f"[{label}] {value if isinstance(value, str) else type(value).__name__}")
        return value
    (height,) = value.ask("count(*)")
    print(f"[{label}] {counted(height, 'row')}; columns: {', '.join(map(repr, value.names))}")
    if rows:
        print_table(value.limit(rows))
    return value
