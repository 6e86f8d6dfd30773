"""The one time at which a run started."""

from __future__ import annotations

from support.clock import start_time


def run_start() -> str:
    return f"TIMESTAMP '{start_time().isoformat()}'"
