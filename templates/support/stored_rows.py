"""What is asked of rows before they are stored."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import polars as pl

from support.columns import col, cols, schema_with
from support.errors import PipelineError, shown
from support.run import RUN, fetch, settle

KEYS_IN_MEMORY = 1_000_000
MOST_KEY_PARTS = 32


def computed_once(rows: pl.LazyFrame, *, on_disk: bool = False) -> pl.LazyFrame:
    """For rows that are about to be read several times."""
    if not on_disk or id(rows) in RUN.settled or not rows.collect_schema():
        return settle(rows)
    # Polars reads Parquet piece by piece, and would map all of an Arrow file.
    file = RUN.scratch_file()
    rows.sink_parquet(file, compression="uncompressed", statistics=False, engine="streaming")
    result = pl.scan_parquet(file, glob=False, hive_partitioning=False)
    RUN.settled[id(result)] = result
    return result


def height_of(rows: pl.LazyFrame) -> int:
    return int(fetch(rows.select(pl.len())).item())


def has_zone(dtype: pl.DataType) -> bool:
    return isinstance(dtype, pl.Datetime) and bool(dtype.time_zone)


def holds_values(rows: pl.LazyFrame, name: str) -> bool:
    return not fetch(rows.select(col(name)).drop_nulls().head(1)).is_empty()


def faulty_key(cells: Mapping[str, object]) -> PipelineError:
    value = ", ".join(f"{name} = {shown(cell)}" for name, cell in cells.items())
    return PipelineError(f"the key {value} is blank or repeated, so an upsert cannot tell which row it means.")


def require_key(rows: pl.LazyFrame, key: Sequence[str]) -> None:
    schema_with(rows, key)
    keys = rows.select(cols(key))
    # Equal keys fall into the same part, and only one part is in memory at a time.
    parts = min(height_of(rows) // KEYS_IN_MEMORY + 1, MOST_KEY_PARTS)
    whole, is_blank = pl.struct(pl.all()), pl.any_horizontal(pl.all().is_null())
    for part in range(parts):
        some = fetch(keys.filter(whole.hash() % parts == part))
        if some.select(is_blank.any()).item() or some.n_unique() < some.height:
            raise faulty_key(some.filter(whole.is_duplicated() | is_blank).row(0, named=True))
