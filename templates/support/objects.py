"""Files in object storage."""

from __future__ import annotations

from support.case_buckets import CaseBuckets
from support.run import RUN


def use_object_stores() -> None:
    if RUN.gate:
        RUN.resource("stores", "", CaseBuckets)
