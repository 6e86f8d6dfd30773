"""Moves rows between the executors and PostgreSQL, by JDBC. The driver's transaction only sends statements."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

import psycopg

from spark.cells import Cells
from spark.checks import Check, require
from spark.jdbc import jdbc_options, server_complaint, side_connection
from spark.postgres_pending import as_the_run_sees_it
from spark.postgres_staging import stage_rows
from spark.run import QUERY_ERRORS
from spark.session import session
from spark.sql import ref
from spark.stored_numbers import numeric_sizes
from spark.stored_rows import computed_once
from spark.table import Key, Rows, hidden_name
from support.casts import conversion_of
from support.checks import complaint
from support.database import SQL_TOKEN, identifier
from support.postgres_catalog import POSTGRES_SESSION, TABLE_COLUMNS, kind_of_oid
from support.postgres_rows import MOMENT_FORMATS, failed_query
from support.run import RUN, STEP
from support.stored_numbers import type_holding

# It must see the rows that executors commit after it has begun.
RUN_TRANSACTION = "SET TRANSACTION ISOLATION LEVEL READ COMMITTED"
# A `real` goes through its text, or 0.1 would become 0.10000000149.
SENT_AS = {"int": "{0}::int8", "float": "nullif({0}::text::float8, 'NaN')", "bool": "{0}"}
# A type's own output, as COPY has it. A cast to text would trim a `character`, for one.
SENT_AS_TEXT = "CASE num_nulls({0}) WHEN 0 THEN format('%s', {0}) END"
MOMENT_TYPES = {1082: "DATE", 1114: "TIMESTAMP_NTZ", 1184: "TIMESTAMP"}
# A task that is run again reads the same snapshot in the same order. It must not wait for the run's own locks for ever.
READING_SESSION = (
    "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY; SET TRANSACTION SNAPSHOT '{}';"
    " SET LOCAL max_parallel_workers_per_gather = 0; SET LOCAL lock_timeout = '60s'; "
)
ROWS_PER_FETCH = 10_000


def server_trials() -> list[tuple[str, str, str]]:
    return RUN.resource("trials", id(STEP.get()), list)


def try_on_server(connection: psycopg.Connection[Any], value: Cells, differs: str, problem: str) -> None:
    """This waits until the values are in their staging table."""
    server_trials().append((value.subject, differs, problem))


def send_rows(store: Any, table: str, rows: Rows) -> None:
    staging, trials = stage_rows(store, rows), server_trials()
    RUN.resources["last staging", store.address] = staging
    while trials:
        name, differs, problem = trials.pop(0)
        texts = f"(SELECT place, {staging.column(name)} AS v FROM {staging.table}) AS staged"
        if found := store.execute(f"SELECT v FROM {texts} WHERE {differs} ORDER BY place LIMIT 1").fetchone():
            raise complaint(name, found[0], problem)
    # A cast to varchar(3) would cut a longer text, where storing a varchar in it fails as COPY does.
    types = {
        name: (identifier(base) if modifier >= 0 else spelling) + "[]" * is_array
        for name, _, _, base, modifier, spelling, is_array in store.about(table, TABLE_COLUMNS)
    }
    values = ", ".join(f"{staging.column(name)}::{types[name]}" for name in staging.names)
    listed = ", ".join(map(identifier, staging.names))
    store.insert_selected(table, listed, f"SELECT {values} FROM {staging.rows} ORDER BY place")


def query_rows(store: Any, query: str, kinds: Mapping[str, str]) -> Rows:
    """In the query's order. Whole numbers, floats and booleans have their types, and all else is text."""
    options, side = jdbc_options(store), side_connection(store)
    side.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
    ((snapshot,),) = side.execute("SELECT pg_export_snapshot()").fetchall()
    names = [f"c{index}" for index in range(len(kinds))]
    sent = [f"{SENT_AS.get(kind, SENT_AS_TEXT).format(name)} AS {name}" for name, kind in zip(names, kinds.values())]
    source = f"(SELECT {', '.join(sent)} FROM {as_the_run_sees_it(store, side, query)} AS q({', '.join(names)})) AS q"
    options |= {
        # To JDBC, a single question mark is a parameter.
        "dbtable": re.sub(f"(?s){SQL_TOKEN.pattern}|[?]", lambda found: "??" if found[0] == "?" else found[0], source),
        "sessionInitStatement": READING_SESSION.format(snapshot) + POSTGRES_SESSION,
        "fetchsize": str(ROWS_PER_FETCH),
    }
    place = hidden_name()
    frame = session().read.format("jdbc").options(**options).load().toDF(*kinds)
    # One task reads, and the rest of the plan is spread over all.
    numbered = frame.selectExpr("*", f"monotonically_increasing_id() AS {ref(place)}").repartition(place)
    return computed_once(Rows(numbered, [Key(place)]))


def receive_rows(store: Any, query: str, oids: Mapping[str, int]) -> Rows:
    """Of a query in brackets, whose columns have these types. It is run now, and once."""
    kinds = {name: kind_of_oid(oid) for name, oid in oids.items()}
    numerics = [name for name, kind in kinds.items() if kind == "decimal"]
    try:
        rows = query_rows(store, query, kinds)
        sizes = rows.ask(*map(numeric_sizes, numerics))
    except QUERY_ERRORS as error:
        if said := server_complaint(error):
            raise failed_query(said) from None
        raise
    values, checks = {}, []
    for name, size in zip(numerics, sizes):
        if (kind := type_holding(*size)) != "str":
            values[name] = f"CAST(nullif({ref(name)}, 'NaN') AS {kind.replace('(', '(38, ')})"
    for name, oid in oids.items():
        if oid in MOMENT_TYPES:
            values[name] = f"try_cast(if({ref(name)} LIKE '% BC', NULL, {ref(name)}) AS {MOMENT_TYPES[oid]})"
            problem = conversion_of(kinds[name], MOMENT_FORMATS.get(oid)).problem
            checks.append(Check(f"{ref(name)} IS NOT NULL AND {values[name]} IS NULL", ref(name), name, problem))
    return require(rows, *checks, counts_from=2).set(values)
