"""Tables in which rows wait between the executors, which commit them, and the run's transaction, which stores them."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import Any, NamedTuple

from spark.cell_text import has_infinity, text_of
from spark.checks import Check, require
from spark.columns import kind_of
from spark.jdbc import jdbc_options, quietly, server_complaint, side_connection
from spark.run import QUERY_ERRORS
from spark.sql import ref
from spark.stored_rows import height_of
from spark.table import Rows
from support.cell_text import NO_INFINITY
from support.database import identifier
from support.errors import PipelineError
from support.run import RUN

STAGING_SCHEMA = """SELECT oid::regnamespace::text FROM pg_namespace
WHERE has_schema_privilege(oid, 'CREATE') AND has_schema_privilege(oid, 'USAGE') AND nspname !~ '^(pg_|information_schema$)'
ORDER BY nspname = current_schema() DESC NULLS LAST, 1 LIMIT 1"""
# A run holds a lock on the name of each of its own, until it ends or is killed.
ABANDONED_STAGING = """SELECT oid::regclass::text FROM pg_class
WHERE CASE WHEN relname ~ '^plangate_staging_[0-9a-f]{16}$' AND relkind = 'r' AND pg_get_userbyid(relowner) = current_user
    THEN pg_try_advisory_xact_lock(hashtextextended(relname, 0)) END"""
STAGING_READERS = """SELECT DISTINCT CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END
FROM pg_class, aclexplode(relacl) WHERE oid = %s::regclass AND grantee <> relowner"""
ROWS_PER_BATCH = 10_000


class StagingTable(NamedTuple):
    """Has each column of the rows as text, under its number, and their `place`."""

    table: str
    names: Sequence[str]

    @property
    def rows(self) -> str:
        """A task that was run again has committed its rows twice. Each counts once, and all come from one attempt."""
        return f"(SELECT DISTINCT ON (place) * FROM {self.table} ORDER BY place, attempt) AS staged"

    def column(self, name: str) -> str:
        return f"c{self.names.index(name)}"


def staging_connection(store: Any) -> Any:
    side = side_connection(store)
    side.execute("SET lock_timeout = '5s'")
    for (table,) in side.execute(ABANDONED_STAGING).fetchall():
        quietly(side, f"DROP TABLE {table}")
    return side


def new_staging(store: Any, names: Sequence[str]) -> StagingTable:
    side = RUN.resource("staging", store.address, lambda: staging_connection(store))
    if not (schema := side.execute(STAGING_SCHEMA).fetchone()):
        raise PipelineError("on Spark, rows wait in a table of their own, and this role may create one in no schema.")
    name = f"plangate_staging_{os.urandom(8).hex()}"
    table = f"{schema[0]}.{identifier(name)}"

    def drop() -> None:
        store.connection.close()  # it has committed or failed by now, and may hold a lock on the table
        quietly(side, f"DROP TABLE {table}")

    RUN.cleanup.callback(drop)
    side.execute("SELECT pg_advisory_lock(hashtextextended(%s, 0))", [name])
    texts = "".join(f", c{index} text" for index in range(len(names)))
    side.execute(f"CREATE UNLOGGED TABLE {table} (attempt bigint DEFAULT txid_current(), place bigint{texts})".encode())
    # Default privileges would show the rows to roles that may not read their target.
    for (role,) in side.execute(STAGING_READERS, [table]).fetchall():
        side.execute(f"REVOKE ALL ON {table} FROM {role}".encode())
    return StagingTable(table, names)


def stage_rows(store: Any, rows: Rows) -> StagingTable:
    schema, options = rows.schema, jdbc_options(store)
    lists = [name for name, dtype in schema.items() if kind_of(dtype) == "list"]
    rows = require(rows, *(Check(has_infinity(ref(name)), ref(name), name, NO_INFINITY) for name in lists))
    staging, height = new_staging(store, list(schema)), height_of(rows)
    texts = [f"{text_of(ref(name), dtype)} AS {staging.column(name)}" for name, dtype in schema.items()]
    frame = rows.ordered().selectExpr("monotonically_increasing_id() AS place", *texts)
    options |= {"dbtable": staging.table, "batchsize": str(ROWS_PER_BATCH), "reWriteBatchedInserts": "true"}
    try:
        # The driver would otherwise put a failed batch, values and all, into the executor's log.
        frame.write.format("jdbc").options(**options, logServerErrorDetail="false").mode("append").save()
    except QUERY_ERRORS as error:
        if said := server_complaint(error):
            raise PipelineError(f"the executors could not send the rows to PostgreSQL: {said}.") from None
        raise
    (arrived,) = store.execute(f"SELECT count(DISTINCT place) FROM {staging.table}").fetchone()
    if arrived != height:
        raise PipelineError(
            f"{arrived:,} of {height:,} rows reached PostgreSQL. Their source may have changed meanwhile."
        )
    return staging
