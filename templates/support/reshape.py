"""Turns columns into rows, and rows into columns."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import polars as pl

from support.casts import cast_columns
from support.cell_text import text_of
from support.checks import complaint
from support.columns import col, cols, require_distinct, schema_with
from support.errors import PipelineError, shown
from support.rows import POSITION
from support.run import fetch, settle
from support.union import common_type

MOST_PIVOT_COLUMNS = 20_000


def turned_columns(
    schema: Mapping[str, Any], keep: Sequence[str], columns: Sequence[str], made: Sequence[str]
) -> tuple[Sequence[str], Sequence[str], dict[str, str]]:
    """The columns that an unpivot keeps, those that it turns into rows, and the casts that give those one type."""
    chosen = set(keep or columns)
    others = [name for name in schema if name not in chosen]
    kept, turned = (others, columns) if columns else (keep, others)
    if not turned:
        raise PipelineError("`keep` leaves no column to turn into rows.")
    require_distinct([*kept, *made], "Set `names_to` or `values_to`.")
    kind = common_type([schema[name] for name in turned]) or "str"
    return kept, turned, dict.fromkeys(turned, kind) if kind not in ("list", "other", "blank") else {}


def pivot_names(found: Sequence[str], names: Sequence[str], names_from: str, keys: Sequence[str]) -> Sequence[str]:
    """The new columns of a pivot, given the values that were found."""
    for stray in (name for name in found if not name or (names and name not in names)):
        raise complaint(names_from, stray, "which is not among `names`." if stray else "which cannot name a column.")
    require_pivot_width(names_from, len(found))
    require_distinct([*keys, *(names or found)])
    return names or found


def require_pivot_width(names_from: str, width: int) -> None:
    if width > MOST_PIVOT_COLUMNS:
        raise PipelineError(
            f"column {shown(names_from)} has {width:,} values, over the {MOST_PIVOT_COLUMNS:,} of a pivot."
        )


def summary_order(names: Sequence[str], keys: Sequence[str], known: Sequence[str], gives: Sequence[str]) -> list[str]:
    """The columns of a summary of a table with these names: its labels, and then the rest in the table's order."""
    labels = [name for name in gives if name in keys or name not in names]
    return list(dict.fromkeys([*labels, *(name for name in names if name in gives or name not in known)]))


def unpivoted(
    table: pl.LazyFrame, *, keep: Sequence[str] = (), columns: Sequence[str] = (), names_to: str, values_to: str
) -> pl.LazyFrame:
    kept, turned, types = turned_columns(schema_with(table, keep or columns), keep, columns, [names_to, values_to])
    table = cast_columns(table, types)
    by_name = pl.selectors.by_name
    long = (
        settle(table)
        .with_row_index(POSITION)
        .unpivot(by_name(turned), index=by_name(POSITION, *kept), variable_name=names_to, value_name=values_to)
    )
    # The streaming engine would interleave the columns, batch by batch.
    rows = long.collect(engine="in-memory").lazy().sort(POSITION, maintain_order=True)
    return rows.select(cols([*kept, names_to, values_to]))


def pivoted(
    table: pl.LazyFrame, *, keys: Sequence[str], names_from: str, values_from: str, names: Sequence[str] = ()
) -> pl.LazyFrame:
    """The table has one row for each cell. Without `names`, the new columns are in the order of their values."""
    cells = fetch(table)
    label = text_of(col(names_from), cells.schema[names_from]).alias("\0name")
    found = cells.select(col(names_from).unique().sort()).select(label).to_series().to_list()
    names = pivot_names(found, names, names_from, keys)
    long = cells.select(*cols(keys), label, values_from, pl.lit(0).alias("\0all"))
    index = pl.selectors.by_name("\0all", *keys)
    return long.pivot("\0name", names, index=index, values=values_from, maintain_order=True).drop("\0all").lazy()


def across(
    table: pl.LazyFrame,
    of_known: Callable[[pl.LazyFrame], pl.LazyFrame],
    of_other: Callable[[pl.LazyFrame], pl.LazyFrame],
    *,
    keys: Sequence[str] = (),
    known: Sequence[str] = (),
    gives: Sequence[str] = (),
    stand_in: str,
) -> pl.LazyFrame:
    """The summary of the known columns, beside that of each column that came from the data. All have the same rows."""
    rows = fetch(table)
    first = fetch(of_known(rows.lazy()))
    others = [name for name in rows.columns if name not in known]
    require_distinct([*gives, *others])
    summaries = {name: first[name] for name in gives}
    for name in others:
        summaries[name] = fetch(of_other(rows.lazy().select(*cols(keys), col(name).alias(stand_in))))[stand_in]
    order = summary_order(rows.columns, keys, known, gives)
    return pl.DataFrame({name: summaries[name] for name in order}).lazy()
