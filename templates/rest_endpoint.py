from __future__ import annotations

from support.database import Database
from support.errors import PipelineError, shown
from support.run import RUN, fetch
from support.service import Endpoint, Server
from support.writing import without_infinity


def rest_endpoint(
    database: Database, *, route: str, port: int, host: str = "127.0.0.1", page_size: int = 1000
) -> Endpoint:
    """Serves the table as it is at this step, so that the pages of one reading always fit together."""
    if database.table is None:
        raise PipelineError("there is no table to serve. Give the step before this one a `table_name`.")
    server = RUN.resource("server", port, lambda: Server(host, port))
    route = "/" + route.lstrip("/")
    if route in server.routes or host != server.host:
        raise PipelineError(f"port {port} already has the route {shown(route)}, or another host.")
    rows = database.store.query(f"SELECT * FROM {database.store.quoted(database.table)}", {})
    server.routes[route] = Endpoint(server, fetch(without_infinity(rows)), page_size)
    return server.routes[route]
