from __future__ import annotations

import shutil
from pathlib import Path

import polars as pl

from support.columns import col
from support.convert import NO_COLUMNS, Columns, as_declared, declared_text
from support.files import input_files
from support.foreign import in_plan_types
from support.infer import refuse_unclear_commas
from support.run import RUN, fetch
from support.union import stack

# What Polars makes of an INT96 time, as Spark and Hive write them, before 1677 or after 2262.
OUT_OF_RANGE = 2**63 - 1


def read_in_microseconds(path: Path, names: list[str]) -> pl.LazyFrame:
    """Polars takes INT96's unit only from an Arrow schema, so a copy of the file gets one at the end of its footer."""
    copy = RUN.scratch_file()
    pl.DataFrame(schema=dict.fromkeys(names, pl.Datetime("us"))).write_parquet(copy)
    schema = pl.read_parquet_metadata(copy)["ARROW:schema"].encode()
    size = bytes(len(schema) >> shift & 127 | 128 * (shift < 21) for shift in (0, 7, 14, 21))
    # In Thrift's compact form: field 5, a list of one key and value, and the footer's end.
    field = b"\x09\x0a\x1c\x18\x0cARROW:schema\x18" + size + schema + b"\0\0"
    with shutil.copyfile(path, copy).open("r+b") as file:
        file.seek(-8, 2)
        length = int.from_bytes(file.read(4), "little") - 1 + len(field)
        file.seek(-9, 2)
        file.write(field + length.to_bytes(4, "little") + b"PAR1")
    return pl.read_parquet(copy, glob=False).lazy()


def parquet_table(path: Path) -> pl.LazyFrame:
    table = pl.scan_parquet(path, glob=False, hive_partitioning=False)
    schema = table.collect_schema()
    far = {name: col(name).to_physical() == OUT_OF_RANGE for name in schema if schema[name] == pl.Datetime("ns")}
    if not far or not fetch(table.select(pl.any_horizontal(far.values()).any())).item():
        return table
    in_plan_types(table.select(pl.when(~test).then(col(name)) for name, test in far.items()))  # refuses nanoseconds
    parts = [table.select(col(name) for name in schema if name not in far), read_in_microseconds(path, list(far))]
    return pl.concat(parts, how="horizontal").select(map(col, schema))


def parquet_parser(
    written: str | None = None,
    *,
    file_path: str,
    columns: Columns = NO_COLUMNS,
    sampled: Columns = NO_COLUMNS,
    source_column: str | None = None,
    allow_missing: bool = False,
) -> pl.LazyFrame:
    tables, declared = [], {**columns, **sampled}
    for name, path in input_files(file_path, written).items():
        table = in_plan_types(parquet_table(path))
        present = table.collect_schema()
        tables.append(
            (name, as_declared(table, {one: declared[one] for one in declared_text(declared) if one in present}))
        )
    refuse_unclear_commas(tables, declared)
    return as_declared(stack(tables, source_column, allow_missing), declared)
