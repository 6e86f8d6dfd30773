"""Reads the rows from a load's bound on. The source is told the bound, and what it gives is filtered all the same."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any

import polars as pl

from support.checks import Check, require
from support.columns import MOMENTS, NUMERIC, col, cols, kind_of, schema_with
from support.database import AnyTable, AnyType, Database, Store, identifier, rewrite_sql
from support.errors import PipelineError, shown
from support.run import RUN, STEP, fetch, tally
from support.stored_rows import has_zone
from support.watermark import Position, largest_in

Reader = Callable[..., AnyTable]
PERIOD_MONTHS = {"month": 1, "quarter": 3, "year": 12}
STARTS_WITH_DATE = r"^\d{4}-\d\d-\d\d"
ISO_FORMATS = ("%Y-%m-%d %H:%M:%S%.f%#z", "%Y-%m-%d %H:%M:%S%.f", "%Y-%m-%d %H:%M%#z", "%Y-%m-%d %H:%M", "%Y-%m-%d")
NO_TIME = "which is not a time such as 2025-03-04T06:00:00Z. To load by this column, declare its type in `columns`."


def iso_moments(text: pl.Expr) -> pl.Expr:
    """In UTC, whatever the offset of each."""
    plain = pl.when(text.str.contains(STARTS_WITH_DATE)).then(text.str.replace("T", " ", literal=True))
    return pl.coalesce(plain.str.to_datetime(one, time_unit="us", time_zone="UTC", strict=False) for one in ISO_FORMATS)


def period_start(moment: datetime, period: str) -> datetime:
    if period in PERIOD_MONTHS:
        return datetime.min.replace(moment.year, moment.month - (moment.month - 1) % PERIOD_MONTHS[period])
    # The first day of all is a Monday.
    return moment - (moment - datetime.min) % timedelta(**{f"{period}s": 1})


class NewRows:
    """Ties with the bound are read again, since more of them may have come. A blank is no sign of age, so it is new."""

    def __init__(
        self, column: str, bound: Position | None, *, period: str | None = None, groups: Sequence[str] = ()
    ) -> None:
        self.column, self.groups = column, groups
        self.bound = period_start(bound, period) if period and isinstance(bound, datetime) else bound

    def least(self, dtype: AnyType) -> object:
        """The bound in the column's own type, so that a scan can pass over old rows."""
        bound, kind = self.bound, kind_of(dtype)
        if isinstance(bound, int) != (kind in NUMERIC):
            raise PipelineError(f"{shown(self.column)} is of type {kind}, so a load cannot start at {bound}.")
        if not isinstance(bound, datetime):
            return bound
        return bound.date() if kind == "date" else bound.replace(tzinfo=UTC) if has_zone(dtype) else bound

    def of(self, table: AnyTable) -> AnyTable:
        if self.bound is not None:
            tally(bound=str(self.bound))
        return only_new(table, self)


def only_new(table: pl.LazyFrame, rows: NewRows) -> pl.LazyFrame:
    dtype, values = schema_with(table, [rows.column, *rows.groups])[rows.column], col(rows.column)
    if dtype == pl.String:
        text = values.str.strip_chars()
        table = require(table, Check((text != "") & iso_moments(text).is_null(), values, rows.column, NO_TIME))
        dtype, values = pl.Datetime("us", "UTC"), iso_moments(text)
    if rows.bound is None or dtype == pl.Null:
        return table
    new = table.filter(values.is_null() | (values >= rows.least(dtype)))
    if not rows.groups:
        return new
    touched = fetch(new.select(cols(rows.groups)).unique()).lazy()
    return table.join(touched, on=cols(rows.groups), how="semi", nulls_equal=True, maintain_order="left")


def read_new(read: Reader, rows: NewRows) -> Reader:
    return lambda *inputs, **settings: rows.of(read(*inputs, **settings))


def sql_bound(bound: Position, ask: Callable[[int], AnyTable]) -> object:
    """A value that no new row is below as the database compares them, if there is one. `ask` gives so many values."""
    ((name, dtype),), sample = schema_with(ask(0), ()).items(), None
    if kind_of(dtype) in ("blank", "str"):
        found = ask(1)
        dtype, sample = schema_with(found, ())[name], largest_in(found, name)
    if isinstance(bound, int):
        return bound if kind_of(dtype) in NUMERIC else None
    if kind_of(dtype) in MOMENTS:
        return bound.date() if kind_of(dtype) == "date" else bound
    # Text is compared letter by letter, and an offset can put a time on the day before.
    is_ordered = isinstance(sample, str) and re.match(STARTS_WITH_DATE, sample) and bound.year > 1
    return str(bound.date() - timedelta(days=1)) if is_ordered else None


def narrowed(store: Store, query: str, values: dict[str, object], rows: NewRows) -> str:
    """The condition goes round the query, so that it cannot change what the query's own groups and windows see."""
    source = f"FROM (\n{rewrite_sql(query, lambda token: '' if token == ';' else token)}\n) AS source"
    column = identifier(rows.column)

    def ask(count: int) -> AnyTable:
        return store.query(f"SELECT {column} {source} WHERE {column} IS NOT NULL LIMIT {count}", values)

    if rows.bound is None or (least := sql_bound(rows.bound, ask)) is None:
        return query
    values["plangate_since"] = least
    # Empty text is a blank too.
    is_new = f"{column} >= :plangate_since OR {column} IS NULL" + f" OR {column} = ''" * isinstance(least, str)
    in_group = [
        f"({name} IN (SELECT {name} {source} WHERE {is_new}) OR {name} IS NULL)"
        for name in map(identifier, rows.groups)
    ]
    return f"SELECT * {source} WHERE {' AND '.join(in_group) or is_new}"


def query_new(read: Reader, rows: NewRows) -> Reader:
    def ask(database: Database, *others: Database, query: str, **settings: Any) -> AnyTable:
        values = settings["parameters"] = {**settings.get("parameters", {})}
        return rows.of(read(database, *others, query=narrowed(database.store, query, values, rows), **settings))

    return ask


def request_new(read: Reader, rows: NewRows, parameter: str, format: str) -> Reader:
    """Asks from just before the bound, since many an API takes `since` to mean after, and would leave out the ties."""

    def ask(**settings: Any) -> AnyTable:
        bound = RUN.gate.requested_bound(STEP.get().name, rows.bound) if RUN.gate else rows.bound
        if bound is not None:
            since = bound - (bound != 0) if isinstance(bound, int) else (bound - timedelta(seconds=1)).strftime(format)
            settings["query"] = {**settings.get("query", {}), parameter: since}
        return rows.of(read(**settings))

    return ask
