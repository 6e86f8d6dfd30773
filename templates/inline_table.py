from __future__ import annotations

import polars as pl

from support.python_values import column_of


def inline_table(*, names: list[str], rows: list[list[object]]) -> pl.LazyFrame:
    return pl.DataFrame([column_of(name, [row[index] for row in rows]) for index, name in enumerate(names)]).lazy()
