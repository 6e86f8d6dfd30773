"""A database's table as a script. It has the columns' types and the primary key, and no default, comment or trigger."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from sampling.table import Drafts, Record, Table
from support.database import identifier
from tables import Dump, creation


class Definition(NamedTuple):
    quoted: str
    types: dict[str, str]
    key: list[str]

    def script(self, records: list[Record], literal: Callable[[Any], str]) -> str:
        columns = [f"{identifier(name)} {sql_type}".strip() for name, sql_type in self.types.items()]
        columns += [f"PRIMARY KEY ({', '.join(map(identifier, self.key))})"] if self.key else []
        rows = [", ".join(map(literal, record.values())) for record in records]
        return creation(self.quoted, Dump(columns=columns, rows=rows))


class DatabaseTable(Table):
    """The tables of one database share a script."""

    def add_to_script(self, statements: str, drafts: Drafts) -> None:
        empty: list[str] = []
        self.draft(drafts, f"{self.path}.sql", empty).append(statements)

    @staticmethod
    def finish(path: Path, draft: list[str]) -> None:
        path.write_text("\n".join(draft), encoding="utf-8", newline="")


def text_literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
