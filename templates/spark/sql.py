"""Names and values as Spark SQL. No other way leads a user's text into a query."""

from __future__ import annotations

import datetime as dt
from decimal import Decimal


def ref(name: str) -> str:
    return "`" + name.replace("`", "``") + "`"


def literal(value: object, as_type: str | None = None) -> str:
    if as_type:
        return f"CAST({literal(value)} AS {as_type})"
    match value:
        case None:
            return "NULL"
        case bool():
            return str(value).lower()
        case int():
            return f"({value}L)" if -(2**63) <= value < 2**63 else f"({value}BD)"
        case float():
            return f"double('{value!r}')"
        case Decimal():
            return f"({value:f}BD)"
        case dt.datetime():
            return f"{'TIMESTAMP' if value.tzinfo else 'TIMESTAMP_NTZ'} '{value.isoformat()}'"
        case dt.date() | dt.time():
            return f"{'DATE' if isinstance(value, dt.date) else 'TIME'} '{value.isoformat()}'"
        case dt.timedelta():
            return f"make_dt_interval({value.days}, 0, 0, {value.seconds}.{value.microseconds:06}BD)"
        case list() | tuple():
            return f"array({', '.join(map(literal, value))})"
    return "'" + str(value).replace("\\", "\\\\").replace("'", "\\'") + "'"
