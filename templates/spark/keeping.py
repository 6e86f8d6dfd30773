"""Keeps a table on the executors, where to compute it again would cost more."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from pyspark import StorageLevel

from spark.session import session
from spark.table import Rows, Source
from support.run import RUN

# Spark plans a query in more than linear time.
LARGEST_QUERY = 150
# A table that two steps use is in the query twice, so that a query may double with each step.
MOST_READS = 3


def cached(table: Rows) -> Rows:
    """The next job that reads it keeps it. Spark then knows its size too, and can choose the right kind of join."""
    RUN.cleanup.callback(table.frame.persist().unpersist)
    # A query is planned only once, so a new one is needed to find the cache.
    return replace(table, frame=table.frame.select("*"), is_shuffled=False)


def shortened(table: Rows) -> Rows:
    """The table or, once its query has grown too large, a copy of its rows from which a new query starts."""
    if table.size <= LARGEST_QUERY and max(Counter(table.sources).values()) <= MOST_READS:
        return table
    # Without its true size, the copy would inherit an estimate whose digits double with each join.
    whole = cached(table)
    (height,) = whole.ask("count(*)")
    if session().conf.get("spark.checkpoint.dir", None):
        frame = whole.frame.checkpoint()
    else:
        frame = whole.frame.localCheckpoint(storageLevel=StorageLevel.MEMORY_AND_DISK_2)
    table.frame.unpersist()
    return Rows(frame, table.order, unique=table.unique, sources=(Source(height),))
