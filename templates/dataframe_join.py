from __future__ import annotations

from typing import Any

import polars as pl

from support.columns import col, cols, kind_of, require_distinct, schema_with
from support.convert import cast_columns
from support.errors import PipelineError, shown
from support.run import fetch, settle
from support.union import common_type


def matching_keys(
    left: pl.LazyFrame, right: pl.LazyFrame, pairs: list[tuple[str, str]]
) -> tuple[pl.LazyFrame, pl.LazyFrame]:
    ours, theirs = schema_with(left, [name for name, _ in pairs]), schema_with(right, [name for _, name in pairs])
    left_types, right_types = {}, {}
    for one, other in pairs:
        kind = common_type([ours[one], theirs[other]])
        if kind is None:
            raise PipelineError(
                f"the keys {shown(one)} ({kind_of(ours[one])}) and {shown(other)} ({kind_of(theirs[other])}) are of "
                "different types. Declare both as one type in the readers' `columns`."
            )
        left_types[one] = right_types[other] = "str" if kind == "blank" else kind
    return settle(cast_columns(left, left_types)), settle(cast_columns(right, right_types))


def repeated_keys(table: pl.LazyFrame, names: list[str]) -> pl.LazyFrame:
    keys = table.select(col(name).alias(str(index)) for index, name in enumerate(names)).drop_nulls()
    return keys.group_by(pl.all()).len("rows").filter(pl.col("rows") > 1).drop("rows")


def check_relationship(
    left: pl.LazyFrame, left_on: list[str], right: pl.LazyFrame, right_on: list[str], relationship: str | None
) -> None:
    def refuse_any(repeats: pl.DataFrame, problem: str) -> None:
        if repeats.height:
            first = repeats.sort(pl.all()).row(0)
            key = ", ".join(f"{name} = {shown(cell)}" for name, cell in zip(left_on, first, strict=True))
            raise PipelineError(f"the key {key} is repeated {problem}")

    if relationship is None:
        if (repeats := fetch(repeated_keys(right, right_on))).height:
            both = fetch(repeated_keys(left, left_on)).join(repeats, on=repeats.columns)
            refuse_any(
                both,
                'on both sides, so the join is many-to-many. If that is meant, set `relationship` to "many_to_many".',
            )
        return
    if relationship.startswith("one"):
        refuse_any(fetch(repeated_keys(left, left_on)), f"on the left, but the join is {relationship}.")
    if relationship.endswith("one"):
        refuse_any(fetch(repeated_keys(right, right_on)), f"on the right, but the join is {relationship}.")


def dataframe_join(
    left: pl.LazyFrame,
    right: pl.LazyFrame,
    *,
    how: str,
    on: list[str] | None = None,
    left_on: list[str] | None = None,
    right_on: list[str] | None = None,
    relationship: str | None = None,
    suffix: str = "_right",
) -> pl.LazyFrame:
    left_on, right_on = on or left_on or [], on or right_on or []
    kind: Any = "full" if how == "outer" else how
    before = left.collect_schema()
    left, right = matching_keys(left, right, list(zip(left_on, right_on, strict=True)))
    # Where every key of the result comes from the left, it goes back to the type that it had there.
    own_types = {
        name: own
        for name in left_on
        if kind not in ("right", "full")
        and before[name] != left.collect_schema()[name]
        and (own := common_type([before[name]]) or "blank") != "blank"
    }
    if how in ("semi", "anti"):
        kept = left.join(right, left_on=cols(left_on), right_on=cols(right_on), how=kind, maintain_order="left")
        return cast_columns(kept, own_types)
    ours = left.collect_schema()
    theirs = {name: name + suffix if name in ours else name for name in right.collect_schema() if name not in right_on}
    require_distinct([*ours, *theirs.values()], "Set another `suffix`, or rename one first.")
    if how != "cross":
        check_relationship(left, left_on, right, right_on, relationship)
    right = right.select(
        *(col(other).alias(one) for one, other in zip(left_on, right_on, strict=True)),
        *(col(name).alias(new_name) for name, new_name in theirs.items()),
    )
    if kind == "full":
        # Polars does not always keep the order of the right's unmatched rows.
        left, right = left.with_row_index("\0left"), right.with_row_index("\0right")
    joined = left.join(
        right,
        on=cols(left_on) or None,
        how=kind,
        coalesce=None if how == "cross" else True,
        maintain_order="right_left" if how == "right" else "left_right",
    )
    if kind == "full":
        joined = joined.sort("\0left", "\0right", nulls_last=True)
    return cast_columns(joined.select(cols([*ours, *theirs.values()])), own_types)
