"""Trims the cells of an input, and blanks those that the plan's `blanks` spell."""

from __future__ import annotations

from spark.sql import literal
from support.tidying import Tidying

WHITE_SPACE = "".join(
    letter for letter in map(chr, range(0x3001)) if letter.isspace() and letter not in "\x1c\x1d\x1e\x1f"
)


def tidied_text(tidying: Tidying, name: str, text: str) -> str:
    trimmed, blanks = f"btrim({text}, {literal(WHITE_SPACE)})", sorted(tidying.blanks_of(name).texts)
    kept = trimmed if tidying.trim else text
    return f"if({trimmed} IN ({', '.join(map(literal, blanks))}), NULL, {kept})" if blanks else kept
