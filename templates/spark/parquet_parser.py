from __future__ import annotations

from collections.abc import Callable

from spark.convert import NO_COLUMNS, Columns, as_declared
from spark.foreign import in_plan_types
from spark.infer import refuse_unclear_commas
from spark.parquet_files import file_tables, parquet_files
from spark.table import Rows
from spark.union import stack
from support.columns import CLOCKS
from support.convert import declared_text
from support.run import tally


def parquet_parser(
    written: str | None = None,
    *,
    file_path: str,
    columns: Columns = NO_COLUMNS,
    sampled: Columns = NO_COLUMNS,
    source_column: str | None = None,
    allow_missing: bool = False,
    taken: Callable[[Rows, list[str]], Rows] = in_plan_types,
) -> Rows:
    files, tables, declared = parquet_files(file_path, written), [], {**columns, **sampled}
    tally(rows=sum(file.height for file in files))
    for name, found in file_tables(files, source_column):
        table = taken(found, [one for one in declared if declared[one].kind in CLOCKS])
        texts = {one: declared[one] for one in declared_text(declared) if one in table.schema}
        tables.append((name, as_declared(table, texts)))
    refuse_unclear_commas(tables, declared)
    table = stack(tables, None, allow_missing)
    if source_column:
        table = table.select(*sorted(table.names, key=lambda name: name == source_column))
    return as_declared(table, declared)
