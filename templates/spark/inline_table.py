from __future__ import annotations

from spark.python_values import column_of, table_of
from spark.table import Rows


def inline_table(*, names: list[str], rows: list[list[object]]) -> Rows:
    return table_of([column_of(name, [row[index] for row in rows]) for index, name in enumerate(names)])
