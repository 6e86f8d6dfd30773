"""The value on an HTTPResponse edge."""

from __future__ import annotations

import polars as pl


class Server:
    """What the endpoints on one port share."""

    def __init__(self, host: str, port: int) -> None:
        self.host = host
        self.port = port
        self.routes: dict[str, Endpoint] = {}
        self.api_key: str | None = None
        self.json_errors = False


class Endpoint:
    def __init__(self, server: Server, rows: pl.DataFrame, page_size: int) -> None:
        self.server = server
        self.rows = rows
        self.page_size = page_size
