"""Finds a table's header among the first rows of a file or a sheet."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from support.columns import require_distinct
from support.errors import PipelineError, counted, note

MOST_TITLE_ROWS = 20
DATA_CELL = re.compile(r"\s*[-+−$€£]?\d[\d.,/: T-]*[%Z]?\s*$")
YEAR_CELL = re.compile(r"\s*(?:19|20)\d\d(?:-\d\d(?:-\d\d)?)?\s*$")
Rows = Sequence[Sequence[str]]


def filled_cells(row: Sequence[str]) -> int:
    return sum(1 for cell in row if cell.strip())


def usual(numbers: Sequence[int]) -> int:
    return max(Counter(numbers).items(), key=lambda pair: (pair[1], pair[0]))[0] if numbers else 0


def looks_like_header(row: Sequence[str]) -> bool:
    return not DATA_CELL.match(row[0]) and all(YEAR_CELL.match(cell) for cell in row if DATA_CELL.match(cell))


def heads_numbers(header: Sequence[str], body: Rows) -> bool:
    """Whether a word stands over a column of numbers or dates, which only a header does."""
    for index, name in enumerate(header):
        cells = [row[index] for row in body if index < len(row) and row[index].strip()]
        if (
            name.strip()
            and not DATA_CELL.match(name)
            and 2 * sum(1 for cell in cells if DATA_CELL.match(cell)) > len(cells)
        ):
            return True
    return False


def find_header(rows: Rows) -> int:
    """The index of the header. Rows above it are titles only where they could not be the header themselves."""
    present = [index for index, row in enumerate(rows) if filled_cells(row)]
    width = usual([filled_cells(rows[index]) for index in present[1:]])
    for count, index in enumerate(present[:MOST_TITLE_ROWS]):
        header, titles = rows[index], [rows[above] for above in present[:count]]
        widest = max(map(filled_cells, titles), default=1)
        if not titles or filled_cells(header) < max(width, widest + 1):
            continue
        is_set_apart = index > present[count - 1] + 1
        is_narrower = all(len(title) < len(header) for title in titles)
        if not looks_like_header(header) or not (widest == 1 or is_set_apart or is_narrower):
            break
        # A header with one blank name, as pandas writes over its index, has more than half of its cells.
        is_sparse = is_narrower or 2 * widest <= filled_cells(header) or all(title[0].strip() for title in titles)
        if heads_numbers(header, rows[index + 1 :]) or (
            is_sparse and (is_set_apart or (widest == 1 and len(header) > 2))
        ):
            return index
        break
    return present[0] if present else 0


def column_names(header: Sequence[str], width: int, names: Sequence[str] | None, file: str) -> list[str]:
    if names and len(names) != width:
        raise PipelineError(f"`names` has {counted(len(names), 'name')}, but {file} has {counted(width, 'column')}.")
    cells = [*header, *[""] * width][:width]
    found = list(names or (cell.strip() or f"column_{index}" for index, cell in enumerate(cells, 1)))
    require_distinct(found, f"Name the columns of {file} with `names`, or find its header with `skip_rows`.")
    return found


def note_skipped(file: str, titles: int, empty: int) -> None:
    skipped = [counted(amount, noun) for amount, noun in ((titles, "title row"), (empty, "empty row")) if amount]
    if skipped:
        note(f"{file}: skipped {' and '.join(skipped)}.")
