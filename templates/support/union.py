"""Stacks tables by the names of their columns."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import polars as pl

from support.casts import cast_columns
from support.columns import NUMERIC, col, kind_of, places_of, require_distinct
from support.errors import PipelineError, shown


def common_type(dtypes: Sequence[Any]) -> str | None:
    """The type that holds all of these, if there is one."""
    kinds = {kind_of(dtype) for dtype in dtypes} - {"blank"}
    if kinds <= {"int", "decimal"} and "decimal" in kinds:
        return f"decimal({max(map(places_of, dtypes))})"
    if len(kinds) <= 1:
        return kinds.pop() if kinds else "blank"
    if kinds <= set(NUMERIC):
        return "float"
    return "datetime" if kinds == {"date", "datetime"} else None


def stacked_types(
    schemas: Sequence[tuple[str, Mapping[str, Any]]], allow_missing: bool, as_text: bool, required: Collection[str]
) -> dict[str, str]:
    """The type of each column on which the labelled schemas disagree."""
    types: dict[str, str] = {}
    for name in dict.fromkeys(name for _, schema in schemas for name in schema):
        lacking = [label for label, schema in schemas if schema and name not in schema]
        if lacking and (not allow_missing or name in required):
            raise PipelineError(f"{lacking[0]} has no column {shown(name)}. Set `allow_missing` to leave it blank.")
        dtypes = [schema[name] for _, schema in schemas if name in schema]
        if len(set(dtypes)) > 1:
            types[name] = common_type(dtypes) or "str"
            if not (as_text or common_type(dtypes)):
                kinds = " and ".join(sorted({kind_of(dtype) for dtype in dtypes} - {"blank"}))
                raise PipelineError(f"column {shown(name)} has the types {kinds} in different inputs. Cast it first.")
    return types


def stack(
    tables: Sequence[tuple[str, pl.LazyFrame]],
    source_column: str | None,
    allow_missing: bool,
    *,
    as_text: bool = False,
    required: Collection[str] = (),
) -> pl.LazyFrame:
    """With `as_text`, a column whose types disagree becomes text, as it would have been in one file."""
    if len(tables) == 1 and not source_column:
        return tables[0][1]
    schemas = [table.collect_schema() for _, table in tables]
    names = list(dict.fromkeys(name for schema in schemas for name in schema))
    require_distinct([*names, *filter(None, [source_column])])
    labelled = [(label, schema) for (label, _), schema in zip(tables, schemas, strict=True)]
    types = stacked_types(labelled, allow_missing, as_text, required)

    def aligned(label: str, table: pl.LazyFrame, schema: Mapping[str, pl.DataType]) -> pl.LazyFrame:
        casts = {name: kind for name, kind in types.items() if name in schema and kind not in ("list", "other")}
        table = cast_columns(table, casts)
        return table.with_columns(pl.lit(label).alias(source_column)) if source_column else table

    parts = [aligned(label, table, schema) for (label, table), schema in zip(tables, schemas, strict=True) if schema]
    if not parts:
        return tables[0][1]
    return pl.concat(parts, how="diagonal_relaxed").select(col(name) for name in [*names, source_column] if name)
