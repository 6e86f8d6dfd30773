"""Turns a stream of JSON records into one table on disk, a batch at a time, typed as one JSON file would be."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

import polars as pl

from json_parser import exact_number, json_documents, json_records, no_keys
from support.blocks import is_found
from support.columns import col
from support.json_shape import JSON_SPACE, flattened, value_pattern
from support.python_values import record_columns
from support.run import RUN, fetch

# The first batch is read by Python, to learn the records' shape, so it is the smaller.
FIRST_BATCH_LENGTH = 2**17
BATCH_LENGTH = 2**21


def nested(schema: Mapping[str, pl.DataType]) -> pl.Struct:
    """The objects that columns such as `customer.city` came from."""
    groups: dict[str, dict[str, pl.DataType]] = {}
    for name, dtype in schema.items():
        outer, dot, inner = name.partition(".")
        groups.setdefault(outer, {}).update({inner: dtype} if dot else {})
    return pl.Struct({outer: nested(inner) if inner else schema[outer] for outer, inner in groups.items()})


def read_alike(data: bytes, schema: Mapping[str, pl.DataType]) -> pl.DataFrame | None:
    """Records that are like the earlier ones need no Python."""
    shape = nested(schema)
    with suppress(pl.exceptions.PolarsError):
        if is_found(rf"^\[(?:{JSON_SPACE}{value_pattern(shape)}{JSON_SPACE},?)*\]$", data):
            return pl.read_json(data, schema=shape.to_schema()).select(flattened(None, shape))
    return None


class RecordSpool:
    def __init__(self, name: str, texts: Collection[str]) -> None:
        self.name, self.texts = name, set(texts)
        self.waiting: list[str] = []
        self.length = 0
        # Each batch's file of JSON, which has its table beside it, and that table's columns.
        self.batches: dict[Path, pl.Schema] = {}
        self.latest: dict[str, pl.DataType] = {}

    def add(self, records: str) -> None:
        self.waiting.append(records)
        self.length += len(records)
        if self.length >= (BATCH_LENGTH if self.batches else FIRST_BATCH_LENGTH):
            self.flush()

    def read_exactly(self, file: Path) -> pl.DataFrame:
        records = json_records(self.name, json_documents(self.name, file, "utf-8", exact_number), ".")
        if not any(records):
            raise no_keys(self.name)
        return pl.DataFrame(record_columns(records, texts=self.texts))

    def keep(self, file: Path, table: pl.DataFrame) -> None:
        table.write_ipc(file.with_suffix(".arrow"), compression="lz4")
        self.batches[file] = table.schema

    def flush(self) -> None:
        data, file = f"[{','.join(self.waiting)}]".encode(), RUN.scratch_file()
        self.waiting, self.length = [], 0
        RUN.inputs[file] = file.write_bytes(data)
        table = read_alike(data, self.latest) if self.latest else None
        if table is None:
            table = self.read_exactly(file)
            self.latest = {
                name: self.latest.get(name, dtype) if dtype == pl.Null else dtype
                for name, dtype in table.schema.items()
            }
        self.keep(file, table)

    def scan(self, file: Path) -> pl.LazyFrame:
        return pl.scan_ipc(file.with_suffix(".arrow"), glob=False)

    def is_mixed(self, name: str) -> bool:
        """Whether only text holds what the batches have in a column."""
        dtypes = {file: schema[name] for file, schema in self.batches.items() if schema.get(name, pl.Null) != pl.Null}
        kinds = {dtype.base_type() for dtype in dtypes.values()}
        if kinds != {pl.Int64, pl.Float64}:
            return len(kinds) > 1
        is_exact = col(name).is_between(-(2**53), 2**53).all()
        return not all(fetch(self.scan(file).select(is_exact)).item() for file in dtypes if dtypes[file] == pl.Int64)

    def names(self) -> list[str]:
        """In the order of one file. An object that was null all through a batch is no column of its own."""
        filled = {name for schema in self.batches.values() for name, dtype in schema.items() if dtype != pl.Null}
        names = dict.fromkeys(name for schema in self.batches.values() for name in schema)
        places: dict[str, int] = {}
        order = {name: [places.setdefault(one, len(places)) for one in outer_names(name)] for name in names}
        objects = {outer for name in names for outer in outer_names(name)[:-1]}
        return sorted((name for name in names if name in filled or name not in objects), key=order.__getitem__)

    def table(self, declared: Iterable[str]) -> pl.LazyFrame:
        if self.waiting:
            self.flush()
        if not self.batches:
            return pl.LazyFrame(schema=dict.fromkeys(declared, pl.Null))
        if len(self.batches) == 1:
            return self.scan(next(iter(self.batches)))
        names = self.names()
        mixed = set(filter(self.is_mixed, names))
        self.texts |= mixed
        for file, schema in self.batches.items():
            # Read again, since a cast would turn 1.50 into 1.5.
            if any(schema.get(name, pl.Null) not in (pl.Null, pl.String) for name in mixed):
                self.keep(file, self.read_exactly(file))
        if len({tuple(schema.items()) for schema in self.batches.values()}) == 1:
            return pl.scan_ipc([file.with_suffix(".arrow") for file in self.batches], glob=False)
        return pl.concat(map(self.scan, self.batches), how="diagonal_relaxed").select(map(col, names))


def outer_names(name: str) -> list[str]:
    """`a`, `a.b` and `a.b.c`, of the last."""
    keys = name.split(".")
    return [".".join(keys[: depth + 1]) for depth in range(len(keys))]
