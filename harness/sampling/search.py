"""Chooses the rows. A goal is a table of the plan that should have a row, such as what a filter drops."""

from __future__ import annotations

import random
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from sampling.staging import Place, Stage
from sampling.table import Table
from sampling.trial import trial

FIRST_BATCH = 16
BATCH_BYTES = 4_000_000
MOST_PINNED = 6
MOST_FOR_A_GOAL = 1000
MOST_FAILURES = 5


def fewest(pool: list[Place], suffices: Callable[[list[Place]], bool]) -> list[Place]:
    """Finds by halving the last row that is needed, then the last but one. A total that takes many rows gets a run of them."""
    pinned: list[Place] = []
    while pool and not (pinned and suffices(pinned)):
        size = len(pool)
        if len(pinned) == MOST_PINNED:
            enough = bisect_left(range(size), True, key=lambda count: suffices(pool[size - count :] + pinned))
            return pool[size - enough :] + pinned
        last = bisect_left(range(size - 1), True, key=lambda index: suffices(pool[: index + 1] + pinned))
        pool, pinned = pool[:last], [pool[last], *pinned]
    return pinned


class Search:
    def __init__(self, job: dict[str, Any], tables: list[Table], stage: Stage) -> None:
        self.job, self.tables, self.stage = job, tables, stage
        self.by_size = sorted(range(len(tables)), key=lambda table: -stage.heights[table])

    def reached(self, goals: Iterable[int], places: Iterable[Place]) -> dict[int, bool | None]:
        rows = self.stage.rows(self.stage.with_partners(places))
        with trial(self.job, self.job["steps"], self.tables, rows) as tried:
            return {goal: tried.reaches(self.job["goals"][goal]) for goal in goals}

    def batches(self) -> Iterator[list[Place]]:
        """The next rows of each table. They are few at first, since a common goal is then cheap to narrow down."""
        stage, size = self.stage, FIRST_BATCH
        widest = max(
            (total // height for total, height in zip(stage.bytes, stage.heights, strict=True) if height), default=1
        )
        largest = max(FIRST_BATCH, min(self.job["largestBatch"], BATCH_BYTES // widest))
        walks = {table: stage.walk(table) for table in self.by_size}
        while any((batch := {table: walk.fetchmany(size) for table, walk in walks.items()}).values()):
            # Keys that are computed tell no partners, so a table that has been gone through stays at hand.
            for table in batch if self.job["hasLooseJoins"] else ():
                if stage.heights[table] <= size or not batch[table]:
                    batch[table] = stage.walk(table).fetchmany(size)
            yield [place for places in batch.values() for place in places]
            size = min(4 * size, largest)

    def for_goals(self) -> set[Place]:
        chosen = {*self.stage.firsts, *self.stage.unmatched()}
        waiting = set(range(len(self.job["goals"])))
        failures: Counter[int] = Counter()
        for pool in self.batches() if waiting else ():
            for goal, is_reached in self.reached(sorted(waiting), pool).items():
                failures[goal] = failures[goal] + 1 if is_reached is None else 0
                if is_reached and not self.reached([goal], chosen)[goal]:
                    rows = fewest(pool, lambda places: bool(self.reached([goal], places)[goal]))  # noqa: B023
                    chosen |= set(rows) if len(rows) <= MOST_FOR_A_GOAL else set()
                if is_reached or failures[goal] == MOST_FAILURES:
                    waiting.remove(goal)
            if not waiting:
                break
        return self.stage.with_partners(chosen)

    def filled(self, needed: set[Place], most: int) -> set[Place]:
        """Adds rows from all over each table, for as long as they take no table past `most`."""
        chosen = needed
        for table in self.by_size:
            height = self.stage.heights[table]
            numbers = random.Random(table).sample(range(height), min(height, 2 * most))
            while numbers and (room := most - (before := Counter(one for one, _ in chosen))[table]) > 0:
                step = max(1, room // 8)
                more = self.stage.with_partners(chosen | {(table, number) for number in numbers[:step]})
                after = Counter(one for one, _ in more)
                chosen = more if all(after[one] <= max(most, before[one]) for one in after) else chosen
                numbers = numbers[step:]
        return chosen

    def choose(self) -> tuple[set[Place], list[int]]:
        """The rows, and the goals that they miss."""
        goals, most = range(len(self.job["goals"])), self.job["rows"]
        needed = self.for_goals()
        met = [goal for goal, is_reached in self.reached(goals, needed).items() if is_reached]
        while True:
            chosen = self.filled(needed, most)
            reached = self.reached(goals, chosen)
            # More rows can lift a group's total over a limit, or put another row first.
            if not most or all(reached[goal] for goal in met):
                return chosen, [goal for goal in goals if not reached[goal]]
            most //= 2
