"""Functions on text. Positions count from 1, and a result with no characters is a blank."""

from __future__ import annotations

import re
from collections.abc import Callable

import polars as pl

from support.convert import convert
from support.errors import PipelineError, shown
from support.operands import as_int, as_text
from support.values import SCOPE, Value, derive

LONGEST_PADDING = 10_000
# A word with its ending, as in Ann's and we'll but not O'Neil, or else what stands between words.
WORD_OR_GAP = r"[\p{L}\p{M}\p{N}]+(?:['’](?:s|t|d|m|ll|re|ve)\b)*|[^\p{L}\p{M}\p{N}]+"
GROUP_REFERENCE = r"\$\$|\\\\|[$\\]([0-9]+)|\$\{(\w+)\}|\\g<(\w+)>|\$([A-Za-z_][A-Za-z0-9_]*)"


def edited(value: Value, edit: Callable[[pl.Expr], pl.Expr], *others: Value) -> Value:
    text = as_text(value)
    return derive(edit(text.expr).replace("", None), text, *others)


def tested(value: Value, test: Callable[[pl.Expr, pl.Expr], pl.Expr], other: Value) -> Value:
    text, part = as_text(value), as_text(other)
    return derive(test(text.expr, part.expr).fill_null(False), text, part)


def valid_pattern(pattern: str) -> str:
    try:
        pl.Series([""]).str.contains(pattern)
    except pl.exceptions.ComputeError:
        raise PipelineError(f"{shown(pattern)} is not a valid pattern.") from None
    return pattern


def size(value: Value) -> Value:
    number = as_int(value)
    return derive(number.expr.clip(0), number).unless(number.expr < 0, number, "which is no length or position.")


def fn_upper(value: Value) -> Value:
    return edited(value, lambda text: text.str.to_uppercase())


def fn_lower(value: Value) -> Value:
    return edited(value, lambda text: text.str.to_lowercase())


def fn_title(value: Value) -> Value:
    capital = pl.element().str.head(1).str.to_titlecase() + pl.element().str.slice(1)
    return edited(
        value, lambda text: text.str.to_lowercase().str.extract_all(WORD_OR_GAP).list.eval(capital).list.join("")
    )


def fn_trim(value: Value, characters: str | None = None) -> Value:
    return edited(value, lambda text: text.str.strip_chars(characters))


def fn_squish(value: Value) -> Value:
    return edited(value, lambda text: text.str.replace_all(r"\s+", " ").str.strip_chars())


def fn_unaccent(value: Value) -> Value:
    return edited(value, lambda text: text.str.normalize("NFD").str.replace_all(r"\p{Mn}", "").str.normalize("NFC"))


def fn_reverse(value: Value) -> Value:
    return edited(value, lambda text: text.str.reverse())


def fn_length(value: Value) -> Value:
    text = as_text(value)
    return derive(text.expr.str.len_chars().cast(pl.Int64), text)


def fn_concat(*values: Value) -> Value:
    texts = [convert(value, "str") for value in values]
    return derive(pl.concat_str((text.expr for text in texts), ignore_nulls=True).replace("", None), *texts)


def fn_contains(value: Value, part: Value) -> Value:
    return tested(value, lambda text, wanted: text.str.contains(wanted, literal=True), part)


def fn_starts_with(value: Value, part: Value) -> Value:
    return tested(value, lambda text, wanted: text.str.starts_with(wanted), part)


def fn_ends_with(value: Value, part: Value) -> Value:
    return tested(value, lambda text, wanted: text.str.ends_with(wanted), part)


def fn_matches(value: Value, pattern: Value) -> Value:
    text = as_text(pattern)
    for one in (
        [text.constant] if isinstance(text.constant, str) else SCOPE.get().look(text.expr.unique()).drop_nulls().sort()
    ):
        valid_pattern(one)
    return tested(value, lambda cell, wanted: cell.str.contains(wanted), text)


def fn_position(value: Value, part: Value) -> Value:
    text, wanted = as_text(value), as_text(part)
    before = text.expr.str.split(wanted.expr).list.first().str.len_chars().cast(pl.Int64)
    return derive(pl.when(text.expr.str.contains(wanted.expr, literal=True)).then(before + 1), text, wanted)


def fn_substring(value: Value, start: Value, length: Value | None = None) -> Value:
    first, most = as_int(start), length and size(length)
    offset = first.expr - (first.expr > 0).cast(pl.Int64)
    return edited(value, lambda text: text.str.slice(offset, most.expr if most else None), first, most or first)


def fn_left(value: Value, length: Value) -> Value:
    most = as_int(length)
    return edited(value, lambda text: text.str.head(most.expr), most)


def fn_right(value: Value, length: Value) -> Value:
    most = as_int(length)
    return edited(value, lambda text: text.str.tail(most.expr), most)


def one_character(fill: str) -> str:
    if len(fill) != 1:
        raise PipelineError(f"the fill of a padding must be one character, not {shown(fill)}.")
    return fill


def fn_pad_left(value: Value, width: int, fill: str) -> Value:
    return edited(value, lambda text: text.str.pad_start(min(max(width, 0), LONGEST_PADDING), one_character(fill)))


def fn_pad_right(value: Value, width: int, fill: str) -> Value:
    return edited(value, lambda text: text.str.pad_end(min(max(width, 0), LONGEST_PADDING), one_character(fill)))


def fn_replace(value: Value, old: Value, new: Value) -> Value:
    wanted, other = as_text(old), as_text(new)
    if isinstance(wanted.constant, str) and isinstance(other.constant, str):
        return edited(value, lambda text: text.str.replace_all(wanted.expr, other.expr, literal=True))

    def swap(text: pl.Expr) -> pl.Expr:
        return pl.coalesce(text.str.split(wanted.expr).list.join(other.expr.fill_null("")), text)

    return edited(value, swap, wanted, other)


def replacement(pattern: str, new: str) -> str:
    """Polars reads $2_ as a group called 2_, and puts nothing for a group that the pattern lacks."""
    names = pl.Series([""]).str.extract_groups(f"(){pattern}").struct.fields[1:]

    def braced(found: re.Match[str]) -> str:
        group = next(filter(None, found.groups()), None)
        if group is None:
            return found[0]
        if not (int(group) <= len(names) if group.isdecimal() else group in names):
            advice = "Write ${name} for a group and $$ for a dollar sign."
            raise PipelineError(f"the pattern {shown(pattern)} has no group {shown(group)}. {advice}")
        return f"${{{group}}}"

    return re.sub(GROUP_REFERENCE, braced, new)


def fn_regex_replace(value: Value, pattern: str, new: str) -> Value:
    # Polars takes a pattern of only letters for plain text, and its replacement too.
    never_plain = f"(?:){valid_pattern(pattern)}"
    return edited(value, lambda text: text.str.replace_all(never_plain, replacement(pattern, new)))


def fn_extract(value: Value, pattern: str, group: int | None = None) -> Value:
    groups = pl.Series([""]).str.extract_groups(f"({valid_pattern(pattern)})").struct.unnest().width - 1
    if group is not None and not 0 <= group <= groups:
        raise PipelineError(f"the pattern {shown(pattern)} has no group {group}.")
    return edited(value, lambda text: text.str.extract(pattern, min(groups, 1) if group is None else group))


def fn_count_matches(value: Value, pattern: str) -> Value:
    text = as_text(value)
    return derive(text.expr.str.count_matches(valid_pattern(pattern)).cast(pl.Int64), text)


def fn_split_part(value: Value, separator: str, number: Value) -> Value:
    wanted = as_int(number)
    index = wanted.expr - (wanted.expr > 0).cast(pl.Int64)
    return edited(value, lambda text: text.str.split(separator).list.get(index, null_on_oob=True), wanted)


def edit_distance(one: str, other: str) -> int:
    row = list(range(len(other) + 1))
    for index, letter in enumerate(one, 1):
        above, row = row, [index]
        for place, sign in enumerate(other):
            row.append(min(above[place] + (letter != sign), above[place + 1] + 1, row[place] + 1))
    return row[-1]


def fn_edit_distance(value: Value, other: Value) -> Value:
    one, two = as_text(value), as_text(other)

    def distances(pairs: pl.Series) -> pl.Series:
        rows = pairs.struct.unnest().rows()
        known = {pair: None if None in pair else edit_distance(*pair) for pair in set(rows)}
        return pl.Series([known[pair] for pair in rows], dtype=pl.Int64)

    return derive(pl.struct(one=one.expr, two=two.expr).map_batches(distances, pl.Int64, is_elementwise=True), one, two)


def fn_regex_escape(value: Value) -> Value:
    return edited(value, lambda text: text.str.escape_regex())
