"""A database's table as a script. It has the columns' types and the primary key, and no default, comment or trigger."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from support.database import identifier


class Definition(NamedTuple):
    quoted: str
    types: dict[str, str]
    key: list[str]

    def creation(self) -> str:
        parts = [f"{identifier(name)} {sql_type}".strip() for name, sql_type in self.types.items()]
        parts += [f"PRIMARY KEY ({', '.join(map(identifier, self.key))})"] if self.key else []
        return f"CREATE TABLE {self.quoted} ({', '.join(parts)});\n"

    def script(self, records: Iterable[dict[str, Any]], literal: Callable[[Any], str]) -> str:
        rows = (", ".join(map(literal, record.values())) for record in records)
        return self.creation() + "".join(f"INSERT INTO {self.quoted} VALUES ({row});\n" for row in rows)


def text_literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
