"""The checks and the commit of one write to a Delta table."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

import polars as pl
from deltalake import CommitProperties, write_deltalake

from support.checks import Check, require
from support.columns import col, cols
from support.delta_change import DeltaChange
from support.delta_partitions import delta_name, partition_checks, partitions_predicate
from support.run import fetch, settle, tally


def commit_properties(token: str) -> CommitProperties:
    return CommitProperties({"plangate_write": token}, max_commit_retries=0)


class DeltaWrite(DeltaChange):
    def in_types(self, rows: pl.LazyFrame | None, names: Iterable[str]) -> pl.LazyFrame:
        types = {name: self.schema[name] for name in names}
        if rows is None or not (had := rows.collect_schema()):
            return pl.LazyFrame(schema=types)
        blanks = rows.with_columns(pl.lit(None).alias(name) for name in types if name not in had)
        return blanks.select(col(name).cast(dtype) for name, dtype in types.items())

    def require_storable(self, filled: Sequence[str], problem: str) -> None:
        rows = self.whole(self.rows)
        checks = [Check(col(name).is_null(), col(name), name, problem) for name in filled]
        if checks := checks + partition_checks(rows, self.partitions):
            fetch(require(rows, *checks).select(pl.len()))

    def after(self) -> pl.LazyFrame:
        old: pl.LazyFrame = self.whole(self.before)
        new: pl.LazyFrame = self.whole(self.rows)
        if self.replaces or self.is_empty:
            return new if self.replaces else old
        if self.key:
            added = new.join(old, on=cols(self.key), how="anti")
            return pl.concat([old.update(self.rows, on=list(self.key), include_nulls=True), added])
        if self.mode == "replace_partitions":
            old = old.join(new, on=cols(self.partitions), how="anti", nulls_equal=True)
        return pl.concat([old, new])

    def reopened(self) -> Any:
        """A commit moves its DeltaTable on to the new version, and the run's scans must stay at the old one."""
        return self.snapshot.opened(self.table.version()) if self.table else self.snapshot.address

    def write(self, rows: pl.LazyFrame, token: str, **options: Any) -> None:
        options |= {"partition_by": self.partitions, "commit_properties": commit_properties(token)}
        write_deltalake(self.reopened(), rows.collect_batches(), **options)

    def create(self, mark: str, token: str) -> None:
        self.write(self.whole(self.rows), token, mode="error", description=mark, storage_options=self.snapshot.options)

    def rewrite(self, token: str) -> None:
        self.write(settle(self.after()), token, mode="overwrite", schema_mode="overwrite")

    def merge(self, token: str) -> None:
        values = {name: f"new.{name}" for name in map(delta_name, self.rows.collect_schema())}
        same_key = " AND ".join(f"old.{name} = new.{name}" for name in map(delta_name, self.key))
        options = {"merge_schema": self.schema != self.stored, "commit_properties": commit_properties(token)}
        merger = self.reopened().merge(self.rows.collect_batches(), same_key, "new", "old", **options)
        counts = merger.when_matched_update(values).when_not_matched_insert(values).execute()
        tally(inserted=counts["num_target_rows_inserted"], updated=counts["num_target_rows_updated"])

    def add(self, token: str, *, by_partition: bool) -> None:
        rows = self.whole(self.rows)
        self.write(
            rows,
            token,
            mode="overwrite" if self.replaces or by_partition else "append",
            schema_mode="merge" if self.schema != self.stored else None,
            predicate=partitions_predicate(rows, self.partitions) if by_partition else None,
        )
