"""How the plan's values go into the columns of a Delta table."""

from __future__ import annotations

from functools import partial
from typing import Any

import polars as pl

from support.cells import Cells
from support.columns import CLOCKS, MOMENTS, NUMERIC, kind_of
from support.database import Existing, StoredColumn, refuse_codes
from support.errors import PipelineError, shown
from support.stored_rows import has_zone


def delta_type(dtype: Any) -> Any:
    """Delta has no time of day, no duration, and no type for a column of blanks."""
    if isinstance(dtype, pl.List):
        return pl.List(delta_type(dtype.inner))
    if isinstance(dtype, pl.Struct):
        return pl.Struct({field.name: delta_type(field.dtype) for field in dtype.fields})
    return pl.String() if dtype == pl.Null or isinstance(dtype, pl.Duration) or kind_of(dtype) in CLOCKS else dtype


def cast_for_delta(value: Cells, dtype: Any) -> tuple[Cells, Any]:
    """The value in a column's type, and the condition that this has changed it."""
    stored = value.expr.cast(dtype, strict=False)
    # Through text, as the reader does, or 0.1 in 32 bits would come back as 0.10000000149.
    back = (stored.cast(pl.String).cast(pl.Float64) if dtype == pl.Float32 else stored).cast(value.dtype, strict=False)
    return value.becoming(stored), back.ne_missing(value.expr)


def refused_for_delta(given: Cells, dtype: Any, problem: str) -> Cells:
    return given.unless(given.expr.is_not_null(), given, problem).becoming(pl.lit(None, dtype))


def delta_type_name(dtype: Any) -> str:
    return str(dtype)


def fit_delta_value(table: str, dtype: Any, given: Cells) -> Cells:
    kind, column = kind_of(dtype), f"a column of {delta_type_name(dtype)} in {shown(table)}"
    if given.dtype == dtype:
        return given
    if kind == "str":
        return given.cast("str")
    value = refuse_codes(given, table) if kind in NUMERIC else given
    if value.kind == "str" and kind in (*NUMERIC, *MOMENTS, "bool"):
        value = value.cast(f"decimal({dtype.scale})" if kind == "decimal" else "datetime" if kind in MOMENTS else kind)
    is_alike = value.kind == kind or any({value.kind, kind} <= set(one) for one in (NUMERIC, MOMENTS))
    if not is_alike or has_zone(value.dtype) != has_zone(dtype):
        return refused_for_delta(given, dtype, f"which does not go into {column}. Cast it first.")
    stored, is_changed = cast_for_delta(value, dtype)
    return stored.unless(is_changed, given, f"which {column} would change.")


def delta_columns(table: str, schema: dict[str, Any]) -> Existing:
    if len({name.lower() for name in schema}) < len(schema):
        raise PipelineError(f"two columns of {shown(table)} would differ only in their capitals, which Delta refuses.")
    columns = {
        name: StoredColumn(str(dtype), kind_of(dtype), True, partial(fit_delta_value, table, dtype))
        for name, dtype in schema.items()
    }
    return Existing(columns, is_ours=False, is_bare=False)
