"""The checks and the commit of one write to a Delta table."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import Any

import polars as pl
from deltalake import CommitProperties, DeltaTable, write_deltalake
from deltalake.exceptions import DeltaError

from support.checks import Check, require
from support.columns import col, cols
from support.database import owner_mark
from support.delta_partitions import delta_name, partition_checks, partitions_predicate, require_partition_types
from support.delta_table import DeltaSnapshot, delta_failure, version_number
from support.delta_types import delta_columns, delta_type
from support.errors import PipelineError, shown
from support.run import fetch, settle, tally
from support.storing import fitted, require_key

# The description of a table that a pipeline created to add to. One that it replaces has its `owner_mark`.
LOADED_TABLE_MARK = "plangate table"


class DeltaWrite:
    """Rows that have been checked against one version of a table, and become the next in a single commit."""

    def __init__(
        self,
        snapshot: DeltaSnapshot,
        rows: pl.LazyFrame,
        mode: str | None,
        key: Sequence[str],
        partition_by: Sequence[str],
        adds_columns: bool,
    ) -> None:
        self.snapshot, self.table, self.mode, self.key = snapshot, snapshot.table, mode, key
        self.replaces = mode in (None, "replace")
        name, table, given = snapshot.name, self.table, rows.collect_schema()
        self.before = pl.scan_delta(table) if table else pl.LazyFrame()
        self.stored = dict(self.before.collect_schema())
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
        if not follows_rows and self.schema.keys() != self.stored.keys():
            # As it adds a column, deltalake moves those of the partitions behind the other old ones.
            order = [*(one for one in self.stored if one not in self.partitions), *self.partitions, *self.schema]
            self.schema = {one: self.schema[one] for one in order}
        rows = fitted(rows, name, delta_columns(name, self.schema))
        self.rows = rows.with_columns(col(one).cast(self.schema[one]) for one in given if given[one] == pl.Null)
        if partition_by and given:
            require_partition_types(self.whole(self.rows), partition_by)
        if key and given:
            require_key(self.rows, key)
        self.is_empty = not given or fetch(self.rows.head(1)).is_empty()
        self.require_storable([] if follows_rows or not table else table.schema().fields)

    def schema_for(self, given: pl.Schema, follows_rows: bool, adds_columns: bool) -> dict[str, Any]:
        types = {name: delta_type(dtype) for name, dtype in given.items()}
        if follows_rows:
            if not given:
                raise PipelineError("the rows have no columns to create a table with. Declare them in the reader.")
            return types | {name: self.stored[name] for name in given if name in self.stored and given[name] == pl.Null}
        # Where one column comes as another goes, it may be a misspelling of it, which `fitted` refuses.
        adds_columns |= self.replaces and self.stored.keys() <= types.keys()
        schema = self.stored | {name: types[name] for name in types if adds_columns and name not in self.stored}
        # A column that was created from blanks is text, until it takes the type of its first values.
        for name in types if self.mark.startswith("plangate ") else ():
            is_open = self.stored.get(name) == pl.String and types[name] != pl.String
            if is_open and fetch(self.before.select(col(name)).drop_nulls().head(1)).is_empty():
                schema[name] = types[name]
        return schema

    def require_storable(self, fields: list[Any]) -> None:
        """What Delta would only find at the commit, or not at all."""
        rows, given = self.whole(self.rows), self.rows.collect_schema()
        filled = [one.name for one in fields if not one.nullable and (one.name in given or not self.key)]
        problem = f"and {shown(self.snapshot.name)} takes no blank there."
        checks = [Check(col(name).is_null(), col(name), name, problem) for name in filled]
        if checks := checks + partition_checks(rows, self.partitions):
            fetch(require(rows, *checks).select(pl.len()))

    def whole(self, rows: pl.LazyFrame) -> pl.LazyFrame:
        """With all of the table's columns, in its order and its types."""
        had = rows.collect_schema()
        if not had:
            return pl.LazyFrame(schema=self.schema)
        blanks = rows.with_columns(pl.lit(None).alias(name) for name in self.schema if name not in had)
        return blanks.select(col(name).cast(dtype) for name, dtype in self.schema.items())

    def after(self) -> pl.LazyFrame:
        """What the table will hold."""
        old, new = self.whole(self.before), self.whole(self.rows)
        if self.replaces or self.is_empty:
            return new if self.replaces else old
        if self.key:
            added = new.join(old, on=cols(self.key), how="anti")
            return pl.concat([old.update(self.rows, on=list(self.key), include_nulls=True), added])
        if self.mode == "replace_partitions":
            old = old.join(new, on=cols(self.partitions), how="anti", nulls_equal=True)
        return pl.concat([old, new])

    def merge_into(self, table: DeltaTable, properties: CommitProperties) -> None:
        """Leaves alone the columns that the rows do not have."""
        values = {name: f"new.{name}" for name in map(delta_name, self.rows.collect_schema())}
        same_key = " AND ".join(f"old.{name} = new.{name}" for name in map(delta_name, self.key))
        batches, grows = self.rows.collect_batches(), self.schema != self.stored
        merger = table.merge(batches, same_key, "new", "old", merge_schema=grows, commit_properties=properties)
        counts = merger.when_matched_update(values).when_not_matched_insert(values).execute()
        tally(inserted=counts["num_target_rows_inserted"], updated=counts["num_target_rows_updated"])

    def commit(self, properties: CommitProperties) -> None:
        # A commit moves its DeltaTable on to the new version, and the run's scans must stay at the old one.
        table, rows = self.table and self.snapshot.opened(self.table.version()), self.whole(self.rows)
        options: dict[str, Any] = {"partition_by": self.partitions, "commit_properties": properties}
        is_retyped = any(self.schema.get(name) != dtype for name, dtype in self.stored.items())
        if not table:
            mark = owner_mark() if self.replaces else LOADED_TABLE_MARK
            options |= {"mode": "error", "description": mark, "storage_options": self.snapshot.options}
        elif is_retyped or (self.replaces and self.mark == owner_mark()):
            rows = settle(self.after())
            options |= {"mode": "overwrite", "schema_mode": "overwrite"}
        elif self.is_empty and not self.replaces and self.schema == self.stored:
            return
        elif self.key and not self.is_empty:
            self.merge_into(table, properties)
            return
        else:
            options["mode"] = "overwrite" if self.replaces else "append"
            options["schema_mode"] = "merge" if self.schema != self.stored else None
            if self.mode == "replace_partitions" and not self.is_empty:
                options |= {"mode": "overwrite", "predicate": partitions_predicate(rows, self.partitions)}
        write_deltalake(table or self.snapshot.address, rows.collect_batches(), **options)


def is_committed(write: DeltaWrite) -> bool:
    """False if another run took the next version first. Delta's own retry would not check the rows again."""
    snapshot, token = write.snapshot, os.urandom(16).hex()
    version = version_number(write.table)
    try:
        write.commit(CommitProperties({"plangate_write": token}, max_commit_retries=0))
    except (DeltaError, OSError) as error:
        snapshot.table = snapshot.opened()
        if version_number(snapshot.table) == version:
            raise delta_failure(snapshot.name, "written", error) from None
        # The commit may have gone through, and only its answer been lost.
        taken = snapshot.opened(version + 1)
        return bool(taken and next(iter(taken.history(1))).get("plangate_write") == token)
    return True
