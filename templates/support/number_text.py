"""How numbers are spelt. The patterns read the same in Python and in Polars."""

from __future__ import annotations

import polars as pl

BLANK_WORDS = r"(?i:na|n/a|#n/a|null|nan)"
# Spelt out, since Python and Polars differ on what a space is.
PADDING = r"[ \t\r\n\u00a0\u202f]*"
WHOLE = r"[-−]?(?:0|[1-9][0-9]*)"
SPACED = r"[-−]?[1-9][0-9]{0,2}(?:[ \u00a0\u202f'’][0-9]{3})+"
# Without plain spaces, which also stand in phone numbers and codes.
GROUPED = r"[-−]?[1-9][0-9]{0,2}(?:[\u00a0\u202f'’][0-9]{3})+"
POWER = r"(?:[12]?[0-9]?[0-9]|0[0-9][0-9])"
# 12E3 is a code; 1.2E3 and 12e+03 are numbers.
PLAIN_NUMBER = rf"(?:{WHOLE}|[-−]?)\.[0-9]+(?:[eE][-+]?{POWER})?|{WHOLE}(?:[eE][-+]{POWER})?"
POINT_NUMBER = rf"{PLAIN_NUMBER}|[-−]?[1-9][0-9]{{0,2}}(?:,[0-9]{{3}})+(?:\.[0-9]+)?|{SPACED}\.[0-9]+|{GROUPED}"
COMMA_NUMBER = (
    rf"{WHOLE}(?:,[0-9]+(?:[eE][-+]?{POWER})?|[eE][-+]{POWER})?|[-−]?[1-9][0-9]{{0,2}}(?:\.[0-9]{{3}})+(?:,[0-9]+)?"
    rf"|{SPACED},[0-9]+|{GROUPED}"
)
# Cells that do not show whether the sign in 1,200 or 1.200 is the decimal mark.
UNCLEAR = "[^.,]*|[-+−]?[1-9][0-9]{0,2}[.,][0-9]{3}"
# Digits that are a postcode, a telephone number or a part number, and that a number would not give back.
CODE = r"^\s*(?:-?0[0-9]+|\+[0-9]{7,}|[0-9]+[eE][0-9]+)\s*$"
# More digits than a float keeps.
LONG_NUMBER = r"^-?(?:[0-9]{16}|[0-9]{14,}\.[0-9]*[1-9]|[0.]*[1-9](?:\.?[0-9]){16,}\.?[1-9])[0-9.]*$"


def short_number(whole_digits: int) -> str:
    """The pattern of a number without ornament that has 17 digits at most, and no more than these before its point."""
    sizes = (rf"[1-9][0-9]{{{size - 1}}}(?:\.[0-9]{{1,{17 - size}}})?" for size in range(1, whole_digits + 1))
    return rf"-?(?:0(?:\.0*[0-9]{{1,17}})?|{'|'.join(sizes)})"


def cell_pattern(pattern: str) -> str:
    """Matches a whole cell that has the pattern, a word for "blank" or nothing, with any spaces round it."""
    return rf"^{PADDING}(?:{pattern}|{BLANK_WORDS})?{PADDING}$"


def plain_digits(text: pl.Expr, mark: str) -> pl.Expr:
    """The text of a number with no grouping and with a decimal point."""
    grouping = "." if mark == "," else ","
    signs = {grouping: "", mark: ".", "−": "-", " ": "", "\u00a0": "", "\u202f": "", "'": "", "’": ""}
    return text.str.strip_chars().str.replace_many(signs)


def decimal_places(digits: pl.Expr) -> pl.Expr:
    return digits.str.extract(r"\.([0-9]+)").str.len_bytes().fill_null(0)


def number_pattern(mark: str) -> str:
    """A cell with a number. A type is asked for here, so unlike a guess it takes 007, +5 and 12E3."""
    loose = rf"[-+]?(?:[0-9]+[{mark}]?[0-9]*|[{mark}][0-9]+)(?:[eE][-+]?[0-9]+)?"
    return rf"^\s*({loose}|{COMMA_NUMBER if mark == ',' else POINT_NUMBER}|{SPACED})\s*$"


def number_digits(text: pl.Expr, mark: str) -> pl.Expr:
    """The plain digits, or blank if it is no number."""
    return pl.when(text.str.contains(number_pattern(mark))).then(plain_digits(text, mark))


def is_no_blank_word(text: pl.Expr) -> pl.Expr:
    return ~text.str.contains(rf"^\s*{BLANK_WORDS}?\s*$")
