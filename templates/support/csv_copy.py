"""Lets Polars read a large delimited file that has a footer, or is not UTF-8."""

from __future__ import annotations

import csv
from contextlib import suppress
from itertools import islice
from typing import Literal

from support.csv_records import Layout, is_empty_record, text_lines
from support.csv_table import COPYING, LARGE_BYTES
from support.errors import PipelineError
from support.run import RUN

COPIED_LINES = 1000


@COPYING.append
def plain_copy(layout: Layout, skip_footer: int) -> Layout | None:
    """The rows in UTF-8, without the footer. A cut inside a quoted field leaves a file that is not regular."""
    dialect, empty = layout.dialect, layout.empty
    is_needed = (dialect.encoding != "utf-8" or skip_footer) and dialect.path.stat().st_size >= LARGE_BYTES
    if not is_needed or dialect.spaced or not dialect.delimiter.isascii():
        return None
    copy, end = RUN.scratch_file(), list[str]()
    quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if dialect.quoted else csv.QUOTE_NONE
    with suppress(PipelineError, csv.Error, IndexError), copy.open("w", encoding="utf-8", newline="") as file:
        lines = islice(text_lines(dialect.name, dialect.path, dialect.encoding), dialect.skip_lines, None)
        file.write("\n")  # or a byte-order mark in the first cell would be dropped
        while batch := list(islice(lines, COPIED_LINES + skip_footer)):
            file.write("".join(end[: len(batch)]))
            end = end[len(batch) :] + batch
        while skip_footer:
            (cells,) = csv.reader([end.pop()], delimiter=dialect.delimiter, quoting=quoting, strict=True)
            is_empty = is_empty_record(cells, len(layout.names))
            empty, skip_footer = empty + is_empty, skip_footer - (not is_empty)
        file.writelines(end)
        return layout._replace(dialect=dialect._replace(path=copy, encoding="utf-8", skip_lines=1), empty=empty)
    return None
