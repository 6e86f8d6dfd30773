"""How dates are spelt."""

from __future__ import annotations

import re
from typing import Any

import polars as pl

from support.convert import Conversion
from support.run import RUN, fetch

ISO_DATE = r"^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d|$)"
ISO_TIME = r"^\d{4}-\d\d-\d\d([T ])\d\d:\d\d"
# As programs write a time, which Polars reads over ten times as fast as `read_spellings` does.
ISO_SECONDS = r"[1-9][0-9]{3}-[0-9]{2}-[0-9]{2}[T ](?:[01][0-9]|2[0-3])(?::[0-5][0-9]){2}(?:\.[0-9]{1,6}0{0,3})?"
ISO_ZONES = {False: ("", ""), True: ("(?:Z|[-+][01][0-9](?::?[0-5][0-9])?)", "%#z")}
MONTH_NAME = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
OTHER_DATE = (
    r"(?i)^\s*(?:\d\d?/\d\d?/\d\d(?:\d\d)?|\d\d?[-.]\d\d?[-.]\d{4}|\d{4}[/.]\d\d?[/.]\d\d?|\d{4}-(?:\d-\d\d?|\d\d-\d)"
    rf"|\d\d?(?:st|nd|rd|th)?[-. ]+{MONTH_NAME}[-, ]+\d{{2,4}}|{MONTH_NAME} \d\d?(?:st|nd|rd|th)?,? \d{{4}})(?:[ T]|$)"
)
CLOCK = (
    r"(?i)(?:T|,?\s+)(\d\d?:\d\d(?::\d\d(?:[.,]\d{1,6}0{0,3})?)?)\s*(?:([ap])\.?m\.?)?"
    r"\s*(Z|UTC|GMT|[-+][01]\d(?::?[0-5]\d)?)?$"
)
COMPACT_CLOCK = r"^(\d{8}T\d\d)(\d\d)(\d\d)"
# They leave a date's three parts. A month stands for its first day.
DAY_REWRITES = [
    (r"^(\d{4}[-/]\d\d|\d{4}[- ][a-z]+)$", "${1} 1"),
    (r"^(\d\d?)[-/](\d{4})$", "${2} ${1} 1"),
    (r"^([a-z]+)[-/., ]+(\d{4})$", "1 ${1} ${2}"),
    (r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,?\s*", ""),
    (r"(\d)(?:st|nd|rd|th)\b(?: of)?", "${1}"),
    (r"\bsept\b", "sep"),
    (r"^(\d{4})(\d\d)(\d\d)$", "${1} ${2} ${3}"),
    (r"^(\d\d?)([a-z]{3})(\d{4})$", "${1} ${2} ${3}"),
]
HAS_TIME = "which has a time of day. Cast it to datetime, and take date() of that."


def calendar_days(text: pl.Expr, *formats: str) -> pl.Expr:
    """Reads a date, whatever stands between its three parts."""
    words = text.str.replace(CLOCK, "").str.to_lowercase()
    for pattern, new in DAY_REWRITES:
        words = words.str.replace(pattern, new)
    words = words.str.replace_all(r"[-/.,\s]+", " ")
    # A year of two digits could be in either century, so it needs a format.
    shapes = {
        form: r"^\d{4} " if form.startswith("%Y") else r"^\w{1,2} \w+ \d{4}$|^[a-z]+ \d+ \d{4}$" for form in formats
    }
    return pl.coalesce(
        pl.when(words.str.contains(shape)).then(words.str.to_date(form, strict=False)) for form, shape in shapes.items()
    )


def read_spellings(texts: pl.Series) -> pl.DataFrame:
    """For each text: its day if that is certain, else with the day or the month first; its time; and its offset."""
    text = pl.col("text").str.strip_chars().str.replace(COMPACT_CLOCK, "${1}:${2}:${3}")
    clock, half, zone = (text.str.extract(CLOCK, group) for group in (1, 2, 3))
    seconds = clock.str.replace(r"^(\d+:\d+)$", "${1}:00").str.replace(",", ".")
    return texts.to_frame("text").with_columns(
        certain=calendar_days(text, "%Y %m %d", "%d %B %Y", "%B %d %Y", "%Y %B %d"),
        day_first=calendar_days(text, "%d %m %Y"),
        month_first=calendar_days(text, "%m %d %Y"),
        time=pl.when(half.is_null())
        .then(seconds.fill_null("00:00:00").str.to_time("%H:%M:%S%.f", strict=False))
        .otherwise((seconds + half + "m").str.to_time("%I:%M:%S%.f%p", strict=False)),
        offset=zone.str.replace(r"(?i)z|utc|gmt", "+0").str.replace(":", "").str.pad_end(5, "0").cast(pl.Int64),
    )


def read_moments(texts: pl.Series, order: str | None, zoned: bool | None) -> pl.Series:
    """Each text as a time in UTC. With no `order`, a day and a month that could be either way round give a blank."""
    if texts.str.contains(r"^\d{4}-\d\d-\d\d$").all() and not zoned:
        return texts.str.to_date("%F", strict=False).cast(pl.Datetime("us"))
    if texts.str.contains(r"^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$").all() and not zoned:
        return texts.str.to_datetime("%F %T", time_unit="us", strict=False)
    for has_zone, (zone, zone_format) in ISO_ZONES.items():
        if zoned in (None, has_zone) and texts.str.contains(f"^(?:{ISO_SECONDS}{zone})?$").all():
            spelt = texts.str.replace(" ", "T", literal=True)
            moments = spelt.str.to_datetime(
                f"%Y-%m-%dT%H:%M:%S%.f{zone_format}", time_unit="us", strict=False, cache=False
            )
            return moments.dt.replace_time_zone(None)
    days, months, offset = pl.col("day_first"), pl.col("month_first"), pl.col("offset")
    either = pl.when((days == months).fill_null(True)).then(pl.coalesce(days, months))
    day = pl.coalesce("certain", days if order == "dmy" else months if order == "mdy" else either)
    minutes = offset.sign() * (offset.abs() // 100 * 60 + offset.abs() % 100)
    moment = day.dt.combine(pl.col("time")) - pl.duration(minutes=minutes.fill_null(0))
    fitting = moment if zoned is None else pl.when(offset.is_not_null() == zoned).then(moment)
    known = read_spellings(texts.unique().drop_nulls()).select("text", moment=fitting)
    return texts.replace_strict(known["text"], known["moment"], default=None, return_dtype=pl.Datetime("us"))


def names_zone(format: str) -> bool:
    """Polars would skip the name of a zone, and CST is the name of three."""
    return "%Z" in format and not re.search("%[:#]*z", format)


def date_problem(value: object, format: str | None, *, is_ambiguous: bool) -> str:
    if format:
        named = " The only zone that is read by name is UTC: give any other as an offset, with %z."
        return f"which does not fit the format {format!r}.{named if '%Z' in format else ''}"
    if re.fullmatch(CLOCK, f" {str(value).strip()}"):
        return "which is a time of day with no date. Cast it to time, as to_time() does."
    if is_ambiguous:
        return "whose day and month could be either way round. Give a `format`, such as '%d/%m/%Y' or '%m/%d/%Y'."
    return "which is not a date, or is spelt unlike the others. Give its `format`, such as '%d/%m/%y'."


def in_format(text: pl.Expr, format: str) -> pl.Expr:
    text, is_named = text.str.strip_chars(), names_zone(format)
    if is_named:
        text, format = text.str.replace(r"GMT|Z$", "UTC"), format.replace("%Z", "UTC")
    if re.search("%[-_0]?[mbBh]", format) and not re.search("%[-_0]?[dej]", format):
        text, format = text + " 1", f"{format} %d"
    moment = text.str.to_datetime(format, time_unit="us", time_zone="UTC" if is_named else None, strict=False)
    if re.search("%[-_0]?[yDx]", format) and "%C" not in format:
        # POSIX has 69 in the last century, and Polars in this one.
        moment = pl.when(moment.dt.year() == 2069).then(moment.dt.offset_by("-100y")).otherwise(moment)
    return pl.when(moment.dt.year() >= 100).then(moment)


class AsDatetime(Conversion):
    """`order` and `zoned` are what the plan's cases showed. With no `zoned`, a source's own values decide that."""

    kind = "datetime"

    def __init__(
        self,
        *,
        format: str | None = None,
        order: str | None = None,
        zoned: bool | None = None,
        lenient: bool = False,
        question: str | None = None,
    ) -> None:
        super().__init__(lenient=lenient)
        self.format, self.order, self.zoned, self.question = format, order, zoned, question
        self.dtype = pl.Date() if self.kind == "date" else pl.Datetime("us", "UTC" if zoned else None)

    def takes(self, dtype: pl.DataType) -> bool:
        return dtype == self.dtype or (self.kind == "datetime" and self.zoned is None and dtype == pl.Datetime)

    def parse(self, text: pl.Expr) -> pl.Expr:
        if self.format:
            return in_format(text, self.format)
        order, zoned = self.order, self.zoned
        moment = text.map_batches(
            lambda texts: read_moments(texts, order, zoned), pl.Datetime("us"), is_elementwise=True
        )
        return moment.dt.replace_time_zone("UTC") if zoned else moment

    def problem(self, value: Any) -> str:
        is_ambiguous = not self.order and bool(read_moments(pl.Series([str(value)]), "dmy", self.zoned).item())
        return date_problem(value, self.format, is_ambiguous=is_ambiguous)

    def convert(self, table: pl.LazyFrame, cells: pl.Expr, dtype: pl.DataType, subject: str) -> pl.Expr:
        if self.question:
            RUN.gate.observe(self.question, table.select(value=cells))
        if dtype in (pl.Date, pl.Datetime):
            self.format = None
        if self.zoned is None and self.kind == "datetime" and not self.format and dtype == pl.String:
            self.zoned = fetch(table.select(cells.str.strip_chars().str.extract(CLOCK, 3).is_not_null().any())).item()
        return super().convert(table, cells, dtype, subject)


class AsDate(AsDatetime):
    kind = "date"

    def parse(self, text: pl.Expr) -> pl.Expr:
        def days(moments: pl.Series) -> pl.Series:
            return moments.cast(pl.Date).set(moments.dt.truncate("1d").ne_missing(moments), None)

        return super().parse(text).map_batches(days, pl.Date, is_elementwise=True)

    def problem(self, value: Any) -> str:
        return HAS_TIME if pl.select(super().parse(pl.lit(str(value)))).item() else super().problem(value)


def is_not_iso(text: pl.Expr) -> pl.Expr:
    return ~text.str.contains(ISO_DATE) & (text != "")


def is_spelt_unlike(text: pl.Expr, date: str) -> pl.Expr:
    """Whether the text is a date that could never equal this one, since only one of them is spelt as ISO has it."""
    if re.match(ISO_DATE, date):
        return text.str.contains(OTHER_DATE)
    return text.str.contains(ISO_DATE) & bool(re.match(OTHER_DATE, date))


def in_one_spelling(text: pl.Expr) -> pl.Expr:
    """Text whose ISO times are respelt in UTC, and midnight as the plain date, so that it compares as moments do."""

    def respelt(texts: pl.Series) -> pl.Series:
        times = texts.filter(texts.str.contains(ISO_TIME)).unique()
        if times.is_empty():
            return texts
        spelt = read_moments(times, None, None).dt.to_string("%F %T%.6f").str.strip_suffix(" 00:00:00.000000")
        return texts.replace(times, spelt.fill_null(times))

    return text.map_batches(respelt, pl.String, is_elementwise=True)
