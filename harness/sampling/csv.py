from __future__ import annotations

import codecs
import csv
from collections.abc import Iterator

from sampling.table import Drafts, Record, Row, Table, new_file
from support.csv_records import Layout, checked_rows, find_dialect, find_layout
from support.files import input_files


class CsvTable(Table):
    def read(self, address: str | None) -> Iterator[Row]:
        get = self.options.get
        encoding, names = codecs.lookup(get("encoding", "utf-8")).name, get("names")
        for part, (name, path) in enumerate(input_files(self.path, None).items()):
            layout = find_layout(
                find_dialect(name, path, encoding, get("delimiter"), get("skip_rows") or 0, get("quotes", True)),
                search=get("skip_rows") is None,
                header=get("header"),
                names=names,
                declared=() if names else get("columns", ()),
            )
            self.parts.append(layout)
            self.columns |= dict.fromkeys(layout.names)
            repeated = layout.header if get("repeated_header") == "skip" else None
            for cells in checked_rows(layout, get("skip_footer") or 0):
                if cells != repeated:
                    yield part, dict(zip(layout.names, cells, strict=True))

    def write_part(self, part: Layout, records: list[Record], drafts: Drafts) -> None:
        """The lines that the reader is told to skip are there, without what they said."""
        dialect, get = part.dialect, self.options.get
        with new_file(dialect.name).open("w", encoding=dialect.encoding, newline="") as file:
            writer = csv.writer(
                file,
                delimiter=dialect.delimiter,
                lineterminator="\n",
                quotechar='"' if dialect.quoted else None,
                quoting=csv.QUOTE_MINIMAL if dialect.quoted else csv.QUOTE_NONE,
            )
            writer.writerows([["skipped"]] * (get("skip_rows") or 0))
            writer.writerows([part.names] if part.header else [])
            writer.writerows(record.values() for record in records)
            writer.writerows([["skipped"]] * (get("skip_footer") or 0))


TABLE = CsvTable
