"""The checks and the commit of one write to a Delta table, through delta-spark."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from pyspark.sql import DataFrame
from pyspark.sql.functions import expr

from spark.checks import Check, require
from spark.columns import kind_of
from spark.delta_table import delta_reference
from spark.delta_types import delta_type_name
from spark.paths import spark_path
from spark.run import settle
from spark.session import session
from spark.sql import literal, ref
from spark.table import Rows
from support.delta_change import DeltaChange
from support.delta_partitions import BLANK_SPELLINGS, LOST_IN_PARTITION, any_test
from support.delta_table import version_number
from support.errors import PipelineError, shown
from support.run import tally

DELTA_SETTINGS = {
    # Delta's own retry would not check the rows again.
    "spark.databricks.delta.maxCommitAttempts": "0",
    "spark.sql.parquet.outputTimestampType": "TIMESTAMP_MICROS",
    "spark.sql.sources.partitionOverwriteMode": "static",
}


class DeltaWrite(DeltaChange):
    moves_partitions = False

    def in_types(self, rows: Rows | None, names: Iterable[str]) -> Rows:
        had = rows.names if rows else []
        frame = rows.frame if rows and had else session().range(0)
        # As SQL, since a type that is sent through Connect gains a collation, which other readers of the table refuse.
        cells = {name: ref(name) if name in had else "NULL" for name in names}
        values = [f"CAST({sql} AS {delta_type_name(self.schema[name])}) AS {ref(name)}" for name, sql in cells.items()]
        return Rows(frame.selectExpr(*values), proofs=rows.proofs if rows else ())

    def require_storable(self, filled: Sequence[str], problem: str) -> None:
        delta_reference(self.snapshot.name)
        if odd := [name for name in self.schema if re.search(r"[ ,;{}()\n\t=]", name)]:
            raise PipelineError(
                f"on Spark, Delta takes no space and none of ,;{{}}()= in a name. Rename {shown(odd[0])}."
            )
        checks = [Check(f"{ref(name)} IS NULL", ref(name), name, problem) for name in filled]
        for name in self.partitions:
            if kind_of(self.schema[name]) == "str":
                is_lost = f"array_contains({literal(BLANK_SPELLINGS)}, {ref(name)})"
                checks.append(Check(is_lost, ref(name), name, LOST_IN_PARTITION))
        settle(require(self.whole(self.rows), *checks))

    def same(self, names: Sequence[str], operator: str = "=") -> str:
        return " AND ".join(f"old.{name} {operator} new.{name}" for name in map(ref, names))

    def after(self) -> Rows:
        old: DataFrame = self.whole(self.before).frame.alias("old")
        new: DataFrame = self.whole(self.rows).frame.alias("new")
        if self.replaces or self.is_empty:
            return Rows(new if self.replaces else old)
        if self.key:
            given, same_key = self.rows.names, expr(self.same(self.key))
            values = [f"{'new' if name in given else 'old'}.{ref(name)}" for name in self.schema]
            return Rows(old.join(new, same_key, "left_anti").union(new.join(old, same_key, "left").selectExpr(*values)))
        if self.mode == "replace_partitions":
            old = old.join(new, expr(self.same(self.partitions, "<=>")), "left_anti")
        return Rows(old.union(new))

    @contextmanager
    def committing(self, rows: Rows, token: str) -> Iterator[str]:
        """Gives the name of a view of the rows. Spark commits on top of the latest version, which must be ours."""
        spark, view = session(), f"plangate_{token}"
        for name, value in (DELTA_SETTINGS | {"spark.databricks.delta.commitInfo.userMetadata": token}).items():
            spark.conf.set(name, value)
        rows.frame.createTempView(view)
        try:
            if version_number(self.snapshot.opened()) != version_number(self.table):
                raise OSError("another run has changed the table")
            yield view
        finally:
            spark.catalog.dropTempView(view)

    def write(self, rows: Rows, token: str, mode: str, **options: str) -> None:
        with self.committing(rows, token):
            writer = rows.frame.write.format("delta").mode(mode).partitionBy(*self.partitions)
            writer.options(**options).save(spark_path(self.snapshot.name, escaped=False))

    def create(self, mark: str, token: str) -> None:
        by = f"PARTITIONED BY ({', '.join(map(ref, self.partitions))})" if self.partitions else ""
        table = delta_reference(self.snapshot.name)
        with self.committing(self.whole(self.rows), token) as view:
            session().sql(f"CREATE TABLE {table} USING delta {by} COMMENT {literal(mark)} AS SELECT * FROM {view}")

    def rewrite(self, token: str) -> None:
        self.write(self.after(), token, "overwrite", overwriteSchema="true")

    def merge(self, token: str) -> None:
        names, growing = [ref(name) for name in self.rows.names], "WITH SCHEMA EVOLUTION" * (self.schema != self.stored)
        with self.committing(self.rows, token) as view:
            (counts,) = (
                session()
                .sql(
                    f"MERGE {growing} INTO {delta_reference(self.snapshot.name)} AS old USING {view} AS new"
                    f" ON {self.same(self.key)}"
                    f" WHEN MATCHED THEN UPDATE SET {', '.join(f'{name} = new.{name}' for name in names)}"
                    f" WHEN NOT MATCHED THEN INSERT ({', '.join(names)}) VALUES ({', '.join(f'new.{one}' for one in names)})"
                )
                .collect()
            )
        tally(inserted=counts["num_inserted_rows"], updated=counts["num_updated_rows"])

    def add(self, token: str, *, by_partition: bool) -> None:
        rows: Rows = self.whole(self.rows)
        options = {"mergeSchema": str(self.schema != self.stored)}
        if by_partition:
            found = rows.select(*self.partitions).frame.distinct().collect()
            tests = [
                [f"{ref(name)} <=> {literal(value)}" for name, value in zip(self.partitions, one)] for one in found
            ]
            options["replaceWhere"] = any_test([" AND ".join(one) for one in tests])
        self.write(rows, token, "overwrite" if self.replaces or by_partition else "append", **options)
