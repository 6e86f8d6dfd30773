"""SQLite's foreign keys. Its own enforcement is left off, since a replace would then cascade into other tables."""

from __future__ import annotations

import sqlite3
from itertools import groupby
from typing import Any, NamedTuple

from support.database import identifier


class ForeignKey(NamedTuple):
    child: str
    columns: tuple[str, ...]
    parent: str
    targets: tuple[str, ...]

    def values(self, connection: sqlite3.Connection, *, orphaned: bool) -> sqlite3.Cursor:
        """The child's keys that match no row of the parent, or those that do."""
        own = [f"child.{identifier(name)}" for name in self.columns]
        theirs = [f"parent.{identifier(name)}" for name in self.targets]
        return connection.execute(
            f"SELECT DISTINCT {', '.join(own)} FROM {identifier(self.child)} AS child "
            f"LEFT JOIN {identifier(self.parent)} AS parent ON ({', '.join(theirs)}) = ({', '.join(own)}) "
            f"WHERE ({theirs[0]} IS NULL) = ? AND {' AND '.join(f'{name} IS NOT NULL' for name in own)}",
            [orphaned],
        )


def foreign_keys(connection: sqlite3.Connection) -> list[ForeignKey]:
    """Those whose parent has the columns that they name. A key that names none means the primary key."""
    found: list[Any] = connection.execute(
        """SELECT child.name, link.id, link."table", link."from", (
            SELECT name FROM pragma_table_info(link."table")
            WHERE name = link."to" COLLATE NOCASE OR (link."to" IS NULL AND pk = link.seq + 1))
        FROM sqlite_master AS child, pragma_foreign_key_list(child.name) AS link
        WHERE child.type = 'table' ORDER BY 1, 2, link.seq"""
    ).fetchall()
    keys = []
    for (child, _, parent), parts in groupby(found, lambda row: row[:3]):
        columns, targets = zip(*(row[3:] for row in parts), strict=True)
        keys.append(ForeignKey(child, columns, parent, targets))
    return [key for key in keys if all(key.targets)]
