"""How dates are spelt."""

from __future__ import annotations

import re

import polars as pl

from support.values import SCOPE, Value, derive

ISO_DATE = r"^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d|$)"
ISO_TIME = r"^\d{4}-\d\d-\d\d([T ])\d\d:\d\d"
MONTH_NAME = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
OTHER_DATE = (
    r"(?i)^\s*(?:\d\d?/\d\d?/\d\d(?:\d\d)?|\d\d?[-.]\d\d?[-.]\d{4}|\d{4}[/.]\d\d?[/.]\d\d?|\d{4}-(?:\d-\d\d?|\d\d-\d)"
    rf"|\d\d?(?:st|nd|rd|th)?[-. ]+{MONTH_NAME}[-, ]+\d{{2,4}}|{MONTH_NAME} \d\d?(?:st|nd|rd|th)?,? \d{{4}})(?:[ T]|$)"
)
CLOCK = (
    r"(?i)(?:T|,?\s+)(\d\d?:\d\d(?::\d\d(?:[.,]\d{1,6}0{0,3})?)?)\s*(?:([ap])\.?m\.?)?"
    r"\s*(Z|UTC|GMT|[-+][01]\d(?::?[0-5]\d)?)?$"
)


def calendar_days(text: pl.Expr, *formats: str) -> pl.Expr:
    """Reads a date, whatever stands between its three parts."""
    words = (
        text.str.replace(CLOCK, "")
        .str.to_lowercase()
        .str.replace(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,?\s*", "")
        .str.replace(r"(\d)(?:st|nd|rd|th)\b(?: of)?", "${1}")
        .str.replace(r"\bsept\b", "sep")
        .str.replace(r"^(\d{4})(\d\d)(\d\d)$", "${1} ${2} ${3}")
        .str.replace(r"^(\d\d?)([a-z]{3})(\d{4})$", "${1} ${2} ${3}")
        .str.replace_all(r"[-/.,\s]+", " ")
    )
    # A year of two digits could be in either century, so it needs a format.
    shapes = {
        form: r"^\d{4} " if form.startswith("%Y") else r"^\w{1,2} \w+ \d{4}$|^[a-z]+ \d+ \d{4}$" for form in formats
    }
    return pl.coalesce(
        pl.when(words.str.contains(shape)).then(words.str.to_date(form, strict=False)) for form, shape in shapes.items()
    )


def read_spellings(texts: pl.Series) -> pl.DataFrame:
    """For each distinct text, the moment that it means, and whether day and month could be either way round."""
    compact = r"^(\d{8}T\d\d)(\d\d)(\d\d)"
    text = pl.col("text").str.strip_chars().str.replace(compact, "${1}:${2}:${3}")
    clock, half, zone = (text.str.extract(CLOCK, group) for group in (1, 2, 3))
    seconds = clock.str.replace(r"^(\d+:\d+)$", "${1}:00").str.replace(",", ".")
    parts = texts.to_frame("text").with_columns(
        certain=calendar_days(text, "%Y %m %d", "%d %B %Y", "%B %d %Y", "%Y %B %d"),
        day_first=calendar_days(text, "%d %m %Y"),
        month_first=calendar_days(text, "%m %d %Y"),
        time=pl.when(half.is_null())
        .then(seconds.fill_null("00:00:00").str.to_time("%H:%M:%S%.f", strict=False))
        .otherwise((seconds + half + "m").str.to_time("%I:%M:%S%.f%p", strict=False)),
        offset=zone.str.replace(r"(?i)z|utc|gmt", "+0").str.replace(":", "").str.pad_end(5, "0").cast(pl.Int64),
    )
    days, months = parts["day_first"].count(), parts["month_first"].count()
    offset = pl.col("offset")
    minutes = offset.sign() * (offset.abs() // 100 * 60 + offset.abs() % 100)
    moment = pl.coalesce("certain", "day_first" if days >= months else "month_first").dt.combine(pl.col("time"))
    moment -= pl.duration(minutes=minutes.fill_null(0))
    if parts["offset"].count():
        moment = pl.when(offset.is_not_null()).then(moment).dt.replace_time_zone("UTC")
    return parts.select(
        "text", moment=moment, unclear=(pl.col("day_first") != pl.col("month_first")) & (days == months)
    )


def in_one_spelling(value: Value) -> Value:
    """Text whose ISO times are respelt in UTC, and midnight as the plain date, so that it compares as moments do."""
    text = value.expr
    if isinstance(value.constant, str):
        texts = pl.Series([value.constant])
        texts = texts.filter(texts.str.contains(ISO_TIME))
    else:
        texts = SCOPE.get().look(text.filter(text.str.contains(ISO_TIME)).unique())
    if texts.is_empty():
        return value
    has_zone = texts.str.extract(CLOCK, 3).is_not_null()
    spelling = pl.col("moment").dt.to_string("%F %T%.6f").str.strip_suffix(" 00:00:00.000000")
    known = pl.concat(
        read_spellings(texts.filter(chosen)).select("text", spelling).drop_nulls()
        for chosen in (has_zone, ~has_zone)
        if chosen.any()
    )
    return derive(text.replace(known["text"], known["moment"]), value)


def in_format(value: Value, format: str) -> Value:
    text, problem = value.expr.str.strip_chars(), f"which does not fit the format {format!r}."
    # Polars would skip the name of a zone, and CST is the name of three.
    is_named = "%Z" in format and not re.search("%[:#]*z", format)
    if is_named:
        text, format = text.str.replace(r"GMT|Z$", "UTC"), format.replace("%Z", "UTC")
        problem += " The only zone that is read by name is UTC: give any other as an offset, with %z."
    moment = text.str.to_datetime(format, time_unit="us", time_zone="UTC" if is_named else None, strict=False)
    if re.search("%[-_0]?[yDx]", format) and "%C" not in format:
        # POSIX has 69 in the last century, and Polars in this one.
        moment = pl.when(moment.dt.year() == 2069).then(moment.dt.offset_by("-100y")).otherwise(moment)
    return derive(moment, value).unless((text != "") & (moment.is_null() | (moment.dt.year() < 100)), value, problem)


def parse_moment(value: Value, format: str | None, *, days: bool = False) -> Value:
    """Text as a datetime. With `days`, plain ISO dates may come back as dates."""
    if format:
        return in_format(value, format)
    text = value.expr
    texts = SCOPE.get().look(text.unique()).drop_nulls()
    if (texts.str.contains(r"^\d{4}-\d\d-\d\d$") & texts.str.to_date("%F", strict=False).is_not_null()).all():
        plain = text.str.to_date("%F", strict=False)
        return derive(plain if days else plain.cast(pl.Datetime("us")), value)

    known = read_spellings(texts)
    moment = text.replace_strict(known["text"], known["moment"], default=None, return_dtype=known["moment"].dtype)
    unreadable = "which is not a date, or is spelt unlike the others. Give its `format`, such as '%d/%m/%y'."
    unclear = "whose day and month could be either way round. Give a `format`, such as '%d/%m/%Y' or '%m/%d/%Y'."
    return (
        derive(moment, value)
        .unless((text.str.strip_chars() != "") & moment.is_null(), value, unreadable)
        .unless(text.is_in(known.filter("unclear")["text"].implode()), value, unclear)
    )
