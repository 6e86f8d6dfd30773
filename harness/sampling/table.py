"""A real input, read row by row and written anew from nothing but its column names and the chosen rows."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from connectors import sampler
from packed import pack_folder

type Record = dict[str, Any]
# The number of the file or sheet that a record is from, and the record.
type Row = tuple[int, Record]
# Tables that share a file, such as a workbook's, gather their parts here under its name.
type Drafts = dict[str, Any]


class Table(ABC):
    def __init__(self, spec: dict[str, Any]) -> None:
        self.name: str = spec["name"]
        self.path: str = spec["path"]
        self.options: dict[str, Any] = spec["options"]
        self.may_be_absent: bool = spec.get("mayBeAbsent", False)
        # Of each file or sheet, all that is needed to write it. `read` fills it.
        self.parts: list[Any] = []
        self.columns: dict[str, None] = {}

    @abstractmethod
    def read(self, address: str | None) -> Iterator[Row]: ...

    @abstractmethod
    def write_part(self, part: Any, records: list[Record], drafts: Drafts) -> None: ...

    @staticmethod
    def finish(path: Path, draft: Any) -> None:
        """Writes a file that `write_part` left in the drafts."""

    def prepare(self) -> None:
        """Makes what a reader opens from what was written, where those differ."""

    def note_masked(self, columns: set[str]) -> None:
        """For a format whose types may not take masked values."""

    def write(self, rows: list[Row], drafts: Drafts) -> None:
        """A glob's files that have no chosen row are left out, unless that leaves none."""
        by_part: dict[int, list[Record]] = {}
        for part, record in rows:
            by_part.setdefault(part, []).append(record)
        for part in by_part or range(len(self.parts[:1])):
            self.write_part(self.parts[part], by_part.get(part, []), drafts)

    def draft[Draft](self, drafts: Drafts, name: str, empty: Draft) -> Draft:
        found: Draft = drafts.setdefault(name, (self.finish, empty))[1]
        return found


def table_of(spec: dict[str, Any]) -> Table:
    table: Table = sampler(spec["connector"]).TABLE(spec)
    return table


def new_file(name: str) -> Path:
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def write_tables(tables: list[Table], rows: list[list[Row]]) -> None:
    """Into the current folder."""
    drafts: Drafts = {}
    for table, chosen in zip(tables, rows, strict=True):
        table.write(chosen, drafts)
    for name, (finish, draft) in drafts.items():
        finish(new_file(name), draft)
    pack_folder()
