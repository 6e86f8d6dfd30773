from __future__ import annotations

from collections.abc import Iterator

from connectors.csv import writer_of
from sampling.table import Drafts, Record, Row, Table, new_file
from support.csv_records import Layout, checked_rows
from support.files import input_files
from tidy_csv import described_dialect, described_layout


class CsvTable(Table):
    def read(self, address: str | None) -> Iterator[Row]:
        get = self.options.get
        for part, (name, path) in enumerate(input_files(self.path, None).items()):
            layout, header = described_layout(described_dialect(name, path, self.options), self.options)
            is_described = get("header_rows") or get("header_contains")
            self.parts.append((layout, header if is_described else [layout.names] * len(header)))
            self.columns |= dict.fromkeys(layout.names)
            repeated = layout.header if get("repeated_header") == "skip" else None
            for cells in checked_rows(layout, get("skip_footer") or 0):
                if cells != repeated:
                    yield part, dict(zip(layout.names, cells, strict=True))

    def write_part(self, part: tuple[Layout, list[list[str]]], records: list[Record], drafts: Drafts) -> None:
        """The lines that the reader is told to skip are there, without what they said."""
        (layout, header), get = part, self.options.get
        dialect = layout.dialect
        with new_file(dialect.name).open("w", encoding=dialect.encoding, newline="") as file:
            writer = writer_of(file, dialect, "\n")
            writer.writerows([["skipped"]] * (get("skip_rows") or 0))
            writer.writerows(row[: len(layout.names)] for row in header)
            writer.writerows(record.values() for record in records)
            writer.writerows([["skipped"]] * (get("skip_footer") or 0))


TABLE = CsvTable
