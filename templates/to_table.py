from __future__ import annotations

from typing import Any

from json_parser import json_records
from support.convert import NO_COLUMNS, Columns, as_declared
from support.database import AnyTable
from support.infer import refuse_unclear_commas
from support.plain import cast_value
from support.python_values import column_of, record_columns, table_of


def to_table(
    source: Any = None,
    *,
    value: Any = None,
    columns: Columns = NO_COLUMNS,
    sampled: Columns = NO_COLUMNS,
    record_path: str | None = None,
) -> AnyTable:
    records = json_records("the value.json", [cast_value(value if source is None else source, "json")], record_path)
    declared = {**columns, **sampled}
    table = table_of(record_columns(records) if records else [column_of(name, []) for name in declared])
    refuse_unclear_commas([("the records", table)], declared)
    return as_declared(table, declared)
