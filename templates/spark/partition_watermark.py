"""A folder of Parquet partitions as the target of an incremental load."""

from __future__ import annotations

from spark.parquet_files import opened_parquet
from support.files import StagedFile


def largest_staged(file: StagedFile, column: str) -> object:
    """From the statistics in the footer, so that a thousand partitions are not a thousand jobs."""
    with opened_parquet(file.target.name, getattr(file, "source", "") or file.path) as stored:
        footer = stored.metadata
    places = [index for index in range(footer.num_columns) if footer.schema.column(index).path == column]
    found = [
        footer.row_group(group).column(place).statistics for group in range(footer.num_row_groups) for place in places
    ]
    return max((one.max for one in found if one and one.has_min_max), default=None)
