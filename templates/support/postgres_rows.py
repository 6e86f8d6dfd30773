"""Moves rows to PostgreSQL and from it, by COPY."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import polars as pl
import psycopg

from support.casts import cast_columns
from support.cells import Cells
from support.checks import complaint, require
from support.columns import DTYPES, col
from support.database import identifier
from support.errors import PipelineError
from support.postgres_catalog import kind_of_oid
from support.run import RUN, fetch, settle
from support.stored_numbers import numeric_type
from support.stored_rows import height_of
from support.writing import with_plain_cells

MOMENT_FORMATS = {1114: "%Y-%m-%d %H:%M:%S%.f", 1184: "%Y-%m-%d %H:%M:%S%.f%#z"}
# How the run's transaction starts, beyond the server's defaults.
RUN_TRANSACTION = ""
COPY_BYTES = 2**20
COPY_ROWS = 1_000_000
VALUES_PER_TRIAL = 100_000


def failed_query(reason: object) -> PipelineError:
    return PipelineError(f"the query, which may only read, failed: {reason}.")


def try_on_server(connection: psycopg.Connection[Any], value: Cells, differs: str, problem: str) -> None:
    """Stops the run at a value whose text, `v`, meets the condition `differs`."""
    distinct = value.cast("str").expr.drop_nulls().unique(maintain_order=True)
    texts = fetch(require(value.table, *value.checks).select(distinct)).to_series()
    statement = f"SELECT v FROM unnest(%b::text[]) AS v WHERE {differs} LIMIT 1".encode()
    for start in range(0, len(texts), VALUES_PER_TRIAL):
        if found := connection.execute(statement, [texts.slice(start, VALUES_PER_TRIAL).to_list()]).fetchone():
            raise complaint(value.subject, found[0], problem)


def send_rows(store: Any, table: str, rows: pl.LazyFrame) -> None:
    path, plain = RUN.scratch_file(), with_plain_cells(rows)
    listed = ", ".join(map(identifier, rows.collect_schema()))
    height = height_of(rows)
    with store.connection.cursor().copy(f"COPY {store.quoted(table)} ({listed}) FROM STDIN (FORMAT csv)") as copy:
        # In parts, since Polars reads ever further ahead of a slower writer.
        for start in range(0, height, COPY_ROWS):
            part = plain.slice(start, COPY_ROWS)
            part.sink_csv(path, include_header=False, quote_style="non_numeric", engine="streaming")
            with path.open("rb") as file:
                while block := file.read(COPY_BYTES):
                    copy.write(block)
            path.unlink()


def receive_rows(store: Any, query: str, oids: Mapping[str, int]) -> pl.LazyFrame:
    """Of a query in brackets, whose columns have these types."""
    path, statement = RUN.scratch_file(), f"COPY {query} TO STDOUT (FORMAT csv)".encode()
    with store.only_reading(), path.open("wb") as file, store.connection.cursor().copy(statement) as copy:
        file.writelines(copy)
    types = {name: kind_of_oid(oid) for name, oid in oids.items()}
    schema = {name: DTYPES[kind if kind in ("int", "float") else "str"] for name, kind in types.items()}
    table = settle(pl.scan_csv(path, schema=schema, has_header=False, glob=False))
    table = table.with_columns(col(name).fill_nan(None) for name, kind in types.items() if kind == "float")
    types |= {name: numeric_type(table, name) for name, kind in types.items() if kind == "decimal"}
    return cast_columns(
        table, types, {name: MOMENT_FORMATS[oid] for name, oid in oids.items() if oid in MOMENT_FORMATS}
    )
