"""The rows that a window function looks at."""

from __future__ import annotations


def rolling_rows(rows: int, center: bool) -> str:
    ahead = (rows - 1) // 2 if center else 0
    return f"ROWS BETWEEN {min(rows - 1 - ahead, 2**30)} PRECEDING AND {min(ahead, 2**30)} FOLLOWING"


def among_equals(group: str, *values: str) -> str:
    """The rows of the group that have the same values."""
    return f"{f'{group},' if group else 'PARTITION BY'} {', '.join(values)}"
