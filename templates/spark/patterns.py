"""The templates' own patterns, which are written for Polars, in Spark's SQL. Those of a plan are respelt as it compiles."""

from __future__ import annotations

import re

from spark.sql import literal

# Spark's own trim knows only the space.
WHITE_SPACE = "\t\n\v\f\r \x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))


def in_java(pattern: str) -> str:
    """As an SQL constant. In Java, classes are ASCII unless told otherwise, and `$` matches before a last line break."""

    def respelt(part: re.Match[str]) -> str:
        return r"\z" if part[0] == "$" else "(" if part[0].startswith("(") else part[0]

    return literal("(?Ud)" + re.sub(r"\\.|\[(?:\\.|[^\]])+\]|\(\?P<\w+>|\$", respelt, pattern))


def has_match(text: str, pattern: str) -> str:
    return f"rlike({text}, {in_java(pattern)})"


def match_of(text: str, pattern: str, group: int = 1) -> str:
    """Empty, and not blank, where there is none."""
    return f"regexp_extract({text}, {in_java(pattern)}, {group})"


def with_matches_as(text: str, pattern: str, new: str) -> str:
    """Every match is replaced, and `$1` is the first group."""
    return f"regexp_replace({text}, {in_java(pattern)}, {literal(new)})"


def without_spaces(text: str) -> str:
    return f"btrim({text}, {literal(WHITE_SPACE)})"
