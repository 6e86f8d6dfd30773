from __future__ import annotations

from typing import Any

import polars as pl

from support.plain import plain_text
from support.writing import show


def respond(value: Any = None, *, text: Any = None) -> Any:
    value = text if value is None else value
    if isinstance(value, pl.LazyFrame):
        show(value)
    else:
        print(plain_text(value))
    return value
