"""Stacks tables by the names of their columns."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace

from spark.casts import cast_columns
from spark.keeping import shortened
from spark.sql import literal, ref
from spark.table import Key, Rows, hidden_name
from support.columns import require_distinct
from support.union import stacked_types


def concatenated(parts: Sequence[Rows]) -> Rows:
    """In halves, since Spark would go through all the tables so far for each one that is added."""
    if len(parts) == 1:
        return parts[0]
    one, other = concatenated(parts[: len(parts) // 2]), concatenated(parts[len(parts) // 2 :])
    frame = one.frame.unionByName(other.frame, allowMissingColumns=True)
    return shortened(replace(one.with_other(other, frame), proofs=[*one.unproven, *other.unproven]))


def stack(
    tables: Sequence[tuple[str, Rows]],
    source_column: str | None,
    allow_missing: bool,
    *,
    as_text: bool = False,
    required: Collection[str] = (),
) -> Rows:
    """With `as_text`, a column whose types disagree becomes text, as it would have been in one file."""
    if len(tables) == 1 and not source_column:
        return tables[0][1]
    schemas = [(label, table.schema) for label, table in tables]
    names = [*dict.fromkeys(name for _, schema in schemas for name in schema), *filter(None, [source_column])]
    require_distinct(names)
    types = stacked_types(schemas, allow_missing, as_text, required)
    number = hidden_name()
    # Tables share a column of the order where their keys have the same rank, type and direction.
    slots: dict[tuple[int, str, bool], str] = {}
    parts: list[Rows] = []
    for (label, table), (_, schema) in zip(tables, schemas, strict=True):
        if not schema:
            continue
        values = {name: ref(name) for name in schema} | {number: str(len(parts))}
        values |= {source_column: literal(label)} if source_column else {}
        for rank, key in enumerate(table.order):
            slot = (rank, table.frame.schema[key.name].dataType.simpleString(), key.descending)
            values[slots.setdefault(slot, hidden_name())] = ref(key.name)
        casts = {name: kind for name, kind in types.items() if name in schema and kind not in ("list", "other")}
        parts.append(replace(cast_columns(table, casts), order=()).project(values))
    if not parts:
        return tables[0][1]
    order = [Key(number), *(Key(name, descending) for (_, _, descending), name in sorted(slots.items()))]
    return replace(concatenated(parts), order=order).select(*names)
