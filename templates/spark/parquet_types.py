"""How Spark is told to read each of Parquet's types. Left to itself it refuses nanoseconds, and knows no durations."""

from __future__ import annotations

import pyarrow as pa

from spark.checks import Check
from spark.sql import ref
from support.errors import PipelineError, shown

PLAIN_PARQUET_TYPES = {
    "bool": "BOOLEAN",
    **dict.fromkeys(["int8", "int16", "int32", "uint8", "uint16"], "INT"),
    **dict.fromkeys(["int64", "uint32"], "BIGINT"),
    "uint64": "DECIMAL(20, 0)",
    "float": "FLOAT",
    "double": "DOUBLE",
    **dict.fromkeys(["string", "large_string", "string_view"], "STRING"),
    **dict.fromkeys(["binary", "large_binary", "binary_view", "fixed_size_binary"], "BINARY"),
    "date32": "DATE",
    "date64": "DATE",
    "null": "VOID",
}
MICROSECONDS_IN = {"s": 10**6, "ms": 10**3, "us": 1}


class StoredType:
    """`stored` is the type to read, and `value` turns the SQL of what was read into the SQL of what it stands for."""

    def __init__(self, kind: pa.DataType, subject: str) -> None:
        while isinstance(kind, pa.BaseExtensionType | pa.DictionaryType):
            kind = kind.value_type if isinstance(kind, pa.DictionaryType) else kind.storage_type
        self.kind, self.subject = kind, subject
        self.inner = [StoredType(kind.field(index).type, subject) for index in range(kind.num_fields)]
        # These are read as the whole numbers that they are stored as.
        self.is_counted = pa.types.is_duration(kind) or pa.types.is_time(kind) or getattr(kind, "unit", "") == "ns"

    @property
    def stored(self) -> str:
        kind = self.kind
        if self.is_counted:
            return "INT" if pa.types.is_time32(kind) else "BIGINT"
        if pa.types.is_struct(kind):
            return f"STRUCT<{', '.join(f'{ref(field.name)}: {one.stored}' for field, one in zip(kind, self.inner))}>"
        if pa.types.is_map(kind):
            return f"MAP<{', '.join(one.stored for one in self.inner[0].inner)}>"
        if self.inner:
            return f"ARRAY<{self.inner[0].stored}>"
        if pa.types.is_timestamp(kind):
            return "TIMESTAMP" if kind.tz else "TIMESTAMP_NTZ"
        if pa.types.is_decimal(kind) and kind.precision <= 38:
            return f"DECIMAL({kind.precision}, {kind.scale})"
        if (name := str(kind).partition("[")[0]) not in PLAIN_PARQUET_TYPES:
            raise PipelineError(f"column {shown(self.subject)} has the Parquet type {kind}, which Spark cannot read.")
        return PLAIN_PARQUET_TYPES[name]

    def fields(self, cells: str) -> list[tuple[str, StoredType, str]]:
        return [(field.name, one, f"{cells}.{ref(field.name)}") for field, one in zip(self.kind, self.inner)]

    def value(self, cells: str, depth: int = 0) -> str:
        kind, item = self.kind, f"item_{depth}"
        if self.is_counted:
            micros = f"({cells} DIV 1000)" if kind.unit == "ns" else f"({cells} * {MICROSECONDS_IN[kind.unit]}L)"
            if pa.types.is_timestamp(kind):
                return f"CAST(timestamp_micros({micros}) AS {'TIMESTAMP' if kind.tz else 'TIMESTAMP_NTZ'})"
            length = f"(INTERVAL '0 00:00:00.000001' DAY TO SECOND * {micros})"
            return length if pa.types.is_duration(kind) else f"CAST(TIME '00:00:00' + {length} AS TIME(6))"
        if pa.types.is_struct(kind):
            parts = [(name, one.value(field, depth), field) for name, one, field in self.fields(cells)]
            struct = f"struct({', '.join(f'{value} AS {ref(name)}' for name, value, _ in parts)})"
            return cells if all(value == field for _, value, field in parts) else f"if({cells} IS NULL, NULL, {struct})"
        if not self.inner:
            return f"try_cast({cells} AS BIGINT)" if pa.types.is_uint64(kind) and not depth else cells
        items, value = self.items(cells), self.inner[0].value(item, depth + 1)
        return items if value == item else f"transform({items}, {item} -> {value})"

    def items(self, cells: str) -> str:
        return f"map_entries({cells})" if pa.types.is_map(self.kind) else cells

    def fine_tests(self, cells: str, depth: int = 0) -> list[str]:
        """For a part of a microsecond."""
        if pa.types.is_struct(self.kind):
            return [test for _, one, field in self.fields(cells) for test in one.fine_tests(field, depth)]
        if self.inner:
            tests = self.inner[0].fine_tests(f"item_{depth}", depth + 1)
            return [f"exists({self.items(cells)}, item_{depth} -> {test})" for test in tests]
        return [f"{cells} % 1000 != 0"] if self.is_counted and self.kind.unit == "ns" else []

    def checks(self, cells: str) -> list[Check]:
        problem = "which is in nanoseconds, and finer than the microseconds that Spark holds."
        checks = [Check(test, cells, self.subject, problem) for test in self.fine_tests(cells)]
        if pa.types.is_uint64(self.kind):
            checks.append(Check(f"{cells} > {2**63 - 1}L", cells, self.subject, "which overflows a whole number."))
        return checks
