from __future__ import annotations

from support.convert import NO_COLUMNS, Columns, as_declared
from support.database import AnyTable, Database
from support.errors import PipelineError
from support.infer import refuse_unclear_commas


def query_engine(
    database: Database,
    *others: Database,
    query: str,
    parameters: dict[str, object] | None = None,
    columns: Columns = NO_COLUMNS,
    sampled: Columns = NO_COLUMNS,
) -> AnyTable:
    """Further inputs are the steps that write the query's other tables."""
    if any(other.store is not database.store for other in others):
        raise PipelineError("a query reads one database, and its inputs are different ones.")
    table = database.store.query(query, parameters or {})
    refuse_unclear_commas([("the query", table)], columns)
    return as_declared(table, {**columns, **sampled})
