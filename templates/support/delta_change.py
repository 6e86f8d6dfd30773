"""What one write means for a Delta table: its columns, its partitions and the kind of commit."""

from __future__ import annotations

import os
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from deltalake.exceptions import DeltaError

from support.columns import kind_of, schema_with
from support.database import AnyTable, owner_mark
from support.delta_partitions import require_partition_types
from support.delta_table import DeltaSnapshot, delta_failure, scan_delta, version_number
from support.delta_types import delta_columns, delta_type
from support.errors import PipelineError, shown
from support.run import QUERY_ERRORS, as_pipeline_error
from support.stored_rows import height_of, holds_values, require_key
from support.storing import fitted

# The description of a table that a pipeline created to add to. One that it replaces has its `owner_mark`.
LOADED_TABLE_MARK = "plangate table"


class DeltaChange(ABC):
    """Rows that have been checked against one version of a table, and become the next in a single commit."""

    # As it adds a column, deltalake moves those of the partitions behind the other old ones. Spark does not.
    moves_partitions = True

    def __init__(
        self,
        snapshot: DeltaSnapshot,
        rows: AnyTable,
        mode: str | None,
        key: Sequence[str],
        partition_by: Sequence[str],
        adds_columns: bool,
    ) -> None:
        self.snapshot, self.table, self.mode, self.key = snapshot, snapshot.table, mode, key
        self.replaces = mode in (None, "replace")
        name, table, given = snapshot.name, self.table, schema_with(rows, ())
        self.before: AnyTable = scan_delta(name, table) if table else None
        self.stored = dict(schema_with(self.before, ())) if self.before is not None else {}
        self.mark = (table.metadata().description or "") if table else ""
        if table and mode is None and self.mark != owner_mark():
            raise PipelineError(
                f"the table {shown(name)} exists, and this pipeline did not create it. "
                "Set `mode` to replace, append, upsert or replace_partitions."
            )
        follows_rows = not table or (self.replaces and self.mark == owner_mark() and bool(given))
        self.schema = self.schema_for(given, follows_rows, adds_columns)
        self.partitions = table.metadata().partition_columns if table and not follows_rows else list(partition_by)
        if partition_by and set(partition_by) != set(self.partitions):
            by = ", ".join(map(shown, self.partitions)) or "nothing"
            raise PipelineError(f"the table {shown(name)} is partitioned by {by}, and `partition_by` says otherwise.")
        if self.moves_partitions and not follows_rows and self.schema.keys() != self.stored.keys():
            order = [*(one for one in self.stored if one not in self.partitions), *self.partitions, *self.schema]
            self.schema = {one: self.schema[one] for one in order}
        self.rows = self.in_types(fitted(rows, name, delta_columns(name, self.schema)), given)
        if partition_by and given:
            require_partition_types(self.whole(self.rows), partition_by)
        if key and given:
            require_key(self.rows, key)
        self.is_empty = not given or not height_of(self.rows)
        fields = [] if follows_rows or not table else table.schema().fields
        filled = [one.name for one in fields if not one.nullable and (one.name in given or not key)]
        self.require_storable(filled, f"and {shown(name)} takes no blank there.")

    def schema_for(self, given: Mapping[str, Any], follows_rows: bool, adds_columns: bool) -> dict[str, Any]:
        types = {name: delta_type(dtype) for name, dtype in given.items()}
        if follows_rows:
            if not given:
                raise PipelineError("the rows have no columns to create a table with. Declare them in the reader.")
            blanks = [name for name in given if kind_of(given[name]) == "blank"]
            return types | {name: self.stored[name] for name in blanks if name in self.stored}
        # Where one column comes as another goes, it may be a misspelling of it, which `fitted` refuses.
        adds_columns |= self.replaces and self.stored.keys() <= types.keys()
        schema = self.stored | {name: types[name] for name in types if adds_columns and name not in self.stored}
        # A column that was created from blanks is text, until it takes the type of its first values.
        for name in types if self.mark.startswith("plangate ") else ():
            is_open = name in self.stored and kind_of(self.stored[name]) == "str" != kind_of(types[name])
            if is_open and not holds_values(self.before, name):
                schema[name] = types[name]
        return schema

    def whole(self, rows: AnyTable) -> AnyTable:
        """With all of the table's columns, in its order and its types."""
        return self.in_types(rows, self.schema)

    def commit(self, token: str) -> None:
        is_retyped = any(self.schema.get(name) != dtype for name, dtype in self.stored.items())
        if not self.table:
            self.create(owner_mark() if self.replaces else LOADED_TABLE_MARK, token)
        elif is_retyped or (self.replaces and self.mark == owner_mark()):
            self.rewrite(token)
        elif self.key and not self.is_empty:
            self.merge(token)
        elif self.replaces or not self.is_empty or self.schema != self.stored:
            self.add(token, by_partition=self.mode == "replace_partitions" and not self.is_empty)

    @abstractmethod
    def in_types(self, rows: AnyTable, names: Iterable[str]) -> AnyTable:
        """These columns, in the table's types. One that the rows lack is blank."""

    @abstractmethod
    def require_storable(self, filled: Sequence[str], problem: str) -> None:
        """What Delta would only find at the commit, or not at all. The `filled` columns take no blank."""

    @abstractmethod
    def after(self) -> AnyTable:
        """What the table will hold."""

    @abstractmethod
    def create(self, mark: str, token: str) -> None: ...

    @abstractmethod
    def rewrite(self, token: str) -> None:
        """Gives the table new columns, types and partitions, with all that it will hold."""

    @abstractmethod
    def merge(self, token: str) -> None:
        """Leaves alone the columns that the rows do not have."""

    @abstractmethod
    def add(self, token: str, *, by_partition: bool) -> None:
        """Beside the old rows, or in place of all of them or of their partitions'."""


def is_committed(write: DeltaChange) -> bool:
    """False if another run took the next version first. Delta's own retry would not check the rows again."""
    snapshot, token = write.snapshot, os.urandom(16).hex()
    version = version_number(write.table)
    try:
        write.commit(token)
    except (DeltaError, OSError, *QUERY_ERRORS) as error:
        snapshot.table = snapshot.opened()
        if version_number(snapshot.table) == version:
            raise delta_failure(snapshot.name, "written", as_pipeline_error(error)) from None
        # The commit may have gone through, and only its answer been lost.
        taken = snapshot.opened(version + 1)
        return bool(taken and token in next(iter(taken.history(1))).values())
    return True
