"""Columns by name, and the plan's names for their types."""

from __future__ import annotations

import difflib
from collections.abc import Collection, Iterable

import polars as pl

from support.errors import PipelineError, shown

NUMERIC = ("int", "float", "decimal")
MOMENTS = ("date", "datetime")
CLOCKS = ("time", "duration")
DTYPES: dict[str, pl.DataType] = {
    "int": pl.Int64(),
    "float": pl.Float64(),
    "str": pl.String(),
    "bool": pl.Boolean(),
    "date": pl.Date(),
    "datetime": pl.Datetime("us"),
    "time": pl.Time(),
    "duration": pl.Duration("us"),
    "decimal": pl.Decimal(38, 0),
    "list": pl.List(pl.String),
    "blank": pl.Null(),
}
KINDS = {dtype.base_type(): kind for kind, dtype in DTYPES.items()}


def kind_of(dtype: pl.DataType) -> str:
    if isinstance(dtype, pl.Duration) and dtype != DTYPES["duration"]:
        return "other"
    return "int" if dtype.is_integer() else KINDS.get(dtype.base_type(), "other")


def places_of(dtype: pl.DataType) -> int:
    return dtype.scale if isinstance(dtype, pl.Decimal) else 0


def col(name: str) -> pl.Expr:
    """Polars would take `*` or `^a$` for a pattern, and a column may be called either."""
    return pl.selectors.by_name(name).as_expr() if name[:1] in "*^" else pl.col(name)


def cols(names: Iterable[str]) -> list[pl.Expr]:
    return [col(name) for name in names]


def infinities(cells: pl.Expr, dtype: object) -> list[pl.Expr]:
    if isinstance(dtype, pl.List):
        return [cells.list.eval(test).list.any() for test in infinities(pl.element(), dtype.inner)]
    if isinstance(dtype, pl.Struct):
        return [test for index, one in enumerate(dtype.fields) for test in infinities(cells.struct[index], one.dtype)]
    return [cells.is_infinite()] if dtype in (pl.Float32, pl.Float64) else []


def missing_column(name: str, present: Collection[str]) -> PipelineError:
    plain = {one.lower(): one for one in present}
    near = difflib.get_close_matches(name.lower(), plain, n=1)
    choices = f"The columns are {', '.join(map(shown, list(present)[:20]))}." if present else ""
    hint = f"Did you mean {shown(plain[near[0]])}?" if near else choices
    return PipelineError(f"there is no column {shown(name)}. {hint}".strip())


def schema_with(table: pl.LazyFrame, wanted: Iterable[str] | None) -> pl.Schema:
    """The table's schema, once it is known to have the wanted columns."""
    schema = table.collect_schema()
    for name in wanted or ():
        if name not in schema:
            raise missing_column(name, schema)
    return schema


def require_distinct(names: Iterable[str], advice: str = "") -> None:
    seen: set[str] = set()
    for name in names:
        if name in seen:
            raise PipelineError(f"two columns would be called {shown(name)}. {advice}".strip())
        seen.add(name)
