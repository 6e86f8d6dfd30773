"""Lines of text that executors write, as one file or as parts."""

from __future__ import annotations

import io
import shutil
from collections.abc import Callable
from typing import BinaryIO

from spark.parts import output_files
from spark.sql import literal
from spark.staging import in_order, staging_for, write_files
from spark.table import Rows
from support.files import plain_name

# The low 33 bits number the rows of a task.
IS_FIRST_OF_FILE = "(monotonically_increasing_id() & 8589934591L) = 0"


def write_lines(
    table: Rows,
    line: str,
    output_path: str,
    format: str,
    *,
    parts: bool,
    heading: str = "",
    copy: Callable[[BinaryIO, BinaryIO], None] | None = None,
) -> str:
    """Each file starts with the `heading`. With `copy`, the driver passes it through that, block by block."""
    files, staging = output_files(output_path, format, parts=parts), staging_for(output_path)
    lines = in_order(table.project({"line": line}), parts=parts)
    headed = f"concat(if({IS_FIRST_OF_FILE}, {literal(heading)}, ''), line)" if heading else "line"
    sizes = write_files(staging, lines.selectExpr(headed), "text")
    table.seen()
    names = [name for name, size in sizes.items() if size]
    # The driver does the packing, on its own disk.
    is_ready = not copy and plain_name(output_path) == output_path.lower()
    for name, file in zip(names or [""], files(len(names) or 1), strict=True):
        if name and is_ready:
            staging.hand_over(name, file)
            continue
        with file.path.open("wb") as target:
            if not name:
                (copy or shutil.copyfileobj)(io.BytesIO(heading.encode()), target)
                continue
            with staging.on_disk(name) as path, path.open("rb") as source:
                (copy or shutil.copyfileobj)(source, target)
    return output_path
