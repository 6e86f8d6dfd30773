"""A join in which blank keys match nothing, and which does not multiply rows unless the plan says so."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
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


def first_repeat(table: Rows, keys: Sequence[str]) -> Sequence[object] | None:
    if table.is_unique(keys):
        return None
    first: Sequence[object] | None = repeats_of(table, keys).ask(f"min(struct({', '.join(map(ref, keys))}))")[0]
    return first


def is_lookup(left: Rows, right: Rows, keys: dict[str, str], relationship: str | None) -> bool:
    """Holds the keys to the relationship before any row is multiplied. True if the right's are known to be unique."""
    on, right_on, rule = list(keys), list(keys.values()), relationship or ""
    if rule.startswith("one") and (first := first_repeat(left, on)):
        raise repeated_key(on, first, f"on the left, but the join is {rule}.")
    if rule.endswith("many") or (not rule and left.is_unique(on)):
        return right.is_unique(right_on)
    if not (first := first_repeat(right, right_on)):
        return True
    if rule:
        raise repeated_key(on, first, f"on the right, but the join is {rule}.")
    if first_repeat(left, on):
        shared = paired(repeats_of(left, on), repeats_of(right, right_on), equal_keys(keys), "semi")
        if first := shared.ask(f"min(struct({', '.join(map(ref, on))}))")[0]:
            raise repeated_key(on, first, MANY_TO_MANY)
    return False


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

    has_job = keys and gives_right and not (relationship or "").endswith("many") and not right.is_unique(right_on)
    if right.unproven or (has_job and right.is_shuffled):
        right = cached(right)
    if match:
        rows = match.rows(left, right, keys, how, relationship)
    else:
        if keys and gives_right and is_lookup(left, right, keys, relationship):
            right = replace(right, unique=frozenset(right_on), order=right.order if how in ("right", "full") else ())
        rows = paired(left, right, equal_keys(keys), how)
        if how in ("inner", "left") and right.is_unique(right_on):
            rows = replace(rows, unique=left.unique)
    values = {name: ref(name) for name in [*ours, *(added if gives_right else ())]}
    if how in ("right", "full"):
        values |= {one: f"coalesce({ref(one)}, {ref(other)})" for one, other in keys.items()}
    return cast_columns((rows if ordered else replace(rows, order=())).project(values), own)
