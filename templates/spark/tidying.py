"""Trims the cells of an input, and blanks those that the plan's `blanks` spell."""

from __future__ import annotations

from spark.patterns import without_spaces
from spark.sql import literal
from support.tidying import Tidying


def tidied_text(tidying: Tidying, name: str, text: str) -> str:
    trimmed, blanks = without_spaces(text), sorted(tidying.blanks_of(name).texts)
    kept = trimmed if tidying.trim else text
    return f"if({trimmed} IN ({', '.join(map(literal, blanks))}), NULL, {kept})" if blanks else kept
