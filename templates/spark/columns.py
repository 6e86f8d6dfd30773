"""The plan's names for Spark's types."""

from __future__ import annotations

from collections.abc import Iterable

from pyspark.sql.types import DataType, DecimalType

from spark.table import Rows

SQL_TYPES = {
    "int": "BIGINT",
    "float": "DOUBLE",
    "str": "STRING",
    "bool": "BOOLEAN",
    "date": "DATE",
    "datetime": "TIMESTAMP_NTZ",
    "time": "TIME",
    "duration": "INTERVAL DAY TO SECOND",
    "decimal": "DECIMAL(38, 0)",
    "list": "ARRAY<STRING>",
    "blank": "VOID",
}
KINDS = {
    **dict.fromkeys(["long", "integer", "short", "byte"], "int"),
    **dict.fromkeys(["double", "float"], "float"),
    **dict.fromkeys(["timestamp", "timestamp_ntz"], "datetime"),
    **{name: name for name in ("date", "time", "decimal")},
    "string": "str",
    "boolean": "bool",
    "daytimeinterval": "duration",
    "array": "list",
    "void": "blank",
}


def kind_of(dtype: DataType) -> str:
    return KINDS.get(dtype.typeName(), "other")


def places_of(dtype: DataType) -> int:
    return dtype.scale if isinstance(dtype, DecimalType) else 0


def sql_type(kind: str) -> str:
    """Of a name such as `int` or `decimal(2)`."""
    return kind.replace("decimal(", "DECIMAL(38, ") if "(" in kind else SQL_TYPES[kind]


def schema_with(table: Rows, wanted: Iterable[str] | None) -> dict[str, DataType]:
    """The table's schema, once it is known to have the wanted columns."""
    return table.having(wanted or ()).schema
