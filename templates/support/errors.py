"""How a run speaks: one error that stops it, and notes on stderr."""

from __future__ import annotations

import sys


class PipelineError(Exception):
    """A fault in the data or its surroundings. The message is all that the user sees."""

    place = ""
    # For a retry: whether one is of no use, and the seconds that it must wait.
    is_final = False
    pause: float = 0


def note(message: str) -> None:
    # A terminal may have a line of progress to clear.
    print("\x1b[K" * sys.stderr.isatty() + message, file=sys.stderr)


def shown(value: object) -> str:
    """A value as a message names it."""
    if not isinstance(value, str):
        return "blank" if value is None else str(value)
    return repr(value if len(value) <= 80 else value[:80] + "…")


def counted(amount: int, noun: str) -> str:
    return f"{amount:,} {noun}{'' if amount == 1 else 's'}"
