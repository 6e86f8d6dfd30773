from __future__ import annotations

from support.database import AnyTable
from support.python_values import column_of, table_of


def inline_table(*, names: list[str], rows: list[list[object]]) -> AnyTable:
    return table_of([column_of(name, [row[index] for row in rows]) for index, name in enumerate(names)])
