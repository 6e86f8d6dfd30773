from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from support.http_client import http_request, reply_text
from support.web import FoundUrl, host_of, outside


def fetch_page(
    *,
    url: str,
    headers: dict[str, Any] | None = None,
    hosts: Sequence[str] = (),
    timeout_seconds: float = 30,
    max_bytes: int = 20_000_000,
) -> str:
    named = [host.lower() for host in hosts] + ([] if isinstance(url, FoundUrl) else [host_of(url)])
    return outside(
        {"fetch": url}, lambda: reply_text(http_request(url, named, headers or {}, timeout_seconds, max_bytes))
    )
