"""What takes more than one of Spark's functions to do to text."""

from __future__ import annotations

import unicodedata
from functools import cache

from spark.let import let
from spark.patterns import has_match, in_java, with_matches_as, without_spaces
from spark.sql import literal
from support.functions.text import WORD_OR_GAP

# Further than any text or list reaches, and still within the 32 bits that Spark's positions have.
FURTHEST_PLACE = 2**30 - 1


def as_place(number: str) -> str:
    return f"int(if({number} IS NULL, NULL, least(greatest({number}, -{FURTHEST_PLACE}), {FURTHEST_PLACE})))"


def item_number(offset: str) -> str:
    """The offset counts from 0, and Spark from 1. Both count back from -1."""
    return let(lambda one: as_place(f"if({one} < 0, {one}, {one} + 1)"), offset)


def titled(text: str) -> str:
    parts = f"regexp_extract_all(lower({text}), {in_java(WORD_OR_GAP)}, 0)"
    return f"array_join(transform({parts}, _word -> initcap(left(_word, 1)) || substr(_word, 2)), '')"


def trimmed(text: str, characters: str | None) -> str:
    return without_spaces(text) if characters is None else f"btrim({text}, {literal(characters)})"


def squished(text: str) -> str:
    return f"trim({with_matches_as(text, r'\s+', ' ')})"


@cache
def plain_letters() -> dict[str, str]:
    """Each character that has accents, and the one that is left without them."""

    def plain(letter: str) -> str:
        parts = unicodedata.normalize("NFD", letter)
        return unicodedata.normalize("NFC", "".join(part for part in parts if unicodedata.category(part) != "Mn"))

    composed = (letter for letter in map(chr, range(0x30000)) if not unicodedata.is_normalized("NFD", letter))
    return {letter: base for letter in composed if len(base := plain(letter)) == 1 and base != letter}


def unaccented(text: str) -> str:
    """Spark cannot decompose text, so it is given a table."""
    old, new = (literal("".join(side)) for side in (plain_letters(), plain_letters().values()))
    return with_matches_as(f"translate({text}, {old}, {new})", r"\p{Mn}", "")


def characters_of(text: str) -> str:
    return f"regexp_extract_all({text}, '(?s).', 0)"


def backwards(text: str) -> str:
    """An accent stays on its letter."""
    return f"array_join(reverse(regexp_extract_all({text}, {in_java(r'\X')}, 0)), '')"


def sliced(text: str, offset: str, length: str | None = None) -> str:
    size = f", int(least({length}, {FURTHEST_PLACE}))" if length else ""
    return f"substr({text}, {item_number(offset)}{size})"


def text_end(text: str, length: str, side: str) -> str:
    """With a negative length, all but so many characters of the other end."""
    return let(
        lambda one, size: f"{side}({one}, {as_place(f'if({size} < 0, length({one}) + {size}, {size})')})", text, length
    )


def replaced(text: str, old: str, new: str) -> str:
    def spelt(one: str, part: str, other: str) -> str:
        between = f"array_join({characters_of(one)}, {other})"
        return f"CASE WHEN {part} = '' THEN {between} ELSE replace({one}, coalesce({part}, ''), {other}) END"

    return let(spelt, text, old, f"coalesce({new}, '')")


def round_each(text: str, new: str) -> str:
    """Empty text is found before and after each character."""
    return f"array_join(concat(array(''), {characters_of(text)}, array('')), {new})"


def as_pattern(text: str) -> str:
    return with_matches_as(text, r"[-\\.+*?()|\[\]{}^$#&~]", r"\\$0")


def shared_syntax(depth: int = 6) -> str:
    """Matches the patterns that Java reads as Polars does, but for `$` and the names of groups."""
    escape = (
        r"\\(?:[dDsSwWaftnr]|[pP](?:[LMNPSZC]|\{[LMNPSZC][a-z]?\})|x\p{XDigit}{2}|x\{\p{XDigit}+\}|[ -~&&[^\w<>]]|_)"
    )
    atom = rf"{escape}|\\[AzbB]|\[\^?+(?:{escape}|(?!&&|--|~~)[^\\\[\]])++\]|[^\\\[()*+?{{|]"
    group = rf"|\((?:\?[is]*(?:-[is]+)?:|\?P?<\w+>)?{shared_syntax(depth - 1)}\)" if depth else ""
    return rf"(?:\||\(\?-?[is]+\)|(?:{atom}{group})(?:(?:[*+?]|\{{[0-9]+(?:,[0-9]*)?\}})\??)?)*+"


def is_shared_pattern(pattern: str) -> str:
    return f"rlike({pattern}, {literal(rf'^{shared_syntax()}\z')})"


def matches_own(text: str, pattern: str) -> str:
    """For a pattern that only the run shows. Blank where it is none."""

    def respelt(one: str, part: str, new: str) -> str:
        up_to_part = rf"(?s)\G((?:\\.|\[(?:\\.|[^\]])++\]|(?!{part}).)*+){part}"
        return f"regexp_replace({one}, {literal(up_to_part)}, {literal('$1' + new)})"

    java = respelt(respelt(pattern, r"\(\?P?<\w+>", "("), r"\$", r"\\z")
    return f"rlike({text}, if({is_shared_pattern(pattern)}, '(?Ud)' || {java}, NULL))"


def is_no_pattern(pattern: str) -> str:
    only_for_polars = has_match(pattern, r"\[:\^?[a-z]+:\]|\(\?[is-]*[mxU]|\\[<>uUvpP]|\\b\{|\[.*(?:&&|--|~~|\[).*\]")
    refusal = (
        "a pattern in a column or a variable has a nested or named class, a rare escape or a flag other than i and s."
        " On Spark, only a pattern that is written in the plan may have those."
    )
    otherwise = f"WHEN {only_for_polars} THEN raise_error({literal(refusal)}) ELSE {pattern} IS NOT NULL"
    return f"CASE WHEN {is_shared_pattern(pattern)} THEN false {otherwise} END"
