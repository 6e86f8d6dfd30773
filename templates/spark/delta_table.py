"""Spark reads a Delta table's rows. Its log is read on the driver, which takes no job."""

from __future__ import annotations

from deltalake import DeltaTable

from spark.paths import spark_path
from spark.session import session
from spark.sql import ref
from spark.table import Key, Rows
from support.errors import PipelineError


def delta_reference(name: str) -> str:
    if "DeltaSparkSessionExtension" not in (session().conf.get("spark.sql.extensions", None) or ""):
        raise PipelineError("this Spark was started without Delta. The top of app.py names the package and settings.")
    return f"delta.{ref(spark_path(name, escaped=False))}"


def scan_delta(name: str, table: DeltaTable) -> Rows:
    return Rows(session().sql(f"SELECT * FROM {delta_reference(name)} VERSION AS OF {table.version()}"))


def in_value_order(rows: Rows) -> Rows:
    """Delta keeps no order, and a merge or a compaction shuffles its files. The values alone give the same one each time."""
    return rows.unordered().sort(*map(Key, rows.names))
