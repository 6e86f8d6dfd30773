from __future__ import annotations

from typing import Any

from support.plain import is_table, plain_text
from support.writing import show


def respond(value: Any = None, *, text: Any = None) -> Any:
    value = text if value is None else value
    if is_table(value):
        show(value)
    else:
        print(plain_text(value))
    return value
