"""Tables as text."""

from __future__ import annotations

import re
import shutil
import sys
from collections.abc import Iterable

from pyspark.sql.types import ArrayType, DataType, DoubleType, FloatType, StructType

from spark.cell_text import text_of
from spark.checks import Check, require
from spark.columns import kind_of
from spark.sql import literal, ref
from spark.table import Rows
from support.cell_text import NO_INFINITY
from support.run import RUN
from support.writing import SPELT_OUT


def with_plain_cells(table: Rows, kinds: tuple[str, ...] = (*SPELT_OUT, "list")) -> Rows:
    """Columns of these types become text, spelt the same in every kind of file."""
    if "list" in kinds:
        table = without_infinity(table, only_nested=True)
    texts = {name: text_of(ref(name), dtype) for name, dtype in table.schema.items() if kind_of(dtype) in kinds}
    return table.set(texts) if texts else table


def infinity_tests(cells: str, dtype: DataType, depth: int = 0) -> list[str]:
    if isinstance(dtype, ArrayType):
        tests = infinity_tests(f"item_{depth}", dtype.elementType, depth + 1)
        return [f"exists({cells}, item_{depth} -> {test})" for test in tests]
    if isinstance(dtype, StructType):
        return [test for one in dtype for test in infinity_tests(f"{cells}.{ref(one.name)}", one.dataType, depth)]
    return [f"abs({cells}) = double('inf')"] if isinstance(dtype, DoubleType | FloatType) else []


def without_infinity(table: Rows, *, only_nested: bool = False) -> Rows:
    """JSON has no infinity, and is also how a list is spelt in a cell."""
    checks = [
        Check(test, ref(name), name, NO_INFINITY)
        for name, dtype in table.schema.items()
        if kind_of(dtype) != "float" or not only_nested
        for test in infinity_tests(ref(name), dtype)
    ]
    return require(table, *checks)


def csv_record(cells: Iterable[str | None], delimiter: str) -> str:
    """Empty text is quoted, to tell it from a blank."""

    def field(cell: str) -> str:
        return '"' + cell.replace('"', '""') + '"' if not cell or re.search(f'[{delimiter}"\r\n]', cell) else cell

    return delimiter.join("" if cell is None else field(cell) for cell in cells) + "\n"


def csv_line(table: Rows, delimiter: str) -> str:
    """The same in SQL, for a table of plain cells. Spark's own writer spells and quotes values in other ways."""

    def field(cells: str, dtype: DataType) -> str:
        if kind_of(dtype) != "str":
            return text_of(cells, dtype)
        signs = " OR ".join(f"contains({cells}, {literal(sign)})" for sign in (delimiter, '"', "\r", "\n"))
        return f"""if({cells} = '' OR {signs}, concat('"', replace({cells}, '"', '""'), '"'), {cells})"""

    schema = table.schema
    # A blank in the only column would be an empty line, which readers skip.
    blank = literal('""' if len(schema) == 1 else "")
    fields = "".join(f", coalesce({field(ref(name), dtype)}, {blank})" for name, dtype in schema.items())
    return f"concat_ws({literal(delimiter)}{fields})"


def print_table(table: Rows) -> None:
    """The lines wait on disk, so that a run that fails prints none."""
    table = with_plain_cells(table)
    lines = table.project({"line": csv_line(table, ",")}).ordered()
    with RUN.scratch_file().open("w+b") as spool:
        spool.write(csv_record(table.names, ",").encode())
        spool.writelines(f"{line}\n".encode() for (line,) in (lines.collect() if RUN.gate else lines.toLocalIterator()))
        table.seen()
        spool.seek(0)
        # A terminal may have a line of progress to clear.
        print("\x1b[K" * sys.stderr.isatty(), end="", file=sys.stderr, flush=True)
        sys.stdout.flush()
        shutil.copyfileobj(spool, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def show(table: Rows) -> None:
    """Prints the final table of a plan that writes nothing."""
    print_table(table)
    if RUN.gate:
        RUN.gate.shown = table
