"""How the plan's values go into the columns of a Delta table."""

from __future__ import annotations

from pyspark.sql import types as T

from spark.cells import Cells
from spark.columns import kind_of
from spark.sql import literal, ref
from support.columns import CLOCKS


def delta_type(dtype: T.DataType) -> T.DataType:
    """Delta has no time of day, no duration, and no type for a column of blanks. Numbers get the plan's full width."""
    if isinstance(dtype, T.ArrayType):
        return T.ArrayType(delta_type(dtype.elementType))
    if isinstance(dtype, T.StructType):
        return T.StructType([T.StructField(field.name, delta_type(field.dataType)) for field in dtype])
    if isinstance(dtype, T.DecimalType):
        return T.DecimalType(38, dtype.scale)
    kind = kind_of(dtype)
    return T.StringType() if kind in ("blank", *CLOCKS) else T.LongType() if kind == "int" else dtype


def delta_type_name(dtype: T.DataType) -> str:
    """As SQL spells it."""
    if isinstance(dtype, T.StructType):
        return f"struct<{', '.join(f'{ref(field.name)}: {delta_type_name(field.dataType)}' for field in dtype)}>"
    return f"array<{delta_type_name(dtype.elementType)}>" if isinstance(dtype, T.ArrayType) else dtype.simpleString()


def cast_for_delta(value: Cells, dtype: T.DataType) -> tuple[Cells, str]:
    """The value in a column's type, and the condition that this has changed it."""
    stored = f"try_cast({value.expr} AS {delta_type_name(dtype)})"
    # Through text, as the reader does, or 0.1 in 32 bits would come back as 0.10000000149.
    back = f"CAST(CAST({stored} AS STRING) AS DOUBLE)" if dtype == T.FloatType() else stored
    return value.becoming(stored), f"NOT try_cast({back} AS {delta_type_name(value.dtype)}) <=> {value.expr}"


def refused_for_delta(given: Cells, dtype: T.DataType, problem: str) -> Cells:
    return given.unless(f"{given.expr} IS NOT NULL", given, problem).becoming(literal(None, delta_type_name(dtype)))
