from __future__ import annotations

from support.columns import CLOCKS
from support.convert import NO_COLUMNS, Columns, as_declared
from support.database import AnyTable
from support.delta_table import delta_snapshot, in_value_order
from support.errors import PipelineError, shown
from support.foreign import in_plan_types
from support.infer import refuse_unclear_commas
from support.run import STEP


def stored_delta_rows(path: str, version: int | None) -> AnyTable:
    if version is not None and not str(version).isdecimal():
        raise PipelineError(f"{shown(version)} is no version. Versions count from 0.")
    STEP.get().files = [path]
    rows = delta_snapshot(path).rows(None if version is None else int(version))
    if rows is None:
        raise PipelineError(f"there is no Delta table {shown(path)}.")
    return rows


def delta_parser(
    _written: str | None = None,
    *,
    file_path: str,
    version: int | None = None,
    columns: Columns = NO_COLUMNS,
    sampled: Columns = NO_COLUMNS,
) -> AnyTable:
    declared = {**columns, **sampled}
    timed = [name for name in declared if declared[name].kind in CLOCKS]
    table = in_value_order(in_plan_types(stored_delta_rows(file_path, version), timed))
    refuse_unclear_commas([(file_path, table)], declared)
    return as_declared(table, declared)
