"""Finds the pairs of rows that agree on keys and keep within bounds, without trying every pair."""

from __future__ import annotations

from collections.abc import Iterator

import polars as pl

LEFT, RIGHT = "\0left", "\0right"
# Rows in a span this short are cheaper to try than to search.
SHORT_SPAN = 8
PAIRS_AT_ONCE = 1_000_000


class PairIndex:
    """
    Both tables have their row numbers and the whole numbers `x` and `y`. A pair needs the right's `x` to be at most the
    left's, and its `y` at least the left's. `spans` gives each left row the stretches of `places` that may hold a partner.
    """

    def __init__(self, left: pl.DataFrame, right: pl.DataFrame) -> None:
        self.left, self.right = left, right.sort("x", RIGHT)
        self.places = self.right.select(place=pl.int_range(pl.len(), dtype=pl.UInt32)).to_series()
        # The row at `start` is a partner, and none before it is.
        self.spans = left.select(
            row=pl.int_range(pl.len(), dtype=pl.UInt32),
            start=self.right["y"].cum_max().search_sorted(left["y"], "left"),
            end=self.right["x"].search_sorted(left["x"], "right"),
        ).filter(pl.col("start") < pl.col("end"))

    def keep_first(self) -> None:
        self.spans = self.spans.with_columns(end=pl.col("start") + 1)

    def keep_nearest(self) -> None:
        """Leaves the rows with the greatest `x`. It is for spans that hold nothing but partners."""
        x = self.right["x"]
        self.spans = self.spans.with_columns(start=x.search_sorted(x.gather(self.spans["end"] - 1), "left"))

    def tighten(self) -> None:
        """
        Where one period lies within another, a long span may hold few partners. Its end is then cut into blocks of 1, 2,
        4… rows, one for each bit. In a block that is sorted by `y`, the partners stand together.
        """
        if self.right["y"].is_sorted():
            return
        is_short = pl.col("end") - pl.col("start") <= SHORT_SPAN
        spans, rest, places = [self.spans.filter(is_short)], self.spans.filter(~is_short), [self.places]
        ranked = self.right["y"].sort()
        ours = ranked.search_sorted(self.left["y"], "left").cast(pl.Int64)
        theirs, size, height = ranked.search_sorted(self.right["y"], "left").cast(pl.Int64), 1, self.right.height
        while rest.height:
            has_bit = pl.col("end") // size % 2 == 1
            cut, offset = rest.filter(has_bit), height * len(places)
            blocks = (self.places // size).cast(pl.Int64) * height + theirs
            sought = (cut["end"] // size - 1).cast(pl.Int64) * height + ours.gather(cut["row"])
            found = cut.with_columns(
                start=blocks.sort().search_sorted(sought, "left") + offset, end=cut["end"] + offset
            )
            spans.append(found.filter(pl.col("start") < pl.col("end")))
            places.append(blocks.arg_sort())
            rest = rest.with_columns(end=pl.col("end") - pl.col("end") % (2 * size))
            rest, size = rest.filter(pl.col("start") < pl.col("end")), 2 * size
        self.spans, self.places = pl.concat(spans).sort("row"), pl.concat(places, rechunk=True)

    def sizes(self) -> pl.Series:
        return (self.spans["end"] - self.spans["start"]).cast(pl.Int64)

    def batches(self) -> Iterator[tuple[pl.DataFrame, pl.DataFrame]]:
        """The left and the right rows of the pairs. A left row's pairs are in one batch, and there is always a batch."""
        totals, rows, done = self.sizes().cum_sum(), self.spans["row"], 0
        while True:
            full = totals.search_sorted((totals[done - 1] if done else 0) + PAIRS_AT_ONCE, "left")
            end = rows.search_sorted(rows[full], "right") if full < len(rows) else len(rows)
            pairs = self.spans[done:end].select("row", at=pl.int_ranges("start", "end", dtype=pl.UInt32))
            pairs = pairs.explode("at", empty_as_null=False)
            yield self.left[pairs["row"]], self.right[self.places.gather(pairs["at"])]
            if (done := end) == len(rows):
                return
