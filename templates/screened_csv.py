"""CSVParser with a quarantine."""

from __future__ import annotations

import csv
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import chain, islice
from typing import Any

import polars as pl

from support.columns import cols
from support.csv_records import Layout, Record, csv_records, text_lines
from support.csv_table import scan_rows
from support.errors import counted
from support.layout import filled_cells, note_skipped
from support.run import RUN
from support.screening import Screen, TableReader, screening

BAD_QUOTE = "a quote does not close its field"


def ragged_reason(side: str, width: int) -> str:
    return f"the row has {side} than {counted(width, 'field')}"


class BadlyQuoted(list[str]):
    """Stands for a line whose quote does not close its field."""


class ForgivingReader:
    """Like `csv.reader`, but a bad quote costs only its own line. The lines that it ran over are read one by one."""

    def __init__(self, lines: Iterable[str], *, width: int = 0, **dialect: Any) -> None:
        self.lines, self.width, self.dialect, self.line_num = iter(lines), width, dialect, 0

    def alone(self, line: str) -> list[str]:
        try:
            return next(csv.reader([line], **self.dialect))
        except csv.Error:
            return BadlyQuoted()

    def has_swallowed(self, cells: list[str], lines: list[str]) -> bool:
        """A later stray quote may close the field. Then the record does not fit, and the lines inside it do."""
        return len(cells) != self.width and all(len(self.alone(line)) in (self.width, 0) for line in lines[1:])

    def __iter__(self) -> Iterator[list[str]]:
        taken: list[str] = []

        def noted(again: list[str]) -> Iterator[str]:
            for line in chain(again, self.lines):
                taken.append(line)
                yield line

        again: list[str] = []
        while True:
            try:
                for cells in csv.reader(noted(again), **self.dialect):
                    if len(taken) > 1 and self.width and self.has_swallowed(cells, taken):
                        break
                    self.line_num += len(taken)
                    taken.clear()
                    yield cells
                else:
                    return
            except csv.Error:
                pass
            # Only the last can start a record of several lines: any other would run into the same fault.
            inside, again = taken[1:-1], taken[1:][-1:]
            taken.clear()
            for cells in chain([BadlyQuoted()], map(self.alone, inside)):
                self.line_num += 1
                yield cells


def records_with_text(layout: Layout, footer: int, empty: list[int]) -> Iterator[tuple[Record, str]]:
    """Notes the lines of the empty rows in `empty`."""
    width = len(layout.names)
    dialect = layout.dialect._replace(cut=partial(ForgivingReader, width=width))
    lines = islice(text_lines(dialect.name, dialect.path, dialect.encoding), dialect.skip_lines, None)
    waiting: deque[tuple[Record, str]] = deque()
    for record in csv_records(dialect):
        text, cells = "".join(islice(lines, record.last_line - record.line + 1)), record.cells
        if not "".join(cells).strip() and not isinstance(cells, BadlyQuoted) and (width > 1 or cells != [""]):
            empty.append(record.line)
            continue
        waiting.append((record, text.removesuffix("\n").removesuffix("\r")))
        if len(waiting) > footer:
            yield waiting.popleft()


def require_sound_header(layout: Layout) -> None:
    """Or the row below a badly quoted header would be taken for it."""
    records, end = csv_records(layout.dialect._replace(cut=csv.reader, skip_lines=0)), layout.dialect.skip_lines
    while end and next(records).last_line < end:
        pass


def well_formed(screen: Screen, layout: Layout, _types: Mapping[str, str], footer: int, **_: object) -> pl.LazyFrame:
    name, width, clean = layout.dialect.name, len(layout.names), RUN.scratch_file()
    if "skip_rows" not in screen.options:
        require_sound_header(layout)
    screen.has_semicolons |= layout.dialect.delimiter == ";"
    skips_headers = screen.options.get("repeated_header") == "skip"
    header = [(index, cell.strip()) for index, cell in enumerate(layout.header[:width]) if cell.strip()]
    empty: list[int] = []
    with clean.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(range(width + 2))
        for (line, _last, cells), text in records_with_text(layout, footer, empty):
            if isinstance(cells, BadlyQuoted):
                screen.malformed.append((name, line, BAD_QUOTE, text))
            elif len(cells) < width or filled_cells(cells[width:]):
                side = "fewer" if len(cells) < width else "more"
                screen.malformed.append((name, line, ragged_reason(side, width), text))
            elif not (skips_headers and header and all(cells[index].strip(" \ufeff") == one for index, one in header)):
                writer.writerow([line, text, *cells[:width]])
    note_skipped(name, layout.titles, layout.empty + len(empty))
    schema = {"\0line": pl.Int64(), "\0text": pl.String(), **dict.fromkeys(layout.names, pl.String())}
    rows = scan_rows(clean, schema, ",", 1, quoted=True)
    screen.origins.append(rows.select(file=pl.lit(name), line="\0line", text="\0text"))
    return rows.select(cols(layout.names))


def screened_csv(read: TableReader) -> TableReader:
    return screening(read, lambda screen: {"cut": ForgivingReader, "read_rows": partial(well_formed, screen)})
