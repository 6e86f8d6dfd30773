"""Names values inside one SQL expression, so that each is written and worked out once."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import count

LET_NUMBERS = count()
SHORT_VALUE = r"`[^`]*`|_let_\d+(?:\.v\d+)?|-?\d+L?"


def let(body: Callable[..., str], *values: str) -> str:
    """The body's SQL for these values. An aggregate or a window may be one of them, but may not stand in the body."""
    if all(re.fullmatch(SHORT_VALUE, value) for value in values):
        return f"({body(*values)})"
    name = f"_let_{next(LET_NUMBERS)}"
    if len(values) == 1:
        return f"transform(array({values[0]}), {name} -> {body(name)})[0]"
    fields = {f"v{place}": value for place, value in enumerate(values)}
    held = ", ".join(f"'{field}', {value}" for field, value in fields.items())
    return f"transform(array(named_struct({held})), {name} -> {body(*(f'{name}.{field}' for field in fields))})[0]"
