"""A table on Spark: a DataFrame, and the hidden columns that give the order of its rows."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, NamedTuple

from pyspark.sql import Column, DataFrame
from pyspark.sql.functions import expr
from pyspark.sql.types import DataType

from spark.sql import ref
from support.columns import missing_column, require_distinct
from support.run import Proof

# A character for private use, so that no column of a user's is taken for a hidden one.
HIDDEN = "\ue000"
HIDDEN_NUMBERS = count()
PLACE = "_place_"
TURN = "_turn_"
# A number of at least 0 that is not deterministic to Spark, which so moves no filter past it and takes no short cut.
OPAQUE = "spark_partition_id()"


def hidden_name() -> str:
    return f"{HIDDEN}{next(HIDDEN_NUMBERS)}"


class Key(NamedTuple):
    """A column to order by. Blanks go last."""

    name: str
    descending: bool = False

    def sql(self, *, backwards: bool = False) -> str:
        direction = "ASC" if self.descending == backwards else "DESC"
        return f"{ref(self.name)} {direction} NULLS {'FIRST' if backwards else 'LAST'}"

    def column(self) -> Column:
        cells = expr(ref(self.name))
        return cells.desc_nulls_last() if self.descending else cells.asc_nulls_last()


def partition_by(keys: Iterable[str]) -> str:
    listed = ", ".join(map(ref, keys))
    return listed and f"PARTITION BY {listed}"


@dataclass(eq=False)
class Source:
    """What a query starts from. Its height is 0 unless it is known without a job."""

    height: int = 0


@dataclass(frozen=True, eq=False)
class Rows:
    """Nothing is sorted until it is written or limited, and Spark drops the order's columns where nothing reads them."""

    frame: DataFrame
    order: Sequence[Key] = ()
    # Of the checks that have seen all their rows once these are read to the end. Any other is run before publishing.
    proofs: Sequence[Proof] = ()
    # Columns in which no two rows agree, unless one is blank. What adds rows must take this back.
    unique: frozenset[str] | None = None
    # About how many operators the query has, and whether one of them moves rows between executors.
    size: int = 1
    is_shuffled: bool = False
    # Each as often as the query reads it.
    sources: tuple[Source, ...] = field(default_factory=lambda: (Source(),))

    @property
    def unproven(self) -> list[Proof]:
        return [proof for proof in dict.fromkeys(self.proofs) if not proof.has_passed]

    def is_unique(self, keys: Iterable[str]) -> bool:
        return self.unique is not None and self.unique.issubset(keys)

    @property
    def schema(self) -> dict[str, DataType]:
        return {one.name: one.dataType for one in self.frame.schema if not one.name.startswith(HIDDEN)}

    @property
    def names(self) -> list[str]:
        return list(self.schema)

    def having(self, names: Iterable[str]) -> Rows:
        schema = self.schema
        for name in names:
            if name not in schema and not name.startswith(HIDDEN):
                raise missing_column(name, schema)
        return self

    def pipe[Result](self, helper: Callable[..., Result], /, *arguments: Any, **options: Any) -> Result:
        return helper(self, *arguments, **options)

    def project(self, values: Mapping[str, str]) -> Rows:
        """Only these columns, each from its SQL."""
        every = {**values, **{key.name: ref(key.name) for key in self.order if key.name not in values}}
        items = [sql if sql == ref(name) else f"{sql} AS {ref(name)}" for name, sql in every.items()]
        copies = {sql: name for name, sql in every.items()} | {
            sql: name for name, sql in every.items() if sql == ref(name)
        }
        is_kept = self.unique is not None and all(ref(name) in copies for name in self.unique)
        unique = frozenset(copies[ref(name)] for name in self.unique or ()) if is_kept else None
        is_shuffled = self.is_shuffled or any(" OVER (" in item for item in items)
        frame = self.frame.selectExpr(*items)
        return replace(self, frame=frame, unique=unique, size=self.size + 1, is_shuffled=is_shuffled)

    def set(self, values: Mapping[str, str] | None = None, /, **more: str) -> Rows:
        return self.project({name: ref(name) for name in self.frame.columns} | {**(values or {}), **more})

    def select(self, *names: str) -> Rows:
        return self.having(names).project({name: ref(name) for name in names})

    def drop(self, *names: str, strict: bool = True) -> Rows:
        gone = frozenset(names)
        kept = self.having(names if strict else ()).frame.columns
        return self.project({name: ref(name) for name in kept if name not in gone})

    def rename(self, names: Mapping[str, str], *, strict: bool = True) -> Rows:
        old = self.having(names if strict else ()).frame.columns
        require_distinct(names.get(name, name) for name in old)
        return self.project({names.get(name, name): ref(name) for name in old})

    def where(self, condition: str) -> Rows:
        if self.unproven:
            # If Spark could tell that no row passes, it would not read them, and so not check them.
            condition = f"coalesce({condition}, false) = ({OPAQUE} >= 0)"
        return replace(self, frame=self.frame.where(condition), size=self.size + 1)

    def sort(self, *keys: Key) -> Rows:
        """The keys are copied, since a later step may change them. The old order settles ties."""
        copies = {Key(hidden_name(), key.descending): ref(key.name) for key in keys}
        rows = self.having(key.name for key in keys).set({copy.name: sql for copy, sql in copies.items()})
        return replace(rows, order=[*copies, *self.order])

    def unordered(self) -> Rows:
        return replace(self, order=()).select(*self.names)

    def order_by(self, first: Sequence[Key] = (), *, backwards: bool = False) -> str:
        return "ORDER BY " + (", ".join(key.sql(backwards=backwards) for key in [*first, *self.order]) or "true")

    def sorted_frame(self) -> DataFrame:
        """With its hidden columns."""
        return self.frame.orderBy(*map(Key.column, self.order)) if self.order else self.frame

    def ordered(self) -> DataFrame:
        return self.sorted_frame().selectExpr(*map(ref, self.names))

    def limit(self, height: int) -> Rows:
        if self.unproven and not (height and self.order):
            self.ask()
        # A sort reads every row, unless Spark knows them to be in its order already.
        last = hidden_name()
        rows = replace(self.set({last: OPAQUE}), order=[*self.order, Key(last)]) if self.unproven else self
        frame = rows.sorted_frame().limit(min(height, 2**31 - 1)).drop(last)
        return replace(self, frame=frame, size=self.size + 1, is_shuffled=True)

    def numbered(self, keys: Sequence[str] = (), order: Sequence[Key] = (), *, backwards: bool = False) -> Rows:
        """With the column `PLACE`, which counts the rows of each group from 1."""
        require_distinct([*self.names, PLACE], "Spark programs need that name.")
        return self.set(
            {PLACE: f"row_number() OVER ({partition_by(keys)} {self.order_by(order, backwards=backwards)})"}
        )

    def in_turn(self, keys: Sequence[str] = (), order: Sequence[Key] = ()) -> Rows:
        """Also with `TURN`, which compares as `PLACE` does. Without keys, `PLACE` takes all rows through one task."""
        require_distinct([*self.names, TURN], "Spark programs need that name.")
        every = [*order, *self.order]
        parts = ", ".join(f"{ref(key.name)} IS NULL, {ref(key.name)}" for key in every)
        is_ascending = every and not any(key.descending for key in every)
        return self.numbered(keys, order).set({TURN: f"struct({parts})" if is_ascending else PLACE})

    def window(self, values: Mapping[str, str], keys: Sequence[str] = (), order: Sequence[Key] = ()) -> Rows:
        return self.in_turn(keys, order).set(values).drop(PLACE, TURN)

    def group(self, keys: Sequence[str], values: Mapping[str, str], *, in_order: bool = False) -> Rows:
        """The groups come in no order."""
        frame = (self.in_turn(keys) if in_order else self.having(keys)).frame
        totals = [expr(f"{sql} AS {ref(name)}") for name, sql in (values or {hidden_name(): "count(*)"}).items()]
        frame = frame.groupBy(*(expr(ref(key)) for key in keys)).agg(*totals)
        rows = Rows(frame, (), self.unproven, frozenset(keys), self.size + 1, is_shuffled=True, sources=self.sources)
        return rows if values else rows.select(*keys)

    def distinct(self, keys: Sequence[str] = (), *, keep: str = "first", ordered: bool = True) -> Rows:
        if not keys and keep != "none" and not (ordered and self.order):
            return self.group(self.names, {})
        keys = keys or self.names
        if keep == "none":
            marked = self.set({PLACE: f"count(*) OVER ({partition_by(keys)})"})
        else:
            marked = self.numbered(keys, backwards=keep == "last")
        # Left as it is, this filter lets Spark drop repeats before it shuffles them.
        rows = replace(marked, frame=marked.frame.where(f"{PLACE} = 1"), unique=frozenset(keys)).drop(PLACE)
        return rows if ordered else rows.unordered()

    def with_other(self, other: Rows, frame: DataFrame) -> Rows:
        """A table that is made of both, in no order, and with no check on its rows."""
        is_shuffled = self.is_shuffled or other.is_shuffled
        return Rows(frame, size=self.size + other.size, is_shuffled=is_shuffled, sources=self.sources + other.sources)

    def seen(self) -> None:
        """Notes that a job has read every row without failing."""
        for proof in self.proofs:
            proof.has_passed = True

    def ask(self, *totals: str) -> tuple[Any, ...]:
        """These aggregates of the whole table, from one job."""
        answer = tuple(self.frame.selectExpr("count(*)", *totals).collect()[0])
        self.seen()
        return answer[1:]
