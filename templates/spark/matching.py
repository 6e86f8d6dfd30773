"""
The pairs of rows that a join's condition matches.

Rows that agree in all that the condition reads have the same partners. So pairs are found among those groups, each of
which is known by its cells, and no row needs a number.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from spark.columns import kind_of
from spark.keeping import cached
from spark.narrowing import in_buckets, with_nearest
from spark.ordering import orderable
from spark.pairing import equal_keys, paired
from spark.run import settle
from spark.sql import ref
from spark.table import Key, Rows, hidden_name
from spark.union import stack
from support.columns import missing_column
from support.matching import Bound, fan_out, fan_out_rules, require_comparable


def bound_sql(bound: Bound) -> str:
    holds = f"{ref(bound.ours)} {bound.sign} {ref(bound.theirs)}"
    return f"({ref(bound.unless)} OR {holds})" if bound.unless else holds


class Side:
    """A table whose rows have their `group`, and the table of those groups, each with its `height`."""

    def __init__(self, table: Rows, wanted: Sequence[str]) -> None:
        self.group, self.height = hidden_name(), hidden_name()
        self.names = [name for name in dict.fromkeys(wanted) if name in table.frame.columns]
        # Unlike its parts, a struct with a blank equals itself.
        cells = {self.group: f"struct({', '.join(map(ref, self.names)) or 0})"}
        self.rows = table.set(cells)
        self.groups = table.group(self.names, {self.height: "count(*)"}).set(cells)

    def groups_in(self, table: Rows) -> tuple[Rows, str]:
        """A table's column of these groups under another name, and the condition of a join to it."""
        copy = hidden_name()
        return replace(table, order=()).project({copy: ref(self.group)}), equal_keys({self.group: copy})

    def first_in(self, pairs: Rows) -> Rows:
        return paired(self.rows, *self.groups_in(pairs), "semi").limit(1)


def require_order(bound: Bound, left: Rows, right: Rows) -> None:
    dtypes = [left.schema[bound.ours], right.schema[bound.theirs]]
    require_comparable(bound.subjects, dtypes)
    if bound.sign != "==" and "str" in map(kind_of, dtypes):
        sides = [("", left.project({"ours": ref(bound.ours)})), ("", right.project({"theirs": ref(bound.theirs)}))]
        orderable(stack(sides, None, True), (bound.subjects[0], "ours"), (bound.subjects[1], "theirs"))


class Match(NamedTuple):
    """
    A pair keeps all the `bounds`, and is left by `test`. With `nearest`, a left row keeps only the pairs that are nearest
    in the first bound. `reads` are the columns that the plan's condition names.
    """

    reads: Sequence[str]
    bounds: Sequence[Bound] = ()
    test: Callable[[Rows], Rows] | None = None
    nearest: bool = False

    def pairs(self, left: Side, right: Side, keys: Mapping[str, str], needs_one: bool) -> Rows:
        """Of groups. With `needs_one`, a left group that has any pairs has at least one of them."""
        equal = [Bound(one, "==", other, ("", "")) for one, other in keys.items()]
        equal += [bound for bound in self.bounds if bound.sign == "=="]
        orders = [bound for bound in self.bounds if bound.sign != "=="]
        ours, theirs = left.groups, right.groups
        if (self.nearest or needs_one) and len(orders) == 1 and not self.test and not orders[0].unless:
            ours, narrower = with_nearest(ours, theirs, orders[0], equal)
        else:
            ours, theirs, narrower = in_buckets(ours, theirs, orders)
        pairs = paired(ours, theirs, " AND ".join([narrower, *map(bound_sql, [*equal, *orders])]), "inner")
        if self.test:
            numbers = [left.group, left.height, right.group, right.height]
            # A select keeps only the hidden columns that give an order.
            carried = replace(pairs, order=[*map(Key, numbers), *(Key(one.theirs) for one in orders[: self.nearest])])
            pairs = replace(self.test(carried), order=())
        if self.nearest:
            best, value = hidden_name(), ref(orders[0].theirs)
            nearest = f"{'max' if '>' in orders[0].sign else 'min'}({value}) OVER (PARTITION BY {ref(left.group)})"
            pairs = pairs.set({best: nearest}).where(f"{value} = {ref(best)}")
        return pairs.select(left.group, left.height, right.group, right.height)

    def refuse_fan_out(self, pairs: Rows, left: Side, right: Side, keys: Mapping[str, str], rule: str | None) -> None:
        several = {
            whose: f"sum({ref(other.height)}) OVER (PARTITION BY {ref(own.group)}) > 1"
            for whose, own, other in (("left", left, right), ("right", right, left))
        }
        flags = {whose: hidden_name() for whose in (*several, "both")}
        flagged = pairs.set({flags[whose]: test for whose, test in several.items()})
        flagged = flagged.set({flags["both"]: f"{ref(flags['left'])} AND {ref(flags['right'])}"})
        rules = fan_out_rules(rule, self.nearest)
        found = flagged.ask(*(f"bool_or({ref(flags[whose])})" for whose, _ in rules))
        for whose, problem in (one for one, is_broken in zip(rules, found, strict=True) if is_broken):
            side, culprits = left, flagged.where(ref(flags[whose]))
            first = left.first_in(culprits)
            if whose == "right":
                partners = paired(culprits, *left.groups_in(first), "semi")
                side, first = right, right.first_in(partners)
            cells = first.frame.collect()[0]
            named = {name: keys[name] if side is right else name for name in keys}
            named |= {name: name for name in self.reads if name in side.names and name not in keys}
            row = {name: cells[column] for name, column in named.items()}
            raise fan_out("right" if side is right else "left", row, problem)

    def rows(self, left: Rows, right: Rows, keys: Mapping[str, str], how: str, rule: str | None) -> Rows:
        """The joined rows, of two tables that share no name. `keys` has the right's name for each key of the left."""
        names = [*left.names, *right.names]
        for name in (name for name in self.reads if name not in names):
            raise missing_column(name, names)
        left, right = (settle(cached(side) if side.is_shuffled else side) for side in (left, right))
        for bound in self.bounds:
            require_order(bound, left, right)
        compared = (name for one in self.bounds for name in (one.ours, one.theirs, one.unless) if name)
        wanted, needs_one = [*keys, *keys.values(), *self.reads, *compared], how in ("semi", "anti")
        ours, theirs = Side(left, wanted), Side(right, wanted)
        pairs = self.pairs(ours, theirs, keys, needs_one)
        if not needs_one and rule != "many_to_many":
            pairs = cached(pairs)
            self.refuse_fan_out(pairs, ours, theirs, keys, rule)
        one, other = hidden_name(), hidden_name()
        links = pairs.project({one: ref(ours.group)} | ({} if needs_one else {other: ref(theirs.group)}))
        first = how if needs_one else "left" if how in ("left", "full") else "inner"
        rows = paired(ours.rows, links, equal_keys({ours.group: one}), first)
        return rows if needs_one else paired(rows, theirs.rows, equal_keys({other: theirs.group}), how)
