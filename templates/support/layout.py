"""Finds a table's header among the first rows of a file or a sheet."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Sequence
from statistics import multimode

from support.columns import require_distinct
from support.errors import PipelineError, counted, shown
from support.number_text import BLANK_WORDS
from support.run import RUN

MOST_TITLE_ROWS = 20
DATA_CELL = re.compile(r"\s*[-+−($€£¥]{0,3}[.,]?\d[\d.,/:\sT'’+-]*(?:[eE][-+]?\d+)?[%Z)$€£]?\s*$")
YEAR_CELL = re.compile(r"\s*(?:19|20)\d\d(?:-\d\d(?:-\d\d)?)?\s*$")
CellRows = Sequence[Sequence[str]]


def filled_cells(row: Sequence[str]) -> int:
    return sum(map(bool, map(str.strip, row)))


def usual(numbers: Sequence[int]) -> int:
    return max(multimode(numbers), default=0)


def is_sentence(row: Sequence[str]) -> bool:
    """A sentence has a space after its commas."""
    return len(row) > 1 and all(cell.startswith(" ") for cell in row[1:])


def cell_shape(cell: str) -> str:
    text = cell.strip()
    if not DATA_CELL.match(text):
        return "blank" if re.fullmatch(rf"{BLANK_WORDS}|\W*", text) else "word"
    if re.search(r"\d[-/:]\d|^\d\d?\.\d\d?\.\d", text):
        return "date"
    return "year" if YEAR_CELL.match(text) else "number"


def column_shapes(rows: CellRows, index: int) -> Counter[str]:
    return Counter(shape for row in rows if index < len(row) and (shape := cell_shape(row[index])) != "blank")


def looks_like_header(row: Sequence[str]) -> bool:
    return not DATA_CELL.match(row[0]) and all(YEAR_CELL.match(cell) for cell in row if DATA_CELL.match(cell))


def heads_numbers(header: Sequence[str], body: CellRows, above: CellRows = ()) -> bool:
    """Whether a word stands where a column of numbers or dates begins, which only a header does."""
    for index, name in enumerate(header):
        shapes = column_shapes(body, index)
        # The first row above is left out: it may be a title with a year in it.
        began_earlier = (shapes.keys() - {"word"}) & column_shapes(above[1:], index).keys()
        if cell_shape(name) == "word" and 2 * shapes["word"] < shapes.total() and not began_earlier:
            return True
    return False


def recurs(header: Sequence[str], body: CellRows) -> bool:
    """Whether a cell comes again in its column, digits aside, as a value does and a name does not."""
    top, *rest = (
        {(index, re.sub(r"\d+", "0", cell)) for index, cell in enumerate(row) if cell} for row in (header, *body)
    )
    return any(top & row for row in rest)


def are_titles(rows: CellRows, index: int, may_be_lists: bool) -> bool | None:
    """Whether the rows above a possible header are titles. None where the file reads both ways."""
    above, header, body = [row for row in rows[:index] if filled_cells(row)], rows[index], rows[index + 1 :]
    top, widest, filled = above[0], max(map(filled_cells, above)), filled_cells(header)
    set_apart, is_ragged = not filled_cells(rows[index - 1]), all(len(row) != len(header) for row in above)
    is_prose = any(map(is_sentence, above)) and not is_sentence(header)
    below = [len(row) for row in body if filled_cells(row)]
    if filled > usual(below) and (below or not set_apart):
        return False  # a row with too many fields
    if filled <= widest and not (set_apart or is_prose or (is_ragged and widest > len(header))):
        return False
    is_sure = heads_numbers(header, body, above)
    if filled <= widest:
        is_double_spaced = not body or not filled_cells(body[0])
        is_title = is_ragged or (is_prose and (set_apart or heads_numbers(header[:1], body)))
        return is_sure and not is_double_spaced and (is_title or None)
    if not top[0].strip() and filled_cells(top) == len(header) - 1:
        # As pandas writes a header over its index.
        return None if is_sure else False
    if is_sure:
        return set_apart or is_ragged or (filled_cells(top) == 1 and widest <= 2) or None
    if set_apart:
        return is_ragged or 2 * widest <= filled or None
    # Over nothing but text, a lone cell may as well name a column, above all after a title and a gap.
    follows_gap = not all(map(filled_cells, rows[index - len(above) : index]))
    is_doubtful = follows_gap or is_sentence(header) or recurs(header, body) or (is_ragged and may_be_lists)
    return widest == 1 and ((len(header) > 2 and not is_doubtful) or None)


def find_header(rows: CellRows, file: str, declared: Collection[str] = (), *, may_be_lists: bool = False) -> int:
    """The index of the header. With `may_be_lists`, the delimiter is one that also stands inside cells."""
    present = [index for index, row in enumerate(rows) if filled_cells(row)] or [0]
    width = usual([filled_cells(rows[index]) for index in present[1:]])
    length = usual([len(rows[index]) for index in present[1:]])
    found, rival = present[0], None
    for index in present[1:MOST_TITLE_ROWS]:
        header = rows[index]
        if filled_cells(header[1:]) + 1 < width or (is_sentence(header) and len(header) > length):
            continue
        verdict = looks_like_header(header) and are_titles(rows, index, may_be_lists)
        if verdict is not False or filled_cells(header) > max(map(filled_cells, rows[:index])):
            found, rival = index if verdict else found, header if verdict is None else None
            break

    # Declared columns say which row has the names.
    named = [index for index in present if declared and {cell.strip() for cell in rows[index]}.issuperset(declared)]
    if named and (rival or found not in named):
        return max(named, key=lambda index: filled_cells(rows[index]))
    if rival:
        first, second = (shown(", ".join(filter(None, map(str.strip, row)))) for row in (rows[found], rival))
        single = " or, if there is one column, `delimiter` to a sign that it lacks" if len(rows[found]) == 1 else ""
        raise PipelineError(
            f"the header of {file} could be {first} or {second}. Set `skip_rows`, `header_contains` or `header_rows`{single}."
        )
    return found


def require_header(rows: CellRows, file: str, declared: Collection[str]) -> None:
    """Refuses to take the first row for names when it is like the rows below it, or a row of units for data."""
    top, body = [cell.strip() for cell in rows[0]], rows[1:]
    units = {index: cell for index, cell in enumerate(body[0]) if cell.strip()} if len(body) > 2 and top[1:] else {}
    if units and all(
        not re.fullmatch(rf"{BLANK_WORDS}|[-–?.]+", cell)
        and not DATA_CELL.match(cell)
        and column_shapes(body[1:], index).keys() == {"number"}
        for index, cell in units.items()
    ):
        raise PipelineError(
            f"the row under the header of {file} looks like units: {shown(', '.join(units.values()))}. Set `header` to "
            "true if it is data, or `header_rows` to 2 to make it part of the names, which `names` can replace."
        )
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
    require_distinct(found, f"For {file}, set `distinct_names`, `names`, `header_rows` or `skip_rows`.")
    return found


def note_skipped(file: str, titles: int, empty: int) -> None:
    skipped = [counted(amount, noun) for amount, noun in ((titles, "title row"), (empty, "empty row")) if amount]
    if skipped:
        RUN.say(f"{file}: skipped {' and '.join(skipped)}.")
