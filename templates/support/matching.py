"""The pairs of rows that a join's condition matches."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import polars as pl

from support.columns import col, cols, kind_of, missing_column
from support.errors import PipelineError, shown
from support.ordering import orderable
from support.pair_index import LEFT, RIGHT, PairIndex
from support.run import STEP, fetch
from support.union import common_type

MOST_PAIRS = 1_000_000_000


def require_comparable(subjects: Sequence[str], dtypes: Sequence[Any]) -> None:
    if common_type(dtypes) is None:
        first, second = (f"{shown(name)} ({kind_of(dtype)})" for name, dtype in zip(subjects, dtypes, strict=True))
        raise PipelineError(f"{first} cannot be compared with {second}. Declare both in the readers' `columns`.")


def fan_out_rules(rule: str | None, nearest: bool) -> list[tuple[str, str]]:
    """Whose rows may not match several others, and what to say if one does. `both` is a pair of which both rows do."""
    rules = []
    if nearest and not (rule or "").endswith("many"):
        advice = 'Remove the repeats first or, to keep them all, set `relationship` to "many_to_many".'
        rules.append(("left", f"right rows that are equally near. {advice}"))
    if rule and rule.endswith("one"):
        rules.append(("left", f"right rows, but the join is {rule}."))
    if rule and rule.startswith("one"):
        rules.append(("right", f"left rows, but the join is {rule}."))
    if not rule:
        advice = 'If that is meant, set `relationship` to "many_to_many".'
        rules.append(("both", f"right rows, and one of those several left rows, so the join is many-to-many. {advice}"))
    return rules


def fan_out(side: str, row: Mapping[str, object], problem: str) -> PipelineError:
    cells = ", ".join(f"{name} = {shown(cell)}" for name, cell in row.items())
    return PipelineError(f"a {side} row{f' with {cells}' * bool(cells)} matches several {problem}")


class Bound(NamedTuple):
    """A column of the left table, compared with one of the right. `subjects` are their names in messages."""

    ours: str
    sign: str
    theirs: str
    subjects: tuple[str, str]
    # A column of either table. Where it is true, the bound does not apply.
    unless: str | None = None


def bound_ranks(bound: Bound, left: pl.LazyFrame, right: pl.LazyFrame) -> tuple[pl.Series, pl.Series]:
    """Both columns as whole numbers, of which the left's is at least the right's where an order holds."""
    sides = [left.select(value=col(bound.ours)), right.select(value=col(bound.theirs))]
    ours, theirs = (fetch(side) for side in sides)
    dtypes = [ours["value"].dtype, theirs["value"].dtype]
    require_comparable(bound.subjects, dtypes)
    if bound.sign != "==" and pl.String in dtypes:
        apart = pl.concat([sides[0], sides[1].rename({"value": "other"})], how="diagonal")
        orderable(apart, (bound.subjects[0], pl.col("value")), (bound.subjects[1], pl.col("other")))
    values = pl.concat([ours, theirs], how="vertical_relaxed")["value"]
    ranks = (values if values.dtype == pl.Null else values.rank("dense", descending="<" in bound.sign)).cast(pl.Int64)
    one, other = ranks[: ours.height] - int(bound.sign in ("<", ">")), ranks[ours.height :]
    if bound.unless is None:
        return one, other
    # A row that is let off matches even a blank, so both take the far end of the ranks.
    is_ours = bound.unless in left.collect_schema()
    is_off, end = fetch((left if is_ours else right).select(col(bound.unless))).to_series(), len(ranks) + 1
    if is_ours:
        return one.set(is_off, end), other.fill_null(end)
    return one.fill_null(0), other.set(is_off, 0)


class Match(NamedTuple):
    """
    A pair keeps all the `bounds`, and is left by `test`. With `nearest`, a left row keeps only the pairs that are nearest
    in the first bound. `reads` are the columns that the plan's condition names.
    """

    reads: Sequence[str]
    bounds: Sequence[Bound] = ()
    test: Callable[[pl.LazyFrame], pl.LazyFrame] | None = None
    nearest: bool = False

    def indexed(self, left: pl.LazyFrame, right: pl.LazyFrame, on: Sequence[str]) -> PairIndex:
        """The orders beyond the first two are the further columns of its tables."""
        keys = [col(name).alias(f"key {number}") for number, name in enumerate(on)]
        sides = [
            fetch(side.with_row_index(name).select(name, *keys, key=pl.lit(0)))
            for side, name in ((left, LEFT), (right, RIGHT))
        ]
        apart = 2 * (sides[0].height + sides[1].height + 1)
        spare = iter(["x", "y"])
        for number, bound in enumerate(self.bounds):
            name = f"key of {number}" if bound.sign == "==" else next(spare, f"order {number}")
            sides = [
                side.with_columns(ranks.alias(name))
                for side, ranks in zip(sides, bound_ranks(bound, left, right), strict=True)
            ]
        unused = {name: pl.lit(0, pl.Int64) for name in spare}
        sides = [side.with_columns(**unused).drop_nulls() for side in sides]
        names = [name for name in sides[0].columns if name.startswith("key")]
        groups = sides[1].select(names).unique().with_row_index("group")
        # Each group has a range of numbers to itself, so one search serves them all.
        base = pl.col("group").cast(pl.Int64) * apart
        ours, theirs = (
            side.join(groups, on=names, maintain_order="left")
            .with_columns(x=base + pl.col("x"), y=base - pl.col("y"))
            .drop(*names, "group")
            .rechunk()
            for side in sides
        )
        return PairIndex(ours, theirs)

    def tested(self, pairs: pl.DataFrame, left: pl.DataFrame, right: pl.DataFrame) -> pl.DataFrame:
        if not self.test:
            return pairs
        cells = [column.gather(pairs[name]) for side, name in ((left, LEFT), (right, RIGHT)) for column in side]
        proofs = STEP.get().proofs
        before = len(proofs)
        kept = fetch(self.test(pairs.hstack(cells).lazy()).select(pairs.columns))
        # These checks have passed, and would keep their batch in memory.
        del proofs[before:]
        return kept

    def refuse_fan_out(
        self, pairs: pl.DataFrame, sides: Sequence[pl.LazyFrame], on: Sequence[str], rule: str | None
    ) -> None:
        for whose, problem in fan_out_rules(rule, self.nearest):
            table, name = (sides[1], RIGHT) if whose == "right" else (sides[0], LEFT)
            rows = pairs.filter(pl.col(name).is_duplicated())
            if whose == "both" and rows.height:
                shared = pairs.filter(pl.col(RIGHT).is_duplicated())
                rows = rows.join(shared, on=RIGHT, how="semi", maintain_order="left")
            if rows.height:
                names = [one for one in dict.fromkeys([*on, *self.reads]) if one in table.collect_schema()]
                row = fetch(table.slice(rows[name][0], 1).select(cols(names)))
                raise fan_out(name[1:], {one.name: one[0] for one in row}, problem)

    def pairs(
        self, left: pl.LazyFrame, right: pl.LazyFrame, on: Sequence[str], how: str, rule: str | None
    ) -> pl.DataFrame:
        """The numbers of the rows that match, in order. A semi or an anti join gets one pair for a left row."""
        ours, theirs = left.collect_schema(), right.collect_schema()
        for name in (name for name in self.reads if name not in ours and name not in theirs):
            raise missing_column(name, [*ours, *theirs])
        wanted = self.reads if self.test else ()
        cells = (
            fetch(left.select(col(name) for name in wanted if name in ours)),
            fetch(right.select(col(name) for name in wanted if name not in ours)),
        )
        index, needs_one = self.indexed(left, right, on), how in ("semi", "anti")
        orders = sum(bound.sign != "==" for bound in self.bounds)
        if needs_one and not self.test and orders <= 2:
            index.keep_first()
        elif self.nearest and not self.test and orders == 1:
            index.keep_nearest()
        else:
            index.tighten()
        if (count := index.sizes().sum()) > MOST_PAIRS:
            raise PipelineError(
                f"the join would have to try {count:,} pairs of rows, and the limit is {MOST_PAIRS:,}. Give it a key, or "
                "narrow it with comparisons of a left value and a right one, joined by `and`, as in low <= v and v < high."
            )
        found: list[pl.DataFrame] = []
        # With more pairs than rows, some rows of both tables have several, so there is no need to look further.
        room = index.left.height + index.right.height
        for one, other in index.batches():
            holds = other["y"] >= one["y"]
            for name in (name for name in one.columns if name.startswith("order")):
                holds &= other[name] <= one[name]
            pairs = self.tested(
                pl.DataFrame([one[LEFT], other[RIGHT], other["x"]]).rename({"x": "\0x"}).filter(holds), *cells
            )
            if self.nearest:
                pairs = pairs.filter(pl.col("\0x") == pl.col("\0x").max().over(LEFT))
            found.append((pairs.unique(LEFT) if needs_one else pairs).select(LEFT, RIGHT).sort(LEFT, RIGHT))
            if (room := room - found[-1].height) < 0 and rule != "many_to_many":
                break
        pairs = pl.concat(found)
        if not needs_one and rule != "many_to_many":
            self.refuse_fan_out(pairs, (left, right), on, rule)
        return pairs

    def rows(
        self, left: pl.LazyFrame, right: pl.LazyFrame, on: Sequence[str], how: str, rule: str | None
    ) -> pl.LazyFrame:
        """The joined rows, of two settled tables that share only the names of their keys."""
        pairs = self.pairs(left, right, on, how, rule).lazy()
        left, right = left.with_row_index(LEFT), right.with_row_index(RIGHT)
        if how in ("semi", "anti"):
            return left.join(pairs, on=LEFT, how="semi" if how == "semi" else "anti", maintain_order="left")
        (first, ours), (second, theirs) = [(left, LEFT), (right, RIGHT)][:: -1 if how == "right" else 1]
        rows = first.join(pairs, on=ours, how="inner" if how == "inner" else "left", maintain_order="left_right")
        rows = rows.join(second.drop(pl.selectors.by_name(on)), on=theirs, how="left", maintain_order="left")
        if how != "full":
            return rows
        return pl.concat([rows, right.join(pairs, on=RIGHT, how="anti", maintain_order="left")], how="diagonal_relaxed")
