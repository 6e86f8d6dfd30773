"""What is asked of rows before they are stored."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from pyspark import StorageLevel
from pyspark.sql.types import DataType, TimestampType

from spark.sql import ref
from spark.table import Rows, hidden_name
from support.run import RUN
from support.stored_rows import faulty_key


def computed_once(rows: Rows, *, on_disk: bool = False) -> Rows:
    """Keeps them on the executors' disks once they are computed. What is lost with an executor is computed again."""

    def release() -> None:
        with suppress(Exception):  # Spark may have gone, which is not the run's fault to report
            rows.frame.unpersist()

    rows.frame.persist(StorageLevel.DISK_ONLY)
    RUN.cleanup.callback(release)
    return rows


def height_of(rows: Rows) -> int:
    return int(rows.ask("count(*)")[0])


def has_zone(dtype: DataType) -> bool:
    return isinstance(dtype, TimestampType)


def holds_values(rows: Rows, name: str) -> bool:
    return not rows.frame.where(f"{ref(name)} IS NOT NULL").isEmpty()


def require_key(rows: Rows, key: Sequence[str]) -> None:
    times = hidden_name()
    is_faulty = " OR ".join([f"{ref(times)} > 1", *(f"{ref(name)} IS NULL" for name in key)])
    if not rows.group(key, {times: "count(*)"}).where(is_faulty).frame.isEmpty():
        counted = rows.set({times: f"count(*) OVER (PARTITION BY {', '.join(map(ref, key))})"})
        raise faulty_key(counted.where(is_faulty).select(*key).limit(1).ordered().collect()[0].asDict())
