"""How the executors reach the PostgreSQL server that the driver has a transaction on."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import Any
from urllib.parse import quote

import psycopg

from spark.session import session
from support.errors import PipelineError
from support.postgres_catalog import POSTGRES_SESSION
from support.run import RUN

# What libpq and the JDBC driver call by the same name.
SHARED_SETTINGS = ("options", "sslmode", "sslcert", "sslkey", "sslrootcert", "sslpassword")


def jdbc_host(connection: psycopg.Connection[Any]) -> str:
    """A server on a socket is on this machine, where a local Spark can reach it if it has a port too."""
    host = connection.info.host
    if not host.startswith(("/", "@")):
        return f"[{host}]" if ":" in host else host
    ((addresses,),) = connection.execute("SHOW listen_addresses").fetchall()
    is_local = RUN.gate or re.fullmatch(r"local(\[.*\])?", session().conf.get("spark.master", None) or "")
    if is_local and {"*", "0.0.0.0", "localhost", "127.0.0.1"} & set(re.split(r"[,\s]+", addresses)):
        return "127.0.0.1"
    raise PipelineError(
        "Spark reaches PostgreSQL by JDBC, which cannot use a Unix socket. Give the URL a host and port."
    )


def jdbc_options(store: Any) -> dict[str, str]:
    """The password stays out of the URL. As an option of that name, Spark hides it in its plans and logs."""
    info = store.connection.info
    given = psycopg.conninfo.conninfo_to_dict(store.address) | info.get_parameters()
    return {
        "driver": "org.postgresql.Driver",
        "url": f"jdbc:postgresql://{jdbc_host(store.connection)}:{info.port}/{quote(info.dbname, safe='')}",
        "user": info.user,
        **({"password": info.password} if info.password else {}),
        **{name: str(given[name]) for name in SHARED_SETTINGS if given.get(name)},
    }


def side_connection(store: Any) -> psycopg.Connection[Any]:
    """Sees what the executors see, which is nothing that the run's transaction has done."""
    settings: dict[str, Any] = {"connect_timeout": 20, **psycopg.conninfo.conninfo_to_dict(store.address)}
    connection = psycopg.connect(autocommit=True, **settings)
    RUN.cleanup.callback(connection.close)
    connection.execute(POSTGRES_SESSION)
    return connection


def server_complaint(error: BaseException) -> str | None:
    """What PostgreSQL said, out of Spark's account of a failed task."""
    if "ClassNotFoundException: org.postgresql" in str(error):
        raise PipelineError("Spark has no JDBC driver for PostgreSQL. The top of app.py names the package.") from None
    if "[FAILED_JDBC.CONNECTION]" in str(error):
        raise PipelineError("Spark could not connect to PostgreSQL by JDBC. Check the URL's host, port and password.")
    said = re.findall(r"PSQLException: (?:ERROR: |FATAL: )?(.+)", str(error))
    return str(said[-1]).rstrip(".") if said else None


def quietly(connection: psycopg.Connection[Any], statement: str) -> None:
    with suppress(psycopg.Error):
        connection.execute(statement.encode())
