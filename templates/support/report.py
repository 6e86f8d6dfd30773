"""What a run says of itself: a few lines on stderr, and the same as JSON. No engine's library is needed here."""

from __future__ import annotations

import json
import os
import re
import sys
import threading
import time
from collections.abc import Callable
from typing import Any

from support.errors import PipelineError, counted, note, shown

COUNTS = ("rows", "inserted", "updated", "unchanged", "quarantined", "warned")
STREAM = "/dev/(std|fd/)"
OUTCOMES = {"nothing": "Nothing was written.", "some": "Some outputs may have been written.", "all": "All was written."}


class Report:
    def __init__(self, hidden: Callable[[str], str]) -> None:
        self.hidden, self.started, self.ended = hidden, time.monotonic(), threading.Event()
        self.path, self.written, self.doing = "", "nothing", "starting"

    def begin(self, name: str) -> None:
        """Until the run ends the file says that it has not, so a killed run never leaves the last one's success."""
        path = os.environ.get("PLANGATE_REPORT")
        self.path = os.path.abspath(path) if path else ""
        if not re.match(STREAM, self.path):
            self.save({"ok": False, "pipeline": name, "error": {"step": None, "message": "the run has not ended."}})
        if sys.stderr.isatty():
            threading.Thread(target=self.show_progress, args=[name], daemon=True).start()

    def show_progress(self, name: str) -> None:
        while not self.ended.wait(1):
            line = f"{name}: {self.doing}, {time.monotonic() - self.started:.0f} s"
            print(f"\x1b[K{line[:79]}", end="\r", file=sys.stderr, flush=True)

    def save(self, report: dict[str, Any]) -> None:
        try:
            if path := self.path:
                with open(path, "a" if re.match(STREAM, path) else "w", encoding="utf-8") as file:
                    print(json.dumps(report), file=file)
        except OSError as error:
            self.path = ""
            raise PipelineError(f"the report {shown(path)} cannot be written: {error.strerror}.") from None

    def entries(self, steps: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """The turns of a loop are added up. A count that one of them lacks is left out."""
        turns: dict[str, list[dict[str, Any]]] = {}
        for one in steps:
            if one.get("action") != "wrote" or self.written == "all":
                turns.setdefault(one["step"], []).append(one)
        entries = []
        for same in turns.values():
            entry = {key: self.hidden(str(value)) for key, value in same[0].items() if key not in COUNTS}
            if others := len({one.get("place") for one in same}) - 1:
                entry["place"] += f" and {others:,} more"
            entries.append(
                entry | {key: sum(one[key] for one in same) for key in COUNTS if all(key in one for one in same)}
            )
        return entries

    def end(self, name: str, steps: list[dict[str, Any]], failure: PipelineError | None) -> None:
        self.ended.set()
        seconds, entries, error = round(time.monotonic() - self.started, 3), self.entries(steps), None
        if failure:
            step = re.match(r" in step ['\"](.*?)['\"]", failure.place)
            error = {"step": step and step[1], "message": self.hidden(str(failure))}
            stop = "" if str(failure).endswith((".", "?", "!")) else "."
            note(self.hidden(f"Error{failure.place}: {failure}{stop} {OUTCOMES[self.written]}"))
        else:
            note("\n".join([*map(described, entries), f"{name} finished in {seconds:.1f} s."]))
        report = {"ok": not failure, "pipeline": name, "seconds": seconds, "written": self.written}
        try:
            self.save(report | {"steps": entries, "error": error})
        except PipelineError as late:
            note(f"Warning: {late}")


def described(entry: dict[str, Any]) -> str:
    parts = [counted(entry["rows"], "row")] if "rows" in entry else []
    parts += [f"{entry[key]:,} {key}" for key in COUNTS[1:] if key in entry]
    parts += [f"starting from {entry['bound']}"] if "bound" in entry else []
    subject = f"{entry['action'].title()} {entry['place']}" if "action" in entry else f"Checked {entry['step']}"
    return re.sub(r"[\0-\x1f\x7f-\x9f]", " ", f"{subject}{': ' * bool(parts)}{', '.join(parts)}.")
