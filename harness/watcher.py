"""Looks on while app.py runs a case, and stands in for what is outside. Rare needs are imported when they arise."""

from __future__ import annotations

import contextlib
from collections import Counter
from pathlib import Path
from typing import Any

import polars as pl

from connectors import connector
from inspection import columns_of
from offline import Offline
from recording import Recording
from support.columns import kind_of
from support.run import fetch
from tables import text_rows, texts_of


def is_on_spark(table: object) -> bool:
    """Each program has a class `Rows` of its own."""
    return hasattr(table, "ordered") and hasattr(table, "frame")


def collected(table: Any) -> pl.DataFrame:
    if isinstance(table, pl.LazyFrame):
        return table.collect(engine="in-memory")  # it starts sooner, and only looks on
    from spark_cases import polars_frame

    return polars_frame(table.ordered() if is_on_spark(table) else table)


def schema_of(table: Any) -> pl.Schema:
    if isinstance(table, pl.LazyFrame):
        return table.collect_schema()
    from spark_cases import polars_type

    return pl.Schema({name: polars_type(table.frame.schema[name].dataType) for name in table.names})


class Watcher:
    def __init__(self, job: dict[str, Any]) -> None:
        self.job = job
        self.sample_rows = job.get("sampleRows", 0)
        self.replies: list[dict[str, Any] | None] = []
        self.databases: dict[str, Any] = {}
        self.bounds: dict[str, object] = {}
        self.app: Any = None
        self.recording: Recording | None = None
        self.offline = Offline(" ".join(job["servers"].values()))
        self.tries: Counter[str] = Counter()
        self.branches: list[str] = []
        self.steps: list[dict[str, Any]] = []
        self.observed: dict[str, Any] = {}
        self.shown_rows: pl.DataFrame | None = None

    @property
    def shown(self) -> pl.DataFrame | None:
        """The table that the plan printed."""
        return self.shown_rows

    @shown.setter
    def shown(self, table: Any) -> None:
        self.shown_rows = table if isinstance(table, pl.DataFrame) else collected(table)

    def attach(self, app: Any) -> None:
        self.app = app
        saved = Path("recording.json")
        exchanges = saved.read_text(encoding="utf-8-sig") if saved.exists() else "[]"
        self.recording = Recording(exchanges, app, is_live=self.job.get("live", False))
        self.exchange, self.page = self.recording.exchange, self.recording.page
        app.RUN.gate = self

    def spark_session(self) -> Any:
        from spark_cases import new_session

        return new_session(self.job)

    def enter(self, name: str, node: object) -> None:
        """Fails a step as the case's script says. A loop is not a try of its step; each of its turns is."""
        if getattr(node, "__name__", "") == "loop":
            return
        self.tries[name] += 1
        scripted = self.job["failures"].get(name, 0)
        if scripted is True or self.tries[name] <= scripted:
            raise self.app.PipelineError("the case makes this step fail.")

    def requested_bound(self, step: str, bound: object) -> object:
        """A repeat gets the recorded replies again, and filters them by its own bound."""
        if not self.job.get("isRepeat"):
            self.bounds[step] = bound
        return self.bounds.get(step, bound)

    def took(self, name: str, way: str) -> None:
        self.branches.append(f"{name} {way}")

    def database_url(self, name: str) -> str:
        """The case's own database on the fixture server of a connector."""
        if name not in self.databases:
            module, server = connector(name), self.job["servers"][name]
            if hasattr(module, "host_and_port") and (address := module.host_and_port(server)):
                self.offline.allow(*address)
            self.databases[name] = module.FixtureDatabase(server)
        return str(self.databases[name].url)

    def visit(self, ports: dict[int, int]) -> None:
        """Sends the case's requests. `ports` gives the port that stands in for each of the plan's."""
        from http.client import HTTPConnection

        self.offline.served |= {("127.0.0.1", port) for port in ports.values()}
        for request in self.job["requests"]:
            if (port := ports.get(request.get("port", next(iter(ports))))) is None:
                self.replies.append(None)
                continue
            with contextlib.closing(HTTPConnection("127.0.0.1", port)) as connection:
                connection.request(request.get("method", "GET"), request["path"], headers=request.get("headers", {}))
                reply = connection.getresponse()
                self.replies.append({"status": reply.status, "body": reply.read().decode(errors="replace")})

    def served(self) -> list[tuple[int, str, pl.DataFrame]]:
        """The port, route and rows of each endpoint."""
        resources = self.app.RUN.resources if self.app and "serve" in self.job["endings"] else {}
        servers = [server for (kind, _), server in resources.items() if kind == "server"]
        return [(server.port, route, one.rows) for server in servers for route, one in server.routes.items()]

    def prints_text(self) -> bool:
        """Whether the plan printed a result that is more, or other, than one table."""
        results = sum(trace["id"] in self.job["responders"] for trace in self.steps)
        results += sum(action != "serve" for action in self.job["endings"])
        return results > (self.shown is not None)

    def observe(self, key: str, table: pl.LazyFrame) -> None:
        """Answers a question of the compiler's."""
        self.observed[key] = {"columns": columns_of(fetch(table))}

    def watch(self, name: str, result: Any) -> None:
        """Computes a step's table on the side, if it is wanted, so that the run goes exactly as it would unwatched."""
        trace: dict[str, Any] = {"id": name}
        self.steps.append(trace)
        if not isinstance(result, pl.LazyFrame) and not is_on_spark(result):
            return
        columns = [{"name": column, "type": kind_of(dtype)} for column, dtype in schema_of(result).items()]
        is_observed = name in self.job.get("observes", ())
        is_shown = name in self.job.get("shows", ())
        needs_cells = is_observed or is_shown or self.sample_rows
        if self.job.get("skipsCounts") and not needs_cells:
            trace["columns"] = columns
            return
        # If this fails, so will the run, where it needs the table and with its own message.
        with contextlib.suppress(Exception, pl.exceptions.PanicException):
            if is_on_spark(result) and not needs_cells:
                trace |= {"rows": result.frame.count(), "columns": columns}
                return
            frame = collected(result)
            trace |= {"rows": frame.height, "columns": columns}
            if is_observed:
                self.observe(name, frame.lazy())
            if is_shown:
                trace["cells"] = frame.select(texts_of(frame)).rows()
            if self.sample_rows:
                trace["sample"] = text_rows(frame.head(self.sample_rows))
