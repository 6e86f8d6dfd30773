"""Numbers in text, as SQL. Java reads the patterns as Polars does once they start with `(?U)`."""

from __future__ import annotations

from spark.sql import literal
from support.number_text import BLANK_WORDS, number_pattern


def plain_digits(text: str, mark: str) -> str:
    """The text of a number with no grouping and with a decimal point."""
    signs = mark + "−" + ("." if mark == "," else ",") + " \t\r\n\u00a0\u202f'’"
    return f"translate({text}, {literal(signs)}, '.-')"


def decimal_places(digits: str) -> str:
    return f"coalesce(length(regexp_extract({digits}, '[.]([0-9]+)')), 0)"


def number_digits(text: str, mark: str) -> str:
    """The plain digits, or blank if it is no number."""
    number = f"regexp_extract({text}, {literal('(?U)' + number_pattern(mark))})"
    return f"nullif({plain_digits(number, mark)}, '')"


def is_no_blank_word(text: str) -> str:
    return f"({text} NOT RLIKE {literal(rf'(?U)^\s*{BLANK_WORDS}?\s*$')})"


def plain_or(text: str, mark: str, digits: int, places: int, type: str, otherwise: str) -> str:
    """Nearly every number is short and has no ornament. Those are cast at once, and spared the long patterns."""
    fraction = f"(?:[{mark}][0-9]{{1,{places}}})?" if places else ""
    is_plain = f"{text} RLIKE {literal(rf'^-?[0-9]{{1,{digits}}}{fraction}\z')}"
    pointed = text if mark == "." else f"replace({text}, ',', '.')"
    return f"CASE WHEN {is_plain} THEN try_cast({pointed} AS {type}) ELSE {otherwise} END"


def exact_whole(number: str) -> str:
    """A float's whole part, to the last digit. A plain cast would give the short number that the float is shown as."""
    high, low = (f"try_cast({number} {sign} {2**63}D AS BIGINT)" for sign in "/%")
    return f"try_add(try_multiply({high}, {2**63}BD), {low})"
