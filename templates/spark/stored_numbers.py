"""Numbers on their way into a database server, and out of one."""

from __future__ import annotations

from spark.cells import Cells
from spark.sql import ref
from support.number_text import UNCLEAR, cell_pattern
from support.stored_numbers import PLAIN_DECIMAL, TWO_READINGS


def refuse_two_readings(value: Cells) -> Cells:
    if value.kind != "str":
        return value
    (all_unclear,) = value.table.ask(f"every({value.matches(cell_pattern(UNCLEAR))})")
    return value.unless(value.matches(","), value, TWO_READINGS) if all_unclear else value


def changes_as_single(number: str) -> str:
    """0.1 is no binary fraction of either size, yet it comes back as 0.1."""
    single = f"CAST({number} AS FLOAT)"
    return f"CAST({single} AS DOUBLE) != {number} AND CAST(CAST({single} AS STRING) AS DOUBLE) != {number}"


def as_long_numeric(value: Cells) -> Cells:
    """Plain numbers go as they are written, since they may have more digits than a decimal of the plan's."""
    if value.kind != "str":
        return value if value.kind in ("int", "float", "decimal") else value.cast("decimal")
    is_plain = value.matches(PLAIN_DECIMAL)
    others = value.becoming(f"if({is_plain}, NULL, {value.expr})").cast("decimal")
    return others.becoming(f"if({is_plain}, {value.expr}, CAST({others.expr} AS STRING))")


def numeric_sizes(name: str) -> str:
    """An aggregate of a numeric column's text, which gives the arguments of `type_holding`."""
    parts = ("^-?0*([0-9]*)", "[.]([0-9]*)", "[.]([0-9]*[1-9])")
    longest = [f"coalesce(max(length(regexp_extract({ref(name)}, '{part}'))), 0)" for part in parts]
    return f"array({', '.join(longest)}, count_if({ref(name)} LIKE '%Infinity'))"
