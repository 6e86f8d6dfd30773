"""Brings a table from elsewhere, such as Parquet or a repository's own node, into the plan's types."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from datetime import time as time_of_day
from datetime import timedelta
from typing import Any

import polars as pl

from support.cell_text import text_of
from support.checks import Check, require
from support.columns import CLOCKS, DTYPES, col, kind_of
from support.errors import PipelineError
from support.python_values import record_columns
from support.run import RUN, fetch, fits_in_memory, settle


def unwrapped(expr: pl.Expr, dtype: object) -> pl.Expr:
    """At any depth, a map becomes a list of its keys and values, and an Arrow extension the type that it is stored as."""
    if isinstance(dtype, pl.BaseExtension):
        return unwrapped(expr.ext.storage(), dtype.ext_storage())
    if isinstance(dtype, pl.Map):
        return unwrapped(expr.map.entries(), pl.List(pl.Struct({"key": dtype.key, "value": dtype.value})))
    if isinstance(dtype, pl.List | pl.Array) and is_wrapped(dtype.inner):
        items = expr.arr.to_list() if isinstance(dtype, pl.Array) else expr
        return items.list.eval(unwrapped(pl.element(), dtype.inner))
    if isinstance(dtype, pl.Struct) and is_wrapped(dtype):
        fields = (unwrapped(expr.struct[index], one.dtype).alias(one.name) for index, one in enumerate(dtype.fields))
        return pl.when(expr.is_not_null()).then(pl.struct(fields))
    return expr


def is_wrapped(dtype: object) -> bool:
    if isinstance(dtype, pl.Struct):
        return any(is_wrapped(field.dtype) for field in dtype.fields)
    if isinstance(dtype, pl.List | pl.Array):
        return is_wrapped(dtype.inner)
    return isinstance(dtype, pl.BaseExtension | pl.Map)


def carried_durations() -> set[str]:
    """The undeclared durations that came in microseconds, and go back to Parquet so."""
    return RUN.resource("carried durations", "", set)


def plain_column(expr: pl.Expr, name: str, dtype: pl.DataType) -> list[pl.Expr]:
    if isinstance(dtype, pl.Struct):
        fields = ((expr.struct[index], f"{name}.{field.name}", field.dtype) for index, field in enumerate(dtype.fields))
        return [column for inner, path, kind in fields for column in plain_column(inner, path, kind)]  # type: ignore[arg-type]
    if dtype.is_integer():
        expr = expr.cast(pl.Int64)
    elif dtype.is_float():
        # Through text, or 0.1 in 32 bits would become 0.10000000149.
        expr = (expr if dtype == pl.Float64 else expr.cast(pl.String).cast(pl.Float64)).fill_nan(None)
    elif isinstance(dtype, pl.Decimal):
        expr = expr.cast(pl.Decimal(38, dtype.scale))
    elif isinstance(dtype, pl.Datetime):
        expr = (expr.dt.convert_time_zone("UTC") if dtype.time_zone else expr).dt.cast_time_unit("us")
    elif isinstance(dtype, pl.Array):
        expr = expr.arr.to_list()
    elif isinstance(dtype, pl.Time):
        expr = expr.dt.to_string("%H:%M:%S%.f")
    elif kind_of(dtype) == "duration":
        # In another unit it is none of the plan's durations, and is carried along as any foreign type is.
        expr = expr.dt.cast_time_unit("ns")
        carried_durations().add(name)
    elif isinstance(dtype, pl.Categorical | pl.Enum):
        expr = expr.cast(pl.String)
    return [expr.alias(name)]


def in_microseconds(dtype: Any) -> Any:
    if isinstance(dtype, pl.Struct):
        return pl.Struct({field.name: in_microseconds(field.dtype) for field in dtype.fields})
    if isinstance(dtype, pl.List):
        return pl.List(in_microseconds(dtype.inner))
    return pl.Datetime("us", dtype.time_zone) if isinstance(dtype, pl.Datetime) and dtype.time_unit == "ns" else dtype


def changes_in(duration: pl.Expr, dtype: pl.DataType, unit: Any) -> pl.Expr:
    return duration.dt.cast_time_unit(unit).cast(dtype).ne_missing(duration)


def in_plan_types(table: pl.LazyFrame, timed: Collection[str] = ()) -> pl.LazyFrame:
    """Only the `timed` columns become the plan's times and durations. Any other time of day is text."""
    wrapped = {name: dtype for name, dtype in table.collect_schema().items() if is_wrapped(dtype)}
    table = table.with_columns(unwrapped(col(name), dtype).alias(name) for name, dtype in wrapped.items())
    schema, checks = table.collect_schema(), []
    clocks = {name for name, dtype in schema.items() if name in timed and dtype in (pl.Time, pl.Duration)}
    for name, dtype in schema.items():
        cells = col(name)
        if name in clocks:
            is_lost = cells.cast(pl.Int64) % 1000 != 0 if dtype == pl.Time else changes_in(cells, dtype, "us")
            checks.append(Check(is_lost, text_of(cells, dtype), name, "which cannot be held in microseconds."))
        elif kind_of(dtype) == "duration":
            checks.append(Check(changes_in(cells, dtype, "ns"), cells, name, "which must be declared a duration."))
        if kind_of(dtype) == "int" and dtype in (pl.UInt64, pl.Int128):
            checks.append(
                Check(
                    cells.cast(pl.Int64, strict=False).ne_missing(cells), cells, name, "which overflows a whole number."
                )
            )
        if (coarse := in_microseconds(dtype)) != dtype:
            problem = "which is finer than the microseconds that a datetime holds."
            checks.append(Check(cells.cast(coarse).cast(dtype).ne_missing(cells), text_of(cells, dtype), name, problem))
    kept = {name: [col(name).cast(DTYPES["time" if schema[name] == pl.Time else "duration"])] for name in clocks}
    return require(table, *checks).select(
        one for name, dtype in schema.items() for one in kept.get(name) or plain_column(col(name), name, dtype)
    )


def from_code(result: pl.LazyFrame, inputs: Iterable[object], adds_times: bool = False) -> pl.LazyFrame:
    """Code that is given times or durations, or says that it adds some, gives them back as such."""
    given = (dtype for one in inputs if isinstance(one, pl.LazyFrame) for dtype in one.collect_schema().dtypes())
    is_timed = adds_times or any(kind_of(dtype) in CLOCKS for dtype in given)
    return in_plan_types(result, result.collect_schema().names() if is_timed else ())


def own_table(node: Callable[..., object], *, adds_times: bool = False) -> Callable[..., pl.LazyFrame]:
    """Computes an own node's table at once, so that an error in it is put down to its step."""

    def run(*inputs: object, **parameters: object) -> pl.LazyFrame:
        # What comes before the node still streams, which adds floats up the same way every time.
        result = node(*(settle(one) if isinstance(one, pl.LazyFrame) else one for one in inputs), **parameters)
        if not isinstance(result, pl.LazyFrame | pl.DataFrame):
            raise PipelineError(f"{node.__name__} must return a Polars table, and returned {type(result).__name__}.")
        if isinstance(result, pl.LazyFrame) and fits_in_memory():
            result = result.collect(engine="in-memory")  # streaming would shuffle the rows of a join
        return settle(from_code(result.lazy(), inputs, adds_times))

    return run


def as_clock(column: pl.Series, values: list[object]) -> pl.Series:
    is_clock = set(map(type, values)) - {type(None)} in ({time_of_day}, {timedelta})
    return pl.Series(column.name, values) if is_clock else column


def through_rows(
    table: pl.LazyFrame, function: Callable[[list[dict[str, object]]], list[dict[str, object]]]
) -> pl.DataFrame:
    """Lets a plain function from rows to rows be a node."""
    frame = fetch(table)
    rows = function(frame.to_dicts())
    if not rows:
        return frame.clear()
    columns = record_columns(rows)
    if any(kind_of(dtype) in CLOCKS for dtype in frame.dtypes):
        columns = [as_clock(column, [row.get(column.name) for row in rows]) for column in columns]
    return pl.DataFrame(columns)
