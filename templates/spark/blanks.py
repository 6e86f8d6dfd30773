"""Fills or drops blanks, in columns that the plan need not know."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from pyspark.sql.types import DataType

from spark.checks import Check, require
from spark.columns import kind_of, places_of, schema_with
from spark.sql import literal, ref
from spark.table import Rows, partition_by
from support.blanks import unfit_filler
from support.casts import conversion_of


def filler_for(dtype: DataType, value: Any) -> str:
    """The filler takes the column's type, since one blank must not turn a column of numbers into text."""
    kind, is_number = kind_of(dtype), type(value) in (int, float)
    if kind == "decimal" and is_number:
        exact = Decimal(repr(value))
        return f"CAST('{exact:f}' AS DECIMAL(38, {max(places_of(dtype), -int(exact.as_tuple().exponent))}))"
    if kind == "blank" or (kind in ("int", "float") and is_number):
        return literal(value)
    if kind in ("list", "other"):
        return "NULL"
    conversion: Any = conversion_of(f"decimal({places_of(dtype)})" if kind == "decimal" else kind)
    parsed: str = conversion.parse(literal(str(value)))
    return f"CAST({parsed} AS {dtype.simpleString()})" if kind == "datetime" else parsed


def filled(table: Rows, value: Any, names: Sequence[str] = ()) -> Rows:
    values = value if isinstance(value, Mapping) else dict.fromkeys(names or table.names, value)
    schema = schema_with(table, values)
    fills = {name: f"coalesce({ref(name)}, {filler_for(schema[name], given)})" for name, given in values.items()}
    checks = [
        Check(f"{fills[name]} IS NULL", literal(given), "", unfit_filler(name, kind_of(schema[name])))
        for name, given in values.items()
        if kind_of(schema[name]) != "str"
        and not (kind_of(schema[name]) in ("int", "float", "decimal") and type(given) in (int, float))
    ]
    return require(table, *checks).set(fills)


def dropped(table: Rows, names: Sequence[str] | None = None) -> Rows:
    """Without the rows that have a blank in any of these columns, or in any at all."""
    chosen = table.names if names is None else names
    cells = ", ".join(f"{ref(name)} IS NULL" for name in chosen)
    return table.having(chosen).where(f"NOT array_contains(array({cells}), true)") if chosen else table


def carried(table: Rows, direction: str, names: Sequence[str] | None = None, keys: Sequence[str] = ()) -> Rows:
    """Each blank takes the last value above it in its group or, going up, the next one below."""
    chosen = table.names if names is None else names
    # A frame that starts at each row would take quadratic time, so going up turns the order round.
    window = f"{partition_by(keys)} {table.order_by(backwards=direction == 'up')} ROWS UNBOUNDED PRECEDING"
    values = {name: f"last({ref(name)}, true) OVER ({window})" for name in chosen}
    return replace(table.having([*chosen, *keys]).set(values), is_shuffled=True)
