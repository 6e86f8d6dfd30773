from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from support.web import FoundUrl, host_of, outside, request_text


def fetch_page(
    *,
    url: str,
    headers: dict[str, Any] | None = None,
    hosts: Sequence[str] = (),
    timeout_seconds: float = 30,
    max_bytes: int = 20_000_000,
) -> str:
    named = [host.lower() for host in hosts] + ([] if isinstance(url, FoundUrl) else [host_of(url)])
    return outside({"fetch": url}, lambda: request_text(url, named, headers or {}, timeout_seconds, max_bytes))
