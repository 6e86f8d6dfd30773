"""Lets the executors query what the run has written, though only the driver's transaction can see it yet.

A table that was written is shadowed by a query over its staging table and its old rows. That knows no default, trigger
or view, so the server compares the two answers, and a query whose answers differ is refused.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import psycopg

from spark.postgres_staging import StagingTable
from support.database import SQL_TOKEN, identifier
from support.errors import PipelineError
from support.postgres_catalog import TABLE_COLUMNS
from support.run import RUN, STEP

UNSEEN_WRITE = (
    "on Spark, this query cannot see what the run has just written, which the executors rebuild from the rows that they"
    " sent. A default, a trigger, a view, a new column or now() stands in the way. Query the table in a plan of its own."
)


def pending_tables(store: Any) -> list[tuple[str, str]]:
    """Each write's table, and a query for what that then holds."""
    return RUN.resource("pending tables", store.address, list)


def note_pending(store: Any, table: str, staging: StagingTable, key: Sequence[str], *, keeps_rows: bool) -> None:
    pending, types = pending_tables(store), dict(row[:2] for row in store.about(table, TABLE_COLUMNS))
    old = f"{dict(pending).get(table, store.quoted(table))} AS old"
    new = {name: f"staged.{staging.column(name)}::{types[name]}" for name in staging.names}
    same_key = " AND ".join(f"old.{identifier(name)} = {new[name]}" for name in key) if keeps_rows else ""
    others = {name: f"old.{identifier(name)}" if same_key else f"NULL::{types[name]}" for name in types}
    listed = ", ".join(f"{value} AS {identifier(name)}" for name, value in (others | new).items())
    query = (
        f"(SELECT {listed} FROM {staging.rows}{same_key and f' LEFT JOIN {old} ON {same_key}'} ORDER BY staged.place)"
    )
    if keeps_rows:
        untouched = same_key and f" WHERE NOT EXISTS (SELECT FROM {staging.table} AS staged WHERE {same_key})"
        query = f"(SELECT * FROM {old}{untouched} UNION ALL {query})"
    pending.append((table, query))
    STEP.get().undo.append(pending.pop)


def without_schema(query: str, table: str) -> str:
    """Only a bare name can be shadowed."""
    schema, _, name = map(re.escape, table.partition("."))
    qualified = rf"""(?<![\w."])(?:"{schema}"|{schema})\.(?="{name}"|{name}\b)"""
    pattern = f"(?si){qualified}|{SQL_TOKEN.pattern}"
    return re.sub(pattern, lambda found: "" if found[0].endswith(".") and found[0][:2] != "--" else found[0], query)


def as_the_run_sees_it(store: Any, side: psycopg.Connection[Any], query: str) -> str:
    """A query that gives the executors, which see what `side` does, the answer that the run's transaction gets."""
    if not (pending := dict(pending_tables(store))):
        return query
    shadowed, shadows = query, {}
    for table, rows in pending.items():
        shadowed = without_schema(shadowed, table if "." in table else f"public.{table}")
        shadows[identifier(table.split(".", 1)[-1])] = rows
    listed = ", ".join(f"{name} AS {rows}" for name, rows in shadows.items())
    shadowed = f"(WITH {listed} SELECT * FROM {shadowed} AS q)"
    digest = "SELECT count(*), sum(hashtextextended(ROW(q.*)::text, 0)) FROM {} AS q"
    with store.only_reading():
        wanted = store.execute(digest.format(query)).fetchall()
    # The run's own transaction may hold a lock that keeps all readers out.
    with suppress(psycopg.Error), side.transaction(force_rollback=True):
        side.execute("SET LOCAL lock_timeout = '2s'")
        if side.execute(digest.format(shadowed).encode()).fetchall() == wanted:
            return shadowed
    raise PipelineError(UNSEEN_WRITE)
