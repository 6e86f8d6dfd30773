"""A folder of Parquet partitions as the target of an incremental load."""

from __future__ import annotations

import pyarrow.parquet as pq

from support.files import StagedFile, stores_of


def largest_staged(file: StagedFile, column: str) -> object:
    """From the statistics in the footer, so that a thousand partitions are not a thousand jobs."""
    url = getattr(file, "source", "")
    footer = pq.read_metadata(stores_of(url).reader(url) if url else file.path)
    places = [index for index in range(footer.num_columns) if footer.schema.column(index).path == column]
    found = [
        footer.row_group(group).column(place).statistics for group in range(footer.num_row_groups) for place in places
    ]
    return max((one.max for one in found if one and one.has_min_max), default=None)
