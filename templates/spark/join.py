"""A join in which blank keys match nothing, and which does not multiply rows unless the plan says so."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from spark.casts import cast_columns
from spark.columns import schema_with
from spark.keeping import cached
from spark.pairing import equal_keys, paired
from spark.sql import ref
from spark.table import Key, Rows, hidden_name
from support.join import MANY_TO_MANY, added_columns, key_types, repeated_key


def repeats_of(table: Rows, keys: Sequence[str]) -> Rows:
    """The keys that several rows have. A blank one matches nothing, so it does not count."""
    height = hidden_name()
    filled = [f"{ref(key)} IS NOT NULL" for key in keys]
    return table.group(keys, {height: "count(*)"}).where(" AND ".join([f"{ref(height)} > 1", *filled]))


def least_key(table: Rows, keys: Sequence[str]) -> Sequence[object]:
    """Empty if the table is."""
    found = replace(table, order=[*map(Key, keys)]).limit(1).frame.selectExpr(*map(ref, keys)).collect()
    table.seen()
    return found[0] if found else ()


def first_repeat(table: Rows, keys: Sequence[str]) -> Sequence[object]:
    return () if table.is_unique(keys) else least_key(repeats_of(table, keys), keys)


def related(left: Rows, right: Rows, keys: dict[str, str], rule: str) -> Rows:
    """The right table, once the keys are known to keep the relationship. No row is multiplied before that."""
    on, right_on = list(keys), list(keys.values())
    is_left_unique = cache(lambda: not first_repeat(left, on))
    if rule.startswith("one") and not is_left_unique():
        raise repeated_key(on, first_repeat(left, on), f"on the left, but the join is {rule}.")
    if rule.endswith("many") or right.is_unique(right_on):
        return right
    # With no rule, one side without repeats is enough, and the smaller is the cheaper and the likelier.
    ours, theirs = (max(source.height for source in side.sources) for side in (left, right))
    if not rule and (left.is_unique(on) or 0 < ours < theirs) and is_left_unique():
        return right
    right = cached(right) if right.is_shuffled else right
    if not (first := first_repeat(right, right_on)):
        return replace(right, unique=frozenset(right_on))
    if rule:
        raise repeated_key(on, first, f"on the right, but the join is {rule}.")
    if not is_left_unique():
        shared = paired(repeats_of(left, on), repeats_of(right, right_on), equal_keys(keys), "semi")
        if first := least_key(shared, on):
            raise repeated_key(on, first, MANY_TO_MANY)
    return right


def apart(table: Rows, names: dict[str, str]) -> Rows:
    """Only these columns, each from its old name, and an order under new names, since a table may be joined to itself."""
    order = {Key(hidden_name(), key.descending): key.name for key in table.order}
    every = {**names, **{key.name: old for key, old in order.items()}}
    return replace(replace(table, order=()).project({new: ref(old) for new, old in every.items()}), order=list(order))


def joined(
    left: Rows,
    right: Rows,
    *,
    how: Any,
    on: Sequence[str] = (),
    right_on: Sequence[str] = (),
    match: Any = None,
    relationship: str | None = None,
    suffix: str = "_right",
    claimed: Sequence[str] = (),
    ordered: bool = True,
) -> Rows:
    """`claimed` are the right's columns that later steps compute with. `match` is a condition's `Match`."""
    given, gives_right = dict(zip(on, right_on or on, strict=True)), how not in ("semi", "anti")
    ours, theirs = schema_with(left, given), schema_with(right, given.values())
    others = [name for name in theirs if name not in given.values() and (match or gives_right)]
    added = {new: name for name, new in added_columns(ours, others, suffix, claimed).items()}
    types, own = key_types(ours, theirs, given, how)
    if not match and not (ordered and gives_right):
        right = right.unordered()
    right = cast_columns(apart(right, given | added), types)
    keys = {name: hidden_name() for name in given}
    left, right = cast_columns(left, types), apart(right, {keys.get(name, name): name for name in right.names})
    right_on = list(keys.values())

    # Its checks get a job of their own, whose work the join should not do again.
    right = cached(right) if right.unproven else right
    if match:
        rows = match.rows(left, right, keys, how, relationship)
    else:
        right = related(left, right, keys, relationship or "") if keys and gives_right else right
        rows = paired(left, right, equal_keys(keys), how)
        if how in ("inner", "left") and right.is_unique(right_on):
            rows = replace(rows, order=left.order, unique=left.unique)
    values = {name: ref(name) for name in [*ours, *(added if gives_right else ())]}
    if how in ("right", "full"):
        values |= {one: f"coalesce({ref(one)}, {ref(other)})" for one, other in keys.items()}
    return cast_columns((rows if ordered else replace(rows, order=())).project(values), own)
