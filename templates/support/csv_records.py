"""Reads a delimited file record by record: slowly, but with line numbers and no doubt about quotes."""

from __future__ import annotations

import csv
from collections import deque
from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from support.errors import PipelineError, counted
from support.layout import column_names, filled_cells, find_header, note_skipped, require_header, usual

DELIMITERS = ",;\t|"
HEAD_RECORDS = 60
LONGEST_FIELD = 2**27


class Dialect(NamedTuple):
    name: str
    path: Path
    encoding: str
    delimiter: str = ","
    skip_lines: int = 0
    # Typed by hand as "a, b, c".
    spaced: bool = False
    quoted: bool = True


class Record(NamedTuple):
    line: int
    last_line: int
    cells: list[str]


class Layout(NamedTuple):
    dialect: Dialect
    names: list[str]
    titles: int
    empty: int


def text_lines(name: str, path: Path, encoding: str) -> Iterator[str]:
    try:
        with path.open(encoding="utf-8-sig" if encoding == "utf-8" else encoding, newline="") as file:
            yield from file
    except (UnicodeError, LookupError):
        advice = 'Set `encoding`: Excel on Windows saves "cp1252", and "utf-16" for Unicode text.'
        raise PipelineError(f"{name} is not {encoding} text. {advice}") from None


def csv_records(dialect: Dialect) -> Iterator[Record]:
    csv.field_size_limit(LONGEST_FIELD)
    reader = csv.reader(
        islice(text_lines(dialect.name, dialect.path, dialect.encoding), dialect.skip_lines, None),
        delimiter=dialect.delimiter,
        skipinitialspace=dialect.spaced,
        quoting=csv.QUOTE_MINIMAL if dialect.quoted else csv.QUOTE_NONE,
        strict=True,
    )
    line = dialect.skip_lines + 1
    try:
        for cells in reader:
            yield Record(line, dialect.skip_lines + reader.line_num, cells)
            line = dialect.skip_lines + reader.line_num + 1
    except csv.Error:
        advice = "Double any quote inside a quoted field, or set `quotes` to false."
        raise PipelineError(
            f"line {line} of {dialect.name} has a quote that does not close its field. {advice}"
        ) from None


def find_delimiter(lines: Sequence[str]) -> str:
    """The one that cuts most rows into the same number of fields."""

    def score(delimiter: str) -> tuple[float, int]:
        widths = [len(row) for row in csv.reader(lines, delimiter=delimiter) if row]
        width = usual(widths)
        return (widths.count(width) / len(widths), width) if width > 1 else (0, 0)

    csv.field_size_limit(LONGEST_FIELD)
    return max((sign for sign in DELIMITERS if any(sign in line for line in lines)), key=score, default=",")


def find_dialect(name: str, path: Path, encoding: str, delimiter: str | None, skip_rows: int, quotes: bool) -> Dialect:
    lines = list(islice(text_lines(name, path, encoding), skip_rows, skip_rows + HEAD_RECORDS))
    if lines and "\0" in lines[0]:
        raise PipelineError(f'{name} is not {encoding} text. If it is text at all, set `encoding`, say to "utf-16".')
    told = lines[0].strip("\r\n") if lines else ""
    if told.startswith("sep=") and len(told) == 5:
        delimiter, skip_rows = delimiter or told[4], skip_rows + 1
    return Dialect(name, path, encoding, delimiter or find_delimiter(lines), skip_rows, quoted=quotes)


def find_layout(
    dialect: Dialect,
    *,
    search: bool,
    header: bool | None = True,
    names: Sequence[str] | None = None,
    declared: Collection[str] = (),
) -> Layout:
    """Where the data starts and what its columns are called. Without `search`, the first row is the header."""
    head = list(islice(csv_records(dialect), HEAD_RECORDS))
    if not any(filled_cells(record.cells) for record in head):
        head = [record for record in csv_records(dialect) if filled_cells(record.cells)][:HEAD_RECORDS]
    if not head:
        raise PipelineError(f"{dialect.name} is empty: it has not even a header.")
    rows = [record.cells for record in head]
    first = next(index for index, row in enumerate(rows) if filled_cells(row))
    has_header = header is not False
    index = find_header(rows, dialect.name, declared) if search and has_header else first
    top = rows[index]
    if not dialect.spaced and len(top) > 1 and all(cell.startswith(" ") for cell in top[1:]):
        return find_layout(dialect._replace(spaced=True), search=search, header=header, names=names, declared=declared)
    if search and header is None:
        require_header(rows[index:], dialect.name, declared)

    # Delimiters after the last name make columns only if something stands under them.
    width = len(top)
    while (
        has_header
        and width != len(names or ())
        and not any(filled_cells(row[width - 1 : width]) for row in rows[index:])
    ):
        width -= 1
    titles = sum(1 for row in rows[:index] if filled_cells(row))
    start = head[index].last_line if has_header else head[index].line - 1
    found = column_names(top if has_header else [], width, names, dialect.name)
    return Layout(dialect._replace(skip_lines=start), found, titles, index - titles)


def checked_rows(layout: Layout, skip_footer: int = 0) -> Iterator[list[str]]:
    """Every data row, each with as many fields as the header."""
    width, empty = len(layout.names), layout.empty
    waiting: deque[Record] = deque()
    for record in csv_records(layout.dialect):
        # In a file of one column, "" is how a blank cell is told from an empty line.
        if not "".join(record.cells).strip() and (width > 1 or record.cells != [""]):
            empty += 1
            continue
        waiting.append(record)
        if len(waiting) > skip_footer:
            line, _, cells = waiting.popleft()
            if len(cells) < width or filled_cells(cells[width:]):
                raise PipelineError(
                    f"line {line} of {layout.dialect.name} has {counted(len(cells), 'field')}, but the header has "
                    f"{width}. Mend the row, or set `delimiter`, `skip_rows` or `skip_footer`."
                )
            yield cells[:width]
    note_skipped(layout.dialect.name, layout.titles, empty)
