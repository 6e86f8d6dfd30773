"""Headers that a plan describes: of several rows, found by a name, or with names that repeat."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from support.errors import PipelineError, shown
from support.layout import CellRows, filled_cells, find_header, require_header

MOST_ROWS_ABOVE = 1000
ROWS_JUDGED = 60


def joined_names(rows: CellRows) -> list[str]:
    """Above the last row, an empty cell continues the one to its left, as a merged cell does, up to its group's end."""
    names, groups = [], [""] * (len(rows) - 1)
    for column in zip_longest(*rows, fillvalue=""):
        *above, own = cells = [cell.strip() for cell in column]
        first = next((index for index, cell in enumerate(above) if cell), len(above)) if any(cells) else 0
        groups[first:] = above[first:]
        names.append(" ".join(filter(None, [*groups, own])))
    return names


def numbered_names(names: Sequence[str]) -> list[str]:
    """A name that the file has is never given to another column."""
    taken, counts, found = set(names), Counter[str](), []
    for name in names:
        counts[name] += 1
        is_repeat = name and counts[name] > 1
        while is_repeat and f"{name}_{counts[name]}" in taken:
            counts[name] += 1
        found.append(f"{name}_{counts[name]}" if is_repeat else name)
    return found


class Heading(NamedTuple):
    height: int
    contains: str | None
    is_numbered: bool
    # Whether the header may stand below the first row, and the plan's `header`.
    search: bool
    header: bool | None
    declared: Collection[str]

    def start(self, rows: CellRows, file: str, *, may_be_lists: bool = False) -> int:
        if self.contains:
            for index, row in enumerate(rows[:MOST_ROWS_ABOVE]):
                if self.contains.strip() in map(str.strip, row):
                    return index
            raise PipelineError(
                f"{file} has no cell {shown(self.contains)} in its first {MOST_ROWS_ABOVE} rows, "
                "which `header_contains` names."
            )
        first = next(index for index, row in enumerate(rows) if filled_cells(row))
        if not self.search or self.header is False:
            return first
        if self.height == 1:
            return first + find_header(rows[first:][:ROWS_JUDGED], file, self.declared, may_be_lists=may_be_lists)
        if not filled_cells(rows[first][1:]):
            raise PipelineError(
                f"{shown(rows[first][0])} in {file} could be a title or the header's first row. "
                "Set `skip_rows` to the number of rows above the header, or `header_contains`."
            )
        return first

    def names(self, rows: CellRows, file: str, blanks: Collection[str]) -> list[str]:
        """Of rows that start with the header. A column with no name has an empty one."""
        top, body = rows[: self.height], rows[self.height :][:ROWS_JUDGED]
        if len(top) < self.height or not all(map(filled_cells, top)):
            raise PipelineError(f"the header of {file} ends before the {self.height} rows that `header_rows` gives.")
        if self.header is None and (self.search or self.contains or self.height > 1):
            body = [["" if cell.strip() in blanks else cell for cell in row] for row in body]
            known = [self.contains.strip()] if self.contains else self.declared
            try:
                require_header([top[-1], *body], file, known)
            except PipelineError:
                if self.height == 1:
                    raise
                raise PipelineError(
                    f"the header of {file} does not seem to end after {self.height} rows. "
                    "Correct `header_rows`, or set `header` to true if it is right."
                ) from None
        names = joined_names(top)
        return numbered_names(names) if self.is_numbered else names


def heading_of(options: Mapping[str, Any]) -> Heading:
    get = options.get
    return Heading(
        get("header_rows", 1),
        get("header_contains"),
        get("distinct_names", False),
        search=get("skip_rows") is None and not get("range"),
        header=get("header"),
        declared=() if get("names") else get("columns", ()),
    )
