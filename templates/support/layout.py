"""Finds a table's header among the first rows of a file or a sheet."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Sequence

from support.columns import require_distinct
from support.errors import PipelineError, counted, note, shown
from support.number_text import BLANK_WORDS

MOST_TITLE_ROWS = 20
DATA_CELL = re.compile(r"\s*[-+−$€£]?\d[\d.,/: T-]*[%Z]?\s*$")
YEAR_CELL = re.compile(r"\s*(?:19|20)\d\d(?:-\d\d(?:-\d\d)?)?\s*$")
TOTAL_CELL = re.compile(r"(?i)\s*(?:(?:grand |sub-?)?totals?|sum|summe|gesamt):?\s*$")
Rows = Sequence[Sequence[str]]


def filled_cells(row: Sequence[str]) -> int:
    return sum(1 for cell in row if cell.strip())


def usual(numbers: Sequence[int]) -> int:
    return max(Counter(numbers).items(), key=lambda pair: (pair[1], pair[0]))[0] if numbers else 0


def cell_shape(cell: str) -> str:
    text = cell.strip()
    if not DATA_CELL.match(text):
        return "blank" if re.fullmatch(rf"{BLANK_WORDS}|\W*", text) else "word"
    if re.search(r"\d[-/:]\d|^\d\d?\.\d\d?\.\d", text):
        return "date"
    return "year" if YEAR_CELL.match(text) else "number"


def column_shapes(rows: Rows, index: int) -> Counter[str]:
    return Counter(shape for row in rows if index < len(row) and (shape := cell_shape(row[index])) != "blank")


def looks_like_header(row: Sequence[str]) -> bool:
    return not DATA_CELL.match(row[0]) and all(YEAR_CELL.match(cell) for cell in row if DATA_CELL.match(cell))


def heads_numbers(header: Sequence[str], body: Rows, above: Rows = ()) -> bool:
    """Whether a word stands where a column of numbers or dates begins, which only a header does."""
    for index, name in enumerate(header):
        shapes = column_shapes(body, index)
        # The first row above is left out: it may be a title with a year in it.
        began_earlier = (shapes.keys() - {"word"}) & column_shapes(above[1:], index).keys()
        if cell_shape(name) == "word" and 2 * shapes["word"] < shapes.total() and not began_earlier:
            return True
    return False


def are_titles(above: Rows, header: Sequence[str], body: Rows, *, set_apart: bool) -> bool | None:
    """Whether the rows above a possible header are titles. None where the file reads both ways."""
    top, widest, filled = above[0], max(map(filled_cells, above)), filled_cells(header)
    is_sure = heads_numbers(header, body, above)
    is_ragged = all(len(row) != len(header) for row in above)
    # A sentence has a space after its commas.
    is_sentence = [len(row) > 1 and all(cell.startswith(" ") for cell in row[1:]) for row in (top, header)]
    below = [len(row) for row in body if filled_cells(row)]
    if filled > usual(below) and (below or not set_apart):
        return False  # a row with too many fields
    if filled <= widest:
        is_double_spaced = not body or not filled_cells(body[0])
        return is_sure and not is_double_spaced and (is_ragged or is_sentence == [True, False] or None)
    if not top[0].strip() and filled_cells(top) == len(header) - 1:
        # As pandas writes a header over its index.
        return None if is_sure else False
    if is_sure:
        return set_apart or is_ragged or (filled_cells(top) == 1 and widest <= 2) or None
    if set_apart:
        return is_ragged or 2 * widest <= filled or None
    # Over nothing but text, a single word may as well be the name of a column.
    is_phrase = len(above) > 1 or len("".join(top).split()) > 1
    return widest == 1 and ((is_phrase and len(header) > 2 and not is_sentence[1]) or None)


def find_header(rows: Rows, file: str, declared: Collection[str] = ()) -> int:
    """The index of the header. Rows above it are titles only where they could not be the header themselves."""
    present = [index for index, row in enumerate(rows) if filled_cells(row)] or [0]
    width = usual([filled_cells(rows[index]) for index in present[1:]])
    found, rival = present[0], None
    for count, index in enumerate(present[1:MOST_TITLE_ROWS], 1):
        header, above = rows[index], [rows[one] for one in present[:count]]
        is_fuller = filled_cells(header) > max(map(filled_cells, above))
        set_apart = index > present[count - 1] + 1
        if filled_cells(header[1:]) + 1 < width or not (is_fuller or set_apart):
            continue
        verdict = looks_like_header(header) and are_titles(above, header, rows[index + 1 :], set_apart=set_apart)
        if verdict is not False or is_fuller:
            found, rival = index if verdict else found, header if verdict is None else None
            break

    # Declared columns say which row has the names.
    named = [index for index in present if declared and {cell.strip() for cell in rows[index]}.issuperset(declared)]
    if named and (rival or found not in named):
        return max(named, key=lambda index: filled_cells(rows[index]))
    if rival:
        first, second = (shown(", ".join(filter(None, map(str.strip, row)))) for row in (rows[found], rival))
        raise PipelineError(
            f"the header of {file} could be {first} or {second}. Set `skip_rows` to the number of lines above it."
        )
    return found


def require_header(rows: Rows, file: str, declared: Collection[str]) -> None:
    """Refuses to take the first row for names when it is like the rows below it."""
    top, body = [cell.strip() for cell in rows[0]], rows[1:]
    numbers = [cell for cell in top if DATA_CELL.match(cell)]
    if not numbers or (declared and set(top).issuperset(declared)) or heads_numbers(top, body):
        return
    # Columns numbered as by pandas (0, 1, 2) or by a pivot table (name, 1, 2, 3).
    start = 0 if len(numbers) == len(top) else 1
    if len(numbers) > 2 and numbers == [str(start + step) for step in range(len(numbers))]:
        return
    for index, cell in enumerate(top):
        shapes = column_shapes(body, index)
        if DATA_CELL.match(cell) and (2 * shapes[cell_shape(cell)] > shapes.total() if body else index == 0):
            raise PipelineError(
                f"the first row of {file} looks like data: it has {shown(cell)} where a name should be. "
                "Set `header` to false if it is data, or to true if it is the header."
            )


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


def note_total(file: str, last_row: Sequence[object]) -> None:
    """Only a note, since a firm or a category may be called Total too."""
    label, *rest = [str(cell) for cell in last_row if cell not in (None, "")] or [""]
    if TOTAL_CELL.match(label) and any(map(DATA_CELL.match, rest)):
        note(f"{file}: the last row, {shown(label)}, is read as data. Set `skip_footer` to 1 to drop it, or to 0.")
