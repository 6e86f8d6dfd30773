from __future__ import annotations

from typing import Any

from support.service import Endpoint


def error_handler(value: Any) -> Any:
    """Anything but an endpoint passes through: a failed step already stops the run with one message."""
    if isinstance(value, Endpoint):
        value.server.json_errors = True
    return value
