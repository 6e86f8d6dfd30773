"""The Parquet files that a path names, as tables with their partition columns. The driver reads only their footers."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from decimal import Decimal
from typing import Any, NamedTuple
from urllib.parse import quote

import pyarrow as pa
import pyarrow.parquet as pq

from spark.checks import require
from spark.columns import sql_type
from spark.parquet_types import StoredType
from spark.paths import EVERY_FILE, is_remote, spark_path
from spark.session import session
from spark.sql import literal, ref
from spark.table import Key, Rows, Source, hidden_name
from support.columns import require_distinct
from support.errors import PipelineError, shown
from support.files import Given, input_file, located, stores_of
from support.parquet_files import FOOTERS_AT_ONCE, found_files, keys_of, note_in, partition_values, without_replaced
from support.run import RUN


class ParquetFile(NamedTuple):
    name: str
    place: Any
    schema: pa.Schema
    height: int
    note: dict[str, Any]
    keys: dict[str, str | None]


def parquet_place(name: str, written: str | None, is_given: bool) -> Any:
    """A local path, or the URL of an object, which is not downloaded."""
    path = located(name, trusted=is_given)
    if not is_remote(name):
        return input_file(name, path, written)
    if (stores := stores_of(name)).is_staged(name):
        return stores.shared(input_file(name, path, written))
    RUN.inputs[path] = stores.sizes[name]
    return name


@contextmanager
def opened_parquet(name: str, place: Any) -> Iterator[pq.ParquetFile]:
    try:
        with (
            stores_of(place).streamed(place) if isinstance(place, str) else place.open("rb") as source,
            # Spark reads the old INT96 times in microseconds, whatever they hold.
            pq.ParquetFile(source, coerce_int96_timestamp_unit="us") as file,
        ):
            yield file
    except (pa.ArrowException, OSError) as error:
        raise PipelineError(f"{shown(name)} cannot be read as Parquet: {error}") from None


def parquet_files(pattern: str, written: str | None) -> list[ParquetFile]:
    found = found_files(pattern)

    def opened(name: str) -> ParquetFile:
        place = parquet_place(name, written, isinstance(pattern, Given))
        with opened_parquet(name, place) as file:
            schema, footer = file.schema_arrow, file.metadata
        note = note_in({key.decode(): text.decode(errors="replace") for key, text in (footer.metadata or {}).items()})
        return ParquetFile(name, place, schema, footer.num_rows, note, keys_of(name, found[name][0], note))

    with ThreadPoolExecutor(FOOTERS_AT_ONCE) as pool:
        return without_replaced(list(pool.map(opened, found)), found)


def file_address(file: ParquetFile) -> str:
    """As `_metadata` spells it. Java leaves what is not ASCII as it is, but for spaces and control characters."""
    unfit = r"[^\w!$&'()*+,./:;=@~\xa1-\U0010ffff-]|\s"
    return re.sub(unfit, lambda sign: quote(sign[0]), spark_path(file.place, escaped=False))


def partition_type(kind: str, values: Sequence[Any]) -> str:
    if kind == "decimal":
        places = (-int(one.as_tuple().exponent) for one in values if isinstance(one, Decimal))
        return sql_type(f"decimal({max([0, *places])})")
    return "TIMESTAMP" if any(getattr(one, "tzinfo", None) for one in values) else sql_type(kind)


def scan_files(files: Sequence[ParquetFile], constants: dict[str, tuple[str, list[Any]]]) -> Rows:
    """`constants` has a type, and a value for each file. Spark skips the files that a filter on one rules out."""
    types = {field.name: StoredType(field.type, field.name) for field in files[0].schema}
    stored = ", ".join(f"{ref(name)} {one.stored}" for name, one in types.items() if one.stored != "VOID")
    # The names of folders mean nothing to Spark here: it would decode them wrongly, and staged files lie elsewhere.
    reader = (
        session().read.options(**EVERY_FILE, recursiveFileLookup="true").schema(stored or f"{ref(hidden_name())} INT")
    )
    frame = reader.parquet(*(spark_path(file.place) for file in files))
    about = next(name for name in ("_" * size + "metadata" for size in itertools.count(1)) if name not in types)
    places = ", ".join(f"{literal(file_address(file))}, {index}" for index, file in enumerate(files))
    place = f"map({places})[{about}.file_path]" if len(files) > 1 else "0"
    order = {hidden_name(): f"coalesce({place}, raise_error('Spark has read a file that was not listed'))"}
    order = (order if len(files) > 1 else {}) | {hidden_name(): f"{about}.row_index"}
    cells = {name: "NULL" if one.stored == "VOID" else ref(name) for name, one in types.items()}
    for name, (dtype, values) in constants.items():
        cells[name] = f"array({', '.join(literal(one, dtype) for one in values)})[{place}]"
    items = [f"{sql} AS {ref(name)}" for name, sql in (cells | order).items()]
    rows = Rows(
        frame.selectExpr(*items), [Key(name) for name in order], sources=(Source(sum(file.height for file in files)),)
    )
    rows = require(rows, *(check for name, one in types.items() for check in one.checks(ref(name))))
    meant = {name: sql for name, one in types.items() if (sql := one.value(ref(name))) != ref(name)}
    return rows.set(meant) if meant else rows


def file_tables(files: Sequence[ParquetFile], source_column: str | None = None) -> list[tuple[str, Rows]]:
    """In the order of the partitions' values, then of the files' names. Like files share a scan."""
    columns = {
        column: partition_values(column, files) for column in dict.fromkeys(k for one in files for k in one.keys)
    }
    types = {column: partition_type(*found) for column, found in columns.items()}

    def rank(index: int) -> list[tuple[bool, Any]]:
        return [(values[index] is None, values[index]) for _, values in columns.values()]

    def likeness(index: int) -> object:
        return files[index].schema, list(files[index].keys), files[index].note.get("columns")

    tables = []
    for _, run in itertools.groupby(sorted(range(len(files)), key=rank), likeness):
        indexes = list(run)
        first, held = files[indexes[0]], files[indexes[0]].schema.names
        # A column that the files hold themselves is taken from there.
        constants = {key: (types[key], [columns[key][1][i] for i in indexes]) for key in first.keys if key not in held}
        if source_column:
            require_distinct([*held, *constants, source_column])
            constants[source_column] = "STRING", [files[index].name for index in indexes]
        names = [*held, *constants]
        listed = dict.fromkeys([*(one for one in first.note.get("columns", ()) if one in names), *names])
        rows = scan_files([files[index] for index in indexes], constants)
        tables.append((first.name, rows if list(listed) == names else rows.select(*listed)))
    return tables


def parquet_tables(pattern: str, written: str | None = None) -> list[tuple[str, Rows]]:
    return file_tables(parquet_files(pattern, written))
