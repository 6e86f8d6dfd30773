"""Stops a run that would order text letter by letter, where that puts 10 before 9 or 02/01/2025 before 03/01/2024."""

from __future__ import annotations

import polars as pl

from support.checks import complaint
from support.date_text import CLOCK, ISO_DATE, ISO_TIME, MONTH_NAME, OTHER_DATE
from support.errors import PipelineError, shown
from support.run import fetch, settle

CURRENCY = r"(?:\p{Sc}|USD|EUR|GBP|CHF|JPY|CAD|AUD|INR)"
AMOUNT = (
    rf"^\s*[-−+(]?{CURRENCY}?\s?[-−]?(?:[0-9]+(?:[,.'’\u00a0\u202f][0-9]+| [0-9]{{3}})*|\.[0-9]+)(?:[eE][-+][0-9]+)?"
    rf"(?:\s?(?:%|{CURRENCY})| (?:[kmc]?[gm]|lbs?|[kMG]B))?[-)]?\s*$"
)
# Three numbers with points between them are a version or an address, unless they group thousands.
DOTTED = r"^[0-9]+\.(?:[0-9]{1,2}|[0-9]{4,})\.[0-9.]+$|^[0-9]+(?:\.[0-9]+){2,}\.[0-9]{1,2}$"
TIME_OF_DAY = r"(?i)^\s*(?:-?\d+ days?,? )?-?\d+:\d\d(?::\d\d(?:\.\d+)?)?\s*(?:[ap]\.?m\.?)?\s*$"
MONTH = rf"(?i)^\s*(?:{MONTH_NAME}[-, ']+\d{{2,4}}|\d{{4}}[- ]{MONTH_NAME}|\d\d?[-/]\d{{4}}|Q[1-4][- ]\d{{4}})\s*$"
# What is wrong with each of the `order_traps`.
ORDER_PROBLEMS = [
    "whose offset, separator or precision differs from another time's, so they would sort wrongly. Cast it to datetime",
    "which is a date written as text, and not as an ISO date (YYYY-MM-DD). Cast it to date",
    "which makes a column of numbers sort as text. Cast it to decimal(0) or float, or use parse_number(),",
    "which is a time written as text, and would sort wrongly. Cast it to time or duration, as to_time() does,",
]
ORDER_ADVICE = "first, or declare that type in its reader's `columns`. A DataSorter may set `as_text` instead."
LIST_ADVICE = "after an Explode; then sort the rows, and collect() them."


def no_order(subject: str) -> PipelineError:
    return PipelineError(f"column {shown(subject)} holds several values in a cell, so it has no order.")


def order_traps(text: pl.Expr) -> list[tuple[pl.Expr, pl.Expr]]:
    """For each thing that text may plainly be: its test, and a style that all values must share."""
    digits = text.str.replace_all("[0-9]", "9")
    zone = text.str.extract(CLOCK, 3).str.replace(r"(?i)z|utc|gmt", "+0").str.replace(":", "").str.pad_end(5, "0")
    # The Z of 10:00:00Z sorts after the point of 10:00:00.5Z, so such times must be equally precise too.
    precision = pl.when(text.str.contains("[0-9][A-Za-z]+$").any()).then(
        digits.str.extract(r"(9+:[9:.,]+)").str.len_bytes()
    )
    return [
        (
            text.str.contains(ISO_DATE),
            pl.when(text.str.contains(ISO_TIME)).then(
                pl.concat_str(text.str.slice(10, 1), zone, precision, ignore_nulls=True)
            ),
        ),
        (
            text.str.contains(OTHER_DATE) | text.str.contains(MONTH),
            pl.lit("!"),
        ),
        (
            text.str.contains(AMOUNT) & ~text.str.contains(DOTTED),
            pl.when(text.str.contains("[-−(]|[eE][+]"))
            .then(pl.lit("!"))
            .otherwise(digits.str.replace(r"\.9+(\D*)$", "$1")),
        ),
        (
            text.str.contains(TIME_OF_DAY),
            pl.when(text.str.contains("(?i)[-my]")).then(pl.lit("!")).otherwise(digits.str.extract("^([^:]*)")),
        ),
    ]


def orderable(table: pl.LazyFrame, *values: tuple[str, pl.Expr]) -> pl.LazyFrame:
    """The table, unless most of these values together are plainly of one kind, and are not spelt so that they sort well."""
    table, parts, text = settle(table), [], pl.col("text")
    advice = ORDER_ADVICE
    for subject, value in values:
        cells = table.select(text=value)
        if (dtype := cells.collect_schema()["text"]).is_nested() and len(values) > 1:
            raise no_order(subject)
        if dtype == pl.List(pl.String):
            cells, dtype = cells.filter(text.list.len() > 1).explode("text", empty_as_null=False), pl.String()
            advice = LIST_ADVICE
        parts += [cells.with_columns(subject=pl.lit(subject))] * (dtype == pl.String)
    if not parts:
        return table
    rows = pl.concat(parts).filter(text != "")
    size, with_digits = fetch(rows.select(pl.len(), text.str.contains("[0-9]").sum())).row(0)
    if 2 * with_digits <= size:
        return table
    for (is_plainly, style), problem in zip(order_traps(text), ORDER_PROBLEMS):
        if 2 * fetch(rows.select(is_plainly.sum())).item() > size:
            styled = rows.filter(is_plainly).with_columns(style=style).drop_nulls("style")
            strays = styled.filter((pl.col("style") == "!") | (pl.col("style") != pl.col("style").first()))
            for culprit, subject, _ in fetch(strays.head(1)).rows():
                subject = subject or next(name for name, _ in values if name)
                raise complaint(subject, culprit, f"{problem} {advice}")
            break
    return table
