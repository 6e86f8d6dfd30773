"""A join in which blank keys match nothing, and which does not multiply rows unless the plan says so."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import polars as pl

from support.casts import cast_columns
from support.columns import col, cols, kind_of, require_distinct, schema_with
from support.errors import PipelineError, shown
from support.run import fetch, settle
from support.union import common_type

MANY_TO_MANY = 'on both sides, so the join is many-to-many. If that is meant, set `relationship` to "many_to_many".'


def repeated_key(names: Sequence[str], cells: Sequence[object], problem: str) -> PipelineError:
    key = ", ".join(f"{name} = {shown(cell)}" for name, cell in zip(names, cells, strict=True))
    return PipelineError(f"the key {key} is repeated {problem}")


def added_columns(
    ours: Mapping[str, Any], theirs: Sequence[str], suffix: str, claimed: Sequence[str]
) -> dict[str, str]:
    """What each of these columns of the right is called in the result."""
    added = {name: name + suffix * (name in ours) for name in theirs}
    require_distinct([*ours, *added.values()], "Set another `suffix`, or rename one first.")
    require_distinct([*ours, *claimed], "The plan was compiled for a left table that lacks it.")
    return added


def key_types(
    ours: Mapping[str, Any], theirs: Mapping[str, Any], keys: Mapping[str, str], how: str
) -> tuple[dict[str, str], dict[str, str]]:
    """The types in which keys that differ are compared, and those that they go back to afterwards."""
    filled = [one for one in keys if kind_of(ours[one]) != "blank"]
    common = {
        one: common_type([ours[one], theirs[other]])
        for one, other in keys.items()
        if ours[one] != theirs[other] or one not in filled
    }
    for one in (one for one, kind in common.items() if kind is None):
        raise PipelineError(
            f"the keys {shown(one)} ({kind_of(ours[one])}) and {shown(keys[one])} ({kind_of(theirs[keys[one]])}) are of "
            "different types. Declare both as one type in the readers' `columns`."
        )
    types = {one: "str" if kind == "blank" else str(kind) for one, kind in common.items()}
    # Where every key of the result comes from the left, it goes back to the type that it had there.
    own = {one: str(common_type([ours[one]])) for one in types if how not in ("right", "full") and one in filled}
    return types, own


def repeated_keys(table: pl.LazyFrame, names: Sequence[str]) -> pl.DataFrame:
    keys = table.select(col(name).alias(str(index)) for index, name in enumerate(names)).drop_nulls()
    return fetch(keys.group_by(pl.all()).len("rows").filter(pl.col("rows") > 1).drop("rows"))


def refuse_repeats(repeats: pl.DataFrame, names: Sequence[str], problem: str) -> None:
    for first in repeats.sort(pl.all()).head(1).rows():
        raise repeated_key(names, first, problem)


def related(left: pl.LazyFrame, right: pl.LazyFrame, on: Sequence[str], relationship: str | None) -> pl.LazyFrame:
    """The left table, once the keys are known to keep the relationship. It is computed only if its own keys matter."""
    if relationship and relationship.startswith("one"):
        left = settle(left)
        refuse_repeats(repeated_keys(left, on), on, f"on the left, but the join is {relationship}.")
    if relationship and relationship.endswith("one"):
        refuse_repeats(repeated_keys(right, on), on, f"on the right, but the join is {relationship}.")
    if not relationship and (repeats := repeated_keys(right, on)).height:
        left = settle(left)
        suspects = left.select(cols(on)).join(repeats.lazy(), left_on=cols(on), right_on=repeats.columns, how="semi")
        refuse_repeats(repeated_keys(suspects, on), on, MANY_TO_MANY)
    return left


def joined(
    left: pl.LazyFrame,
    right: pl.LazyFrame,
    *,
    how: Any,
    on: Sequence[str] = (),
    right_on: Sequence[str] = (),
    match: Any = None,
    relationship: str | None = None,
    suffix: str = "_right",
    claimed: Sequence[str] = (),
    ordered: bool = True,
) -> pl.LazyFrame:
    """`claimed` are the right's columns that later steps compute with. `match` is a condition's `Match`."""
    keys = dict(zip(on, right_on or on, strict=True))
    ours, theirs = schema_with(left, keys), schema_with(right, keys.values())
    others = [name for name in theirs if name not in keys.values() and (match or how not in ("semi", "anti"))]
    added = added_columns(ours, others, suffix, claimed)
    right = right.select(
        *(col(other).alias(one) for one, other in keys.items()), *(col(name).alias(new) for name, new in added.items())
    )
    types, own = key_types(ours, theirs, keys, how)
    left, right = cast_columns(left, types), settle(cast_columns(right, types))
    names = cols([*ours, *(() if how in ("semi", "anti") else added.values())])
    if match:
        return cast_columns(match.rows(settle(left), right, on, how, relationship).select(names), own)
    # With nothing to match, Polars would not read the left side, and its checks would not see their rows.
    if not fetch(right.select(pl.len())).item():
        left = settle(left)
    if how not in ("semi", "anti", "cross"):
        left = related(left, right, on, relationship)
    order: Any = (
        "none"
        if not ordered
        else "right_left"
        if how == "right"
        else "left"
        if how in ("semi", "anti")
        else "left_right"
    )
    # Polars does not always keep the order of the right's unmatched rows.
    if is_sorted := how == "full" and ordered:
        left, right = left.with_row_index("\0left"), right.with_row_index("\0right")
    rows = left.join(
        right, on=cols(on) or None, how=how, coalesce=None if how == "cross" else True, maintain_order=order
    )
    rows = rows.sort("\0left", "\0right", nulls_last=True) if is_sorted else rows
    return cast_columns(rows.select(names), own)
