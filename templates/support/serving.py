"""Serves endpoints with Flask, on Waitress."""

from __future__ import annotations

import hmac
import json
import re
import threading
from typing import Any
from urllib.parse import quote

import flask
import waitress

from support.errors import PipelineError, note
from support.run import RUN, fetch
from support.service import Endpoint, Server
from support.writing import SPELT_OUT, with_plain_cells

LARGEST_PAGE = 10_000


def page_argument(name: str, default: int, least: int, most: int) -> int:
    text = flask.request.args.get(name, str(default))
    if not re.fullmatch(r"[0-9]{1,15}", text) or not least <= int(text) <= most:
        flask.abort(400, f"{name} must be a whole number from {least} to {most}.")
    return int(text)


def page_of(route: str, endpoint: Endpoint) -> flask.Response:
    # A filter that is not understood must not look as if it had been applied.
    if flask.request.args.keys() - {"limit", "offset"}:
        flask.abort(400, "The only parameters are limit and offset.")
    limit = page_argument("limit", endpoint.page_size, 1, LARGEST_PAGE)
    offset = page_argument("offset", 0, 0, 10**14)
    total = endpoint.rows.height
    rows = fetch(with_plain_cells(endpoint.rows.slice(offset, limit).lazy(), SPELT_OUT)).write_json()
    following = f"{quote(route)}?limit={limit}&offset={offset + limit}" if offset + limit < total else None
    return flask.Response(
        f'{{"rows":{rows},"total":{total},"next":{json.dumps(following)}}}', mimetype="application/json"
    )


def json_error(error: Any) -> tuple[flask.Response, int]:
    status = getattr(error, "code", None) or 500
    return flask.jsonify(error=getattr(error, "description", "The server failed."), status=status), status


def web_app(server: Server) -> flask.Flask:
    app = flask.Flask("pipeline", static_folder=None)

    @app.before_request
    def guard() -> None:
        given = flask.request.headers.get("x-api-key", "").encode("latin-1")
        if server.api_key is not None and not hmac.compare_digest(given, server.api_key.encode()):
            flask.abort(401, "The header x-api-key is missing or wrong.")

    for route, endpoint in server.routes.items():
        app.add_url_rule(route, route, lambda route=route, endpoint=endpoint: page_of(route, endpoint))
    if server.json_errors:
        app.register_error_handler(Exception, json_error)
    return app


def listen(server: Server) -> Any:
    host, port = ("127.0.0.1", 0) if RUN.gate else (server.host, server.port)
    try:
        return waitress.create_server(web_app(server), host=host, port=port, max_request_body_size=2**20)
    except (OSError, ValueError) as error:
        raise PipelineError(f"cannot listen on {host}, port {port}: {error}.") from None


def serve(*endpoints: Endpoint) -> None:
    """Publishes the run's writes once the ports are ours, and serves until the process is stopped."""
    listeners = {server: listen(server) for server in dict.fromkeys(endpoint.server for endpoint in endpoints)}
    RUN.publish()
    for server, listener in listeners.items():
        threading.Thread(target=listener.run, daemon=True).start()
        note(f"Serving {', '.join(server.routes)} on http://{server.host}:{server.port}")
    if RUN.gate:
        RUN.gate.visit({server.port: int(listener.effective_port) for server, listener in listeners.items()})
        return
    try:
        threading.Event().wait()
    except KeyboardInterrupt:
        note("Stopped.")
