"""A Delta table as one run sees it: a single version, and what the run means to write."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path

import polars as pl
from deltalake import DeltaTable
from deltalake.exceptions import DeltaError, TableNotFoundError

from support.buckets import store_options
from support.database import AnyTable
from support.errors import PipelineError, shown
from support.files import located, stores_of
from support.run import RUN


def delta_failure(name: str, verb: str, error: BaseException) -> PipelineError:
    """A store's reply may repeat the key and the signature, so it is cut off."""
    problem = re.split(r"[\n<]", str(error).strip())[0]
    return PipelineError(f"the Delta table {shown(name)} cannot be {verb}: {problem}")


def version_number(table: DeltaTable | None) -> int:
    return table.version() if table else -1


def scan_delta(_name: str, table: DeltaTable) -> pl.LazyFrame:
    return pl.scan_delta(table)


class DeltaSnapshot:
    def __init__(self, name: str, place: Path) -> None:
        stores = stores_of(name)
        self.name, self.place = name, place
        self.options = store_options(name) if stores and stores.is_remote else None
        self.address = str(place) if self.options is None else name
        if self.options is not None:
            stores.matches(f"{name.rstrip('/')}/_delta_log/_last_checkpoint")  # says what is wrong with keys or bucket
        self.table = self.opened()
        # Whether what the run writes may rest on this version.
        self.was_read = False
        # Whether an incremental load starts from it.
        self.is_target = False
        # The table as it will be, once a step has written it.
        self.pending: Callable[[], AnyTable] | None = None

    def opened(self, version: int | None = None) -> DeltaTable | None:
        try:
            return DeltaTable(self.address, version, self.options)
        except TableNotFoundError:
            return None
        except (DeltaError, OSError) as error:
            raise delta_failure(self.name, "read" if version is None else f"read at version {version}", error) from None

    def rows(self, version: int | None = None) -> AnyTable | None:
        """In no order. None if there is no table."""
        if version is None and self.pending:
            return self.pending()
        self.was_read |= version is None
        table = self.table if version is None else self.opened(version)
        if not table:
            return None
        RUN.inputs[self.place] = sum(table.get_add_actions()["size_bytes"].to_pylist())
        return scan_delta(self.name, table)


def delta_snapshot(path: str) -> DeltaSnapshot:
    place = located(path)
    return RUN.resource("delta", place, lambda: DeltaSnapshot(path, place))


def in_value_order(rows: pl.LazyFrame) -> pl.LazyFrame:
    """Delta keeps no order, and a merge or a compaction shuffles its files. The values alone give the same one each time."""
    return rows.sort(pl.all(), nulls_last=True)
