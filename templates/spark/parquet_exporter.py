from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
from pyspark.sql import DataFrame
from pyspark.sql.types import ArrayType, DataType, DayTimeIntervalType, DecimalType, IntegralType

from spark.parts import output_files
from spark.session import session
from spark.sql import ref
from spark.staging import StagingFolder, in_order, staging_for, write_files
from spark.table import Rows
from support.files import StagedFile


def stored_column(name: str, dtype: DataType) -> str:
    """Spark narrows some numbers on their way, and a file's types should not show that."""
    if isinstance(dtype, DecimalType):
        return f"CAST({ref(name)} AS DECIMAL(38, {dtype.scale})) AS {ref(name)}"
    return f"CAST({ref(name)} AS BIGINT) AS {ref(name)}" if isinstance(dtype, IntegralType) else ref(name)


def stored_frame(frame: DataFrame, schema: Mapping[str, DataType], *more: str) -> DataFrame:
    session().conf.set("spark.sql.parquet.outputTimestampType", "TIMESTAMP_MICROS")
    return frame.selectExpr(*map(stored_column, schema, schema.values()), *more)


def duration_type(dtype: DataType) -> pa.DataType | None:
    if isinstance(dtype, ArrayType):
        return None if (inner := duration_type(dtype.elementType)) is None else pa.list_(inner)
    return pa.duration("us") if isinstance(dtype, DayTimeIntervalType) else None


def rewrite_parquet(source: Path, target: Path, types: Mapping[str, pa.DataType], notes: Mapping[str, str]) -> None:
    with pq.ParquetFile(source) as file:
        old = file.schema_arrow
        schema = pa.schema([one.with_type(types.get(one.name, one.type)) for one in old], old.metadata | dict(notes))
        with pq.ParquetWriter(target, schema, compression="zstd") as writer:
            for batch in file.iter_batches():
                writer.write_batch(batch.cast(schema))


def stage_parquet(
    staging: StagingFolder, name: str, file: StagedFile, schema: Mapping[str, DataType], notes: Mapping[str, str]
) -> None:
    """Spark can neither mark a column as a duration nor add a note. For those the driver copies the file, in batches."""
    types = {column: kind for column, dtype in schema.items() if (kind := duration_type(dtype)) is not None}
    # Polars refuses a file with a column of no type, as Spark writes that.
    has_untyped = any(re.search(r"(^|[<:])void\b", dtype.simpleString()) for dtype in schema.values())
    if not (types or notes or has_untyped):
        return staging.hand_over(name, file)
    with staging.on_disk(name) as path:
        rewrite_parquet(path, file.path, types, notes)


def parquet_exporter(table: Rows, *, output_path: str, parts: bool = False) -> str:
    files, staging = output_files(output_path, "parquet", parts=parts), staging_for(output_path)
    schema = table.schema
    names = write_files(staging, stored_frame(in_order(table, parts=parts), schema), "parquet")
    table.seen()
    for name, file in zip(names, files(len(names)), strict=True):
        stage_parquet(staging, name, file, schema, {})
    return output_path
