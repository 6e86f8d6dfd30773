from __future__ import annotations

from typing import Any

from spark.table import Rows
from spark.writing import show
from support.plain import plain_text


def respond(value: Any = None, *, text: Any = None) -> Any:
    value = text if value is None else value
    if isinstance(value, Rows):
        show(value)
    else:
        print(plain_text(value))
    return value
