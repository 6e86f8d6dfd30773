"""The Parquet files that a path names, as tables with their partition columns. Only their footers are read here."""

from __future__ import annotations

import itertools
import json
import os
import re
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime
from decimal import Decimal
from typing import Any, NamedTuple

import polars as pl

from support.buckets import store_options
from support.columns import DTYPES, col, cols
from support.errors import PipelineError, shown
from support.files import Given, input_file, located, stores_of
from support.foreign import in_plan_types
from support.partitions import PARTITION_NOTE, data_files, partition_texts
from support.run import RUN, STEP, fetch

# What Polars makes of an INT96 time, as Spark and Hive write them, before 1677 or after 2262.
OUT_OF_RANGE = 2**63 - 1
FOOTERS_AT_ONCE = 16
SPARK_SCHEMA = "org.apache.spark.sql.parquet.row.metadata"
PARTITION_READERS: dict[str, Any] = {
    "str": str,
    "int": int,
    "bool": {"true": True, "false": False}.__getitem__,
    "date": date.fromisoformat,
    "datetime": datetime.fromisoformat,
    "decimal": Decimal,
}
# Another tool's folders do not say their types. A number with a zero before it is a code, and stays text.
PARTITION_SPELLINGS = {"int": r"0|-?[1-9][0-9]{0,17}", "bool": "true|false", "date": r"\d{4}-\d\d-\d\d"}


class ParquetFile(NamedTuple):
    name: str
    source: str
    # What Polars needs to reach it in object storage.
    access: dict[str, Any]
    schema: pl.Schema
    note: dict[str, Any]
    keys: dict[str, str | None]


def parquet_table(source: Any, **options: Any) -> pl.LazyFrame:
    table = pl.scan_parquet(source, glob=False, hive_partitioning=False, **options)
    schema = table.collect_schema()
    far = {name: col(name).to_physical() == OUT_OF_RANGE for name in schema if schema[name] == pl.Datetime("ns")}
    if not far or not fetch(table.select(pl.any_horizontal(far.values()).any())).item():
        return table
    in_plan_types(table.select(pl.when(~test).then(col(name)) for name, test in far.items()))  # refuses nanoseconds
    coarse = {name: pl.Datetime("us") if name in far else schema[name] for name in schema}
    stored = {name: dtype for name, dtype in coarse.items() if name not in options.get("_hive_partitions", ())}
    return pl.scan_parquet(source, glob=False, hive_partitioning=False, schema=stored, **options)


def parquet_source(name: str, written: str | None, is_given: bool) -> tuple[str, dict[str, Any]]:
    """An object is not downloaded, so that a scan fetches only the columns and rows that it needs."""
    stores, path = stores_of(name), located(name, trusted=is_given)
    if stores and stores.is_remote and not stores.is_staged(name):
        RUN.inputs[path] = stores.sizes[name]
        return name, {"storage_options": store_options(name), "credential_provider": None}
    return str(input_file(name, path, written)), {}


def found_files(pattern: str) -> dict[str, tuple[list[str], str]]:
    STEP.get().files = [pattern]
    if not (found := dict(sorted(data_files(pattern).items()))):
        lack = "no file matches" if re.search(r"[*?[]", pattern) else "there is no file"
        raise PipelineError(f"{lack} {shown(pattern)}.")
    return found


def note_in(metadata: Mapping[str, str]) -> dict[str, Any]:
    """Spark can write nothing of ours into a footer but what belongs to a column."""
    fields = json.loads(metadata.get(SPARK_SCHEMA, "{}")).get("fields") or [{}]
    return dict(json.loads(metadata.get(PARTITION_NOTE) or fields[0].get("metadata", {}).get(PARTITION_NOTE, "{}")))


def keys_of(name: str, folders: list[str], note: Mapping[str, Any]) -> dict[str, str | None]:
    own = partition_texts(name.split("/")[-1 - len(note.get("types", ())) : -1])
    return partition_texts(folders) | {key: own[key] for key in note.get("types", ()) if key in own}


def without_replaced[File: Any](files: list[File], found: Mapping[str, tuple[list[str], str]]) -> list[File]:
    """A run may have been killed between writing a partition and removing another tool's files from it."""
    replaced = {
        ("/".join([*file.name.split("/")[: -1 - len(file.note["types"])], name]), mark)
        for file in files
        for name, mark in file.note.get("replaces", {}).items()
    }
    return [file for file in files if (file.name, found[file.name][1]) not in replaced]


def parquet_files(pattern: str, written: str | None) -> list[ParquetFile]:
    found = found_files(pattern)
    is_one_file = len(found) == 1 and os.path.normpath(pattern) == os.path.normpath(next(iter(found)))
    schemas: dict[str, pl.Schema] = {}

    def opened(name: str) -> ParquetFile:
        source, access = parquet_source(name, written, isinstance(pattern, Given))
        try:
            metadata = {} if is_one_file else pl.read_parquet_metadata(source, **access)
            # Most files state their schema in their metadata, which saves a second request.
            if (stated := metadata.get("ARROW:schema", name)) not in schemas:
                schemas[stated] = pl.scan_parquet(
                    source, glob=False, hive_partitioning=False, **access
                ).collect_schema()
        except pl.exceptions.ComputeError as error:
            raise PipelineError(f"{shown(name)} cannot be read as Parquet: {error}") from None
        note = note_in(metadata)
        return ParquetFile(name, source, access, schemas[stated], note, keys_of(name, found[name][0], note))

    with ThreadPoolExecutor(FOOTERS_AT_ONCE) as pool:
        return without_replaced(list(pool.map(opened, found)), found)


def partition_values(column: str, files: Sequence[Any]) -> tuple[str, list[Any]]:
    """The type of a partition column, and its value for each file."""
    texts = [file.keys.get(column) for file in files]
    filled = set(filter(lambda text: text is not None, texts))
    stated = sorted({file.note.get("types", {}).get(column, "blank") for file in files} - {"blank"})
    spelt = [kind for kind, form in PARTITION_SPELLINGS.items() if all(re.fullmatch(form, str(one)) for one in filled)]
    for kind in stated if len(stated) == 1 else spelt if filled else ["blank"]:
        try:
            return kind, [text if text is None else PARTITION_READERS[kind](text) for text in texts]
        except ValueError, KeyError, ArithmeticError:
            break
    return "str", texts


def partition_column(column: str, files: list[ParquetFile]) -> pl.Series:
    kind, values = partition_values(column, files)
    # Decimals and datetimes show their places and their zone themselves.
    is_shown = kind in ("decimal", "datetime") and any(one is not None for one in values)
    return pl.Series(column, values, None if is_shown else DTYPES[kind])


def parquet_tables(pattern: str, written: str | None = None, *, apart: bool = False) -> list[tuple[str, pl.LazyFrame]]:
    """In the order of the partitions' values, then of the files' names. Unless `apart`, like files share a scan."""
    files = parquet_files(pattern, written)
    columns = list(dict.fromkeys(column for file in files for column in file.keys))
    values = pl.DataFrame([partition_column(column, files) for column in columns])
    order = (
        values.select(pl.arg_sort_by(cols(columns), nulls_last=True, maintain_order=True)).to_series()
        if columns
        else range(len(files))
    )

    def likeness(index: int) -> object:
        file = files[index]
        return index if apart else (list(file.schema.items()), list(file.keys), file.note.get("columns"), file.access)

    tables = []
    for _, run in itertools.groupby(order, likeness):
        indexes = list(run)
        first = files[indexes[0]]
        # A column that the files hold themselves is taken from there.
        keys = [column for column in first.keys if column not in first.schema]
        # Polars prunes files by this table. Left to itself, it would also take the folders above the path for columns.
        partitions = {"_hive_partitions": values[indexes].select(cols(keys))} if keys else {}
        table = parquet_table([files[index].source for index in indexes], **first.access, **partitions)
        names = dict.fromkeys([*first.note.get("columns", ()), *first.schema, *keys])
        tables.append((first.name, table.select(cols(one for one in names if one in first.schema or one in keys))))
    return tables
