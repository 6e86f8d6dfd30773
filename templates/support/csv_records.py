"""Reads a delimited file record by record: slowly, but with line numbers and no doubt about quotes."""

from __future__ import annotations

import csv
import re
from collections import deque
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from itertools import dropwhile, islice, pairwise, takewhile
from pathlib import Path
from typing import Any, NamedTuple

from support.errors import PipelineError, counted
from support.layout import column_names, filled_cells, find_header, is_sentence, note_skipped, require_header, usual

DELIMITERS = ",;\t|"
NO_DELIMITER = "\x1f"
HEAD_RECORDS = 60
LONGEST_FIELD = 2**27


class Dialect(NamedTuple):
    name: str
    path: Path
    encoding: str
    delimiter: str = ","
    skip_lines: int = 0
    # Typed by hand as "a, b, c", or padded so that its columns line up.
    spaced: bool = False
    quoted: bool = True
    cut: Callable[..., Any] = csv.reader


class Record(NamedTuple):
    line: int
    last_line: int
    cells: list[str]


class Layout(NamedTuple):
    dialect: Dialect
    names: list[str]
    header: list[str]
    titles: int
    empty: int


def text_lines(name: str, path: Path, encoding: str) -> Iterator[str]:
    def lines(errors: str) -> Iterator[str]:
        with path.open(encoding="utf-8-sig" if encoding == "utf-8" else encoding, errors=errors, newline="") as file:
            yield from file

    try:
        yield from lines("strict")
    except UnicodeError, LookupError:
        line = 1
        # Text is decoded by the block, so the error does not know its line.
        with suppress(UnicodeError, LookupError):
            line += sum(takewhile(bool, map(str.__eq__, lines("ignore"), lines("replace"))))
        raise PipelineError(
            f"line {line} of {name} is not {encoding} text. Set `encoding` if the whole file has another: "
            'Excel on Windows saves "cp1252", and "utf-16" for Unicode text. Otherwise mend the line.'
        ) from None


def csv_records(dialect: Dialect) -> Iterator[Record]:
    lines = islice(text_lines(dialect.name, dialect.path, dialect.encoding), dialect.skip_lines, None)
    padding = re.compile(rf'("[^"]*")|(?<! ) +(?=[{re.escape(dialect.delimiter)}\r\n]|$)')
    reader = dialect.cut(
        (padding.sub(r"\1", line) for line in lines) if dialect.spaced else lines,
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


def is_punctuation(sign: str, rows: list[list[str]]) -> bool:
    """Whether a sign that the first line lacks belongs to the text of an only column."""
    below = list(dropwhile(lambda row: len(row) == 1, rows))
    widths = [len(row) for row in below]
    is_table = usual(widths) > 1 and 2 * widths.count(usual(widths)) > len(widths) > 1
    if all(is_sentence(row) for row in below if len(row) > 1):
        return not is_table or all(row[-1].endswith((".", "!", "?")) for row in below)
    return sign != "," and not is_table and 1 in widths


def find_delimiter(lines: Sequence[str]) -> str:
    """The one that cuts most rows into the same number of fields."""
    scores, otherwise = {}, ","
    for sign in DELIMITERS:
        rows = [row for row in csv.reader(lines, delimiter=sign) if row]
        widths = [len(row) for row in rows]
        if max(widths, default=1) == 1:
            continue
        if widths[0] > 1 or not is_punctuation(sign, rows):
            width = usual(widths)
            scores[sign] = (widths.count(width) / len(widths), width) if width > 1 else (0, 0)
        elif sign == ",":
            otherwise = NO_DELIMITER
    return max(scores, key=scores.__getitem__, default=otherwise)


def find_dialect(name: str, path: Path, encoding: str, delimiter: str | None, skip_rows: int, quotes: bool) -> Dialect:
    csv.field_size_limit(LONGEST_FIELD)
    lines = list(islice(text_lines(name, path, encoding), skip_rows, skip_rows + HEAD_RECORDS))
    if lines and "\0" in lines[0]:
        raise PipelineError(f'{name} is not {encoding} text. If it is text at all, set `encoding`, say to "utf-16".')
    told = lines[0].strip("\r\n") if lines else ""
    if told.startswith("sep=") and len(told) == 5:
        delimiter, skip_rows = delimiter or told[4], skip_rows + 1
    return Dialect(name, path, encoding, delimiter or find_delimiter(lines), skip_rows, quoted=quotes)


def find_layout(
    dialect: Dialect,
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
    may_be_lists = dialect.delimiter in ";|"
    index = find_header(rows, dialect.name, declared, may_be_lists=may_be_lists) if search and has_header else first
    top = rows[index]
    padded = sum(left.endswith(" ") or right.startswith(" ") for left, right in pairwise(top))
    if not dialect.spaced and 2 * padded >= len(top):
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
    top = top if has_header else []
    found = column_names(top, width, names, dialect.name)
    return Layout(dialect._replace(skip_lines=start), found, top, titles, index - titles)


def is_empty_record(cells: list[str], width: int) -> bool:
    """In a file of one column, "" is how a blank cell is told from an empty line."""
    return not "".join(cells).strip() and (width > 1 or cells != [""])


def checked_rows(layout: Layout, skip_footer: int = 0) -> Iterator[list[str]]:
    """Every data row, each with as many fields as the header."""
    width, empty = len(layout.names), layout.empty
    waiting: deque[Record] = deque()
    rows, bad, problem = 0, 0, ""
    try:
        for record in csv_records(layout.dialect):
            if is_empty_record(record.cells, width):
                empty += 1
                continue
            waiting.append(record)
            if len(waiting) > skip_footer:
                (line, _, cells), rows = waiting.popleft(), rows + 1
                if len(cells) < width or filled_cells(cells[width:]):
                    bad += 1
                    problem = problem or (
                        f"line {line} of {layout.dialect.name} has {counted(len(cells), 'field')}, but the header has "
                        f"{width}. Mend the row, or set `delimiter`, `header_contains`, `skip_rows` or `skip_footer`."
                    )
                elif not bad:
                    yield cells[:width]
    except PipelineError as error:
        raise PipelineError(problem or str(error)) from None
    if bad:
        raise PipelineError(problem + f" {bad:,} of {rows:,} rows failed." * (bad > 1))
    note_skipped(layout.dialect.name, layout.titles, empty)
