"""Gives a join on comparisons an equality to go by. Without one, Spark would try every pair of rows that share a key."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from spark.columns import kind_of
from spark.sql import literal, ref
from spark.table import Rows, hidden_name
from support.matching import Bound

AS_DOUBLE = {
    **dict.fromkeys(["int", "float", "decimal"], "CAST({} AS DOUBLE)"),
    **dict.fromkeys(["date", "datetime"], "CAST(unix_micros(CAST({} AS TIMESTAMP)) AS DOUBLE)"),
    "time": "CAST(CAST({} - TIME '00:00:00' AS DECIMAL(38, 6)) AS DOUBLE)",
    "duration": "CAST(CAST({} AS DECIMAL(38, 6)) AS DOUBLE)",
}
FAR = "1e300D"


def with_nearest(left: Rows, right: Rows, bound: Bound, equal: Sequence[Bound]) -> tuple[Rows, str]:
    """The left table with the nearest right value that keeps the bound, from one sort of both, and the test for it."""
    value, partner, nearest = hidden_name(), hidden_name(), hidden_name()
    keys = {hidden_name(): one for one in equal}
    ours = left.set({value: ref(bound.ours)} | {name: ref(one.ours) for name, one in keys.items()})
    theirs = right.project(
        dict.fromkeys([value, partner], ref(bound.theirs)) | {name: ref(one.theirs) for name, one in keys.items()}
    ).where(f"{ref(partner)} IS NOT NULL")
    frame = ours.frame.unionByName(theirs.frame, allowMissingColumns=True)
    groups = f"PARTITION BY {', '.join(map(ref, keys))}" if keys else ""
    # Of equal values, the right's comes first only if it keeps the bound.
    order = f"{ref(value)}{' DESC' * ('<' in bound.sign)}, {ref(partner)} IS NULL{' DESC' * ('=' not in bound.sign)}"
    last = f"last({ref(partner)}, true) OVER ({groups} ORDER BY {order} ROWS UNBOUNDED PRECEDING)"
    rows = ours.with_other(theirs, frame).set({nearest: last}).where(f"{ref(partner)} IS NULL")
    return rows, f"{ref(nearest)} = {ref(bound.theirs)}"


def spans(left: Rows, right: Rows, above: Bound, below: Bound) -> list[tuple[str, str]]:
    """Each side's least and greatest end as floats. The spans of a pair that keeps both bounds overlap."""
    found = []
    for table, names, signs in ((left, (above.ours, below.ours), "+-"), (right, (above.theirs, below.theirs), "-+")):
        ends = []
        for bound, name, sign in zip((above, below), names, signs, strict=True):
            end = AS_DOUBLE[kind_of(table.schema[name])].format(ref(name))
            if bound.unless in table.schema:
                end = f"if({ref(bound.unless)}, {sign}{FAR}, {end})"
            # A row that is let off matches even a blank, which so needs a place.
            ends.append(f"coalesce({end}, 0)" if bound.unless and bound.unless not in table.schema else end)
        found.append((f"least({', '.join(ends)})", f"greatest({', '.join(ends)})"))
    return found


def in_buckets(left: Rows, right: Rows, orders: Sequence[Bound]) -> tuple[Rows, Rows, str]:
    """Where two bounds make a range, both tables with a row for each bucket that it touches, and the test for a pair."""
    kinds = {name: kind_of(dtype) for name, dtype in (left.schema | right.schema).items()}
    measured = [one for one in orders if {kinds[one.ours], kinds[one.theirs]} <= AS_DOUBLE.keys()]
    above, below = (next((one for one in measured if sign in one.sign), None) for sign in "><")
    if not above or not below:
        return left, right, "true"
    sides = spans(left, right, above, below)
    ends = [
        table.project({"low": low, "high": high}).frame.selectExpr("*", f"{number} AS side")
        for number, (table, (low, high)) in enumerate(zip((left, right), sides, strict=True))
    ]
    both = Rows(ends[0].union(ends[1]))
    # Beyond the values that both sides reach, one bucket does for all.
    lows, highs = (
        ", ".join(f"{total}({end}) FILTER (WHERE side = {number})" for number in (0, 1))
        for total, end in (("min", "low"), ("max", "high"))
    )
    least, most, height = both.ask(f"greatest({lows}, -{FAR})", f"least({highs}, {FAR})", "count(*)")
    if most <= least or not height:
        return left, right, "true"

    def clamped(end: str) -> str:
        return f"(least(greatest({end}, {literal(least)}), {literal(most)}) - {literal(least)})"

    # With buckets as wide as the mean span, a row is in at most three on average.
    width = max(both.ask(f"avg({clamped('high')} - {clamped('low')})")[0], (most - least) / height, 1e-300)

    def spread(table: Rows, span: tuple[str, str], first: str, bucket: str) -> Rows:
        low, high = (f"floor({clamped(end)} / {literal(width)})" for end in span)
        return replace(table.set({first: low, bucket: f"explode(sequence({low}, {high}))"}), unique=None)

    our_first, ours, their_first, theirs = (hidden_name() for _ in range(4))
    # A pair counts in the first bucket that both rows are in.
    test = f"{ref(ours)} = {ref(theirs)} AND {ref(ours)} = greatest({ref(our_first)}, {ref(their_first)})"
    return spread(left, sides[0], our_first, ours), spread(right, sides[1], their_first, theirs), test
