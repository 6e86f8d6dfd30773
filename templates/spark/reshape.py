"""Turns columns into rows, and rows into columns."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from pyspark.sql.types import ArrayType

from spark.casts import cast_columns
from spark.cell_text import text_of
from spark.columns import schema_with
from spark.keeping import cached, shortened
from spark.pairing import paired
from spark.run import settle
from spark.sql import literal, ref
from spark.table import Key, Rows, hidden_name
from support.columns import require_distinct
from support.reshape import MOST_PIVOT_COLUMNS, pivot_names, require_pivot_width, summary_order, turned_columns


def with_items(table: Rows, lists: str, item: str, *, keeps_empty: bool) -> Rows:
    """A row for each item of a list, in the list's order."""
    position = hidden_name()
    items = f"posexplode_outer({lists}) AS ({ref(position)}, {ref(item)})"
    rows = replace(table, frame=table.frame.selectExpr("*", items), order=[*table.order, Key(position)], unique=None)
    return rows if keeps_empty else rows.where(f"{ref(position)} IS NOT NULL")


def exploded(table: Rows, names: Sequence[str], *, keeps_empty: bool) -> Rows:
    """Several lists have the same length in each row. A blank one gives a row of blanks."""
    schema, item = schema_with(table, names), hidden_name()
    lists = [ref(name) if isinstance(schema[name], ArrayType) else f"array({ref(name)})" for name in names]
    rows = with_items(table, f"coalesce({lists[0]}, array(NULL))", item, keeps_empty=keeps_empty)
    place = ref(rows.order[-1].name)
    items = {name: f"get({cells}, {place})" for name, cells in zip(names, lists, strict=True)} | {names[0]: ref(item)}
    return rows.project({name: items.get(name, ref(name)) for name in schema})


def unpivoted(
    table: Rows, *, keep: Sequence[str] = (), columns: Sequence[str] = (), names_to: str, values_to: str
) -> Rows:
    kept, turned, types = turned_columns(schema_with(table, keep or columns), keep, columns, [names_to, values_to])
    item = hidden_name()
    rows = with_items(cast_columns(table, types), f"array({', '.join(map(ref, turned))})", item, keeps_empty=True)
    label = f"get(array({', '.join(map(literal, turned))}), {ref(rows.order[-1].name)})"
    return rows.project({name: ref(name) for name in kept} | {names_to: label, values_to: ref(item)})


def pivoted(table: Rows, *, keys: Sequence[str], names_from: str, values_from: str, names: Sequence[str] = ()) -> Rows:
    """The table has one row for each cell, in the order of `keys`. Without `names`, new columns are in that of their values."""
    cells = cached(table.unordered())
    label, source = text_of(ref(names_from), cells.schema[names_from]), ref(names_from)
    labels = cells.group([names_from], {})
    found = labels.frame.orderBy(source).selectExpr(label).limit(MOST_PIVOT_COLUMNS + 1).collect()
    if len(found) > MOST_PIVOT_COLUMNS:
        require_pivot_width(names_from, labels.ask("count(*)")[0])
    cells.seen()
    names = pivot_names([name for (name,) in found], names, names_from, keys)
    # An aggregate for each new column would cost every cell the width of the table.
    by_name, whole = hidden_name(), hidden_name()
    entries = f"map_from_entries(collect_list(struct({label}, {ref(values_from)})))"
    rows = cells.set({whole: "true"}).group([whole, *keys], {by_name: entries})
    values = {key: ref(key) for key in keys} | {name: f"{ref(by_name)}[{literal(name)}]" for name in names}
    return replace(rows, unique=frozenset(keys)).project(values).sort(*map(Key, keys))


def across(
    table: Rows,
    of_known: Callable[[Rows], Rows],
    of_other: Callable[[Rows], Rows],
    *,
    keys: Sequence[str] = (),
    known: Sequence[str] = (),
    gives: Sequence[str] = (),
    stand_in: str,
) -> Rows:
    """The summary of the known columns, beside that of each column that came from the data. All have the same rows."""
    others = [name for name in table.names if name not in known]
    require_distinct([*gives, *others])
    rows = settle(cached(table)) if others else table
    summary = of_known(rows)
    for name in others:
        own = {hidden_name(): ref(key) for key in keys}
        one = of_other(rows.project({key: ref(key) for key in keys} | {stand_in: ref(name)}))
        one = replace(one, order=()).project(own | {name: ref(stand_in)})
        same = " AND ".join(f"{key} <=> {ref(copy)}" for copy, key in own.items()) or "true"
        summary = shortened(paired(summary, one, same, "left").select(*summary.names, name))
    return summary.select(*summary_order(table.names, keys, known, gives))
