from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from connectors.excel import Sheets, block_of, placed, workbook_of
from sampling.table import Drafts, Record, Row, Table
from support.files import input_files
from support.run import fetch
from support.workbook import cell_position, sheets_of
from tidy_excel import described_sheet

# The file, the sheet, the rows of the header and the place of each column.
type Part = tuple[str, str, list[list[Any]], list[int]]


class ExcelTable(Table):
    def read(self, address: str | None) -> Iterator[Row]:
        """A sheet can only be read whole, and the format limits it to about a million rows."""
        get = self.options.get
        for name, path in input_files(self.path, None).items():
            for title, cells in sheets_of(name, path, get("sheet")):
                rows = cells
                if get("range"):
                    (top, left), (bottom, right) = map(cell_position, get("range", "").split(":"))
                    rows = [row[left : right + 1] for row in rows[top : bottom + 1]]
                if not rows and get("sheet") == "*":
                    continue
                table = described_sheet(
                    self.options,
                    name,
                    rows[get("skip_rows") :],
                    search=get("skip_rows") is None and not get("range"),
                    header=get("header"),
                    repeated_header=get("repeated_header"),
                    names=get("names"),
                    footer=get("skip_footer"),
                    declared=() if get("names") else get("columns", ()),
                    texts=(),
                    decimal=get("decimal"),
                )
                frame = fetch(table)
                header, places = [frame.columns] * (get("header") is not False), list(range(frame.width))
                if get("header_rows") or get("header_contains"):
                    header, places = self.header_as_written(name, title, cells)
                # A title that the plan does not ask for is not passed on.
                self.parts.append((name, title if get("sheet") else "Sheet1", header, places))
                self.columns |= dict.fromkeys(frame.columns)
                for record in frame.iter_rows(named=True):
                    yield len(self.parts) - 1, record

    def header_as_written(self, name: str, title: str, cells: list[list[Any]]) -> tuple[list[list[Any]], list[int]]:
        """With the place of each column, since an empty one between them ends a group."""
        block = block_of(name, title, cells, self.options)
        places = list(block.columns.values())
        header = cells[block.first_row - self.options.get("header_rows", 1) : block.first_row]
        return [row[places[0] : places[-1] + 1] for row in header], [index - places[0] for index in places]

    def write_part(self, part: Part, records: list[Record], drafts: Drafts) -> None:
        (name, title, header, places), get = part, self.options.get
        top, left = cell_position(get("range", "A1").split(":")[0])
        by_place = [dict(zip(places, record.values(), strict=True)) for record in records]
        rows = [
            *[["skipped"]] * (get("skip_rows") or 0),
            *header,
            *([cells.get(index) for index in range(places[-1] + 1)] for cells in by_place),
            *[["skipped"]] * (get("skip_footer") or 0),
        ]
        empty: Sheets = {}
        cells = self.draft(drafts, name, empty).setdefault(title, {})
        cells |= placed(rows, top, left)

    @staticmethod
    def finish(path: Path, draft: Sheets) -> None:
        path.write_bytes(workbook_of(draft, set()))


TABLE = ExcelTable
