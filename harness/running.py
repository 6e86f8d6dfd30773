"""Runs one program on the case in the current folder."""

from __future__ import annotations

import os
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any

from contents import contents_of, outputs_of
from earlier_runs import play_earlier_runs
from handover import handover_of
from offline import WentOut
from programs import load
from tracing import variables_of
from watcher import Watcher

MOST_PRINTED_BYTES = 2**24


def files_in_folder() -> dict[str, tuple[int, int]]:
    found = {
        Path(folder, name).as_posix(): os.stat(Path(folder, name))
        for folder, _, names in os.walk(".")
        for name in names
    }
    return {name: (stat.st_mtime_ns, stat.st_size) for name, stat in sorted(found.items())}


def run_app(job: dict[str, Any], watcher: Watcher) -> int:
    try:
        if "script" in job:
            # Scripts count on `__file__`, and on `exit`, which Python has only with its site module.
            scope = {"__name__": "__main__", "__file__": str(Path("script.py").resolve()), "exit": sys.exit}
            exec(job["script"], scope)  # noqa: S102 - running it is the job, and this is the sandbox
            return 0
        app = load(job["statements"])
        watcher.attach(app)
        return int(app.main())
    except SystemExit as stop:
        if "script" in job and not stop.code:
            return 0
        print(f"Error: the program exited before its end ({stop.code}).", file=sys.stderr)
    except Exception:  # noqa: BLE001 - only an own node's code can fail outside a step
        print("Error:", traceback.format_exc(0).strip().splitlines()[-1], file=sys.stderr)
    return 1


def fresh_streams() -> dict[str, Path]:
    sys.stdout.flush()
    sys.stderr.flush()
    streams = {"stdout": Path("../stdout.csv").absolute(), "stderr": Path("../stderr").absolute()}
    for descriptor, path in enumerate(streams.values(), 1):
        path.unlink(missing_ok=True)  # truncating would start a flush to disk
        with path.open("wb") as stream:
            os.dup2(stream.fileno(), descriptor)
    return streams


def run(job: dict[str, Any], watcher: Watcher | None = None) -> dict[str, Any]:
    streams, left = fresh_streams(), set[str]()
    watcher = watcher or Watcher(job)
    if job.get("isOffline"):
        watcher.offline.start()
    if job.get("earlier"):
        left = play_earlier_runs(watcher, run_app, files_in_folder)
        fresh_streams()
    os.environ.update(job["env"])
    before = files_in_folder()
    with variables_of(job.get("variablesOf")) as variables, suppress(WentOut):
        exit_code = run_app(job, watcher)
    if watcher.offline.was_tried:  # even if the node caught it
        raise WentOut
    sys.stdout.flush()
    sys.stderr.flush()
    printed = {name: path.read_bytes()[-MOST_PRINTED_BYTES:].decode(errors="replace") for name, path in streams.items()}

    os.chdir(job["folder"])
    after = files_in_folder()
    written = [name for name in after if after[name] != before.get(name) or name in left]
    return {
        "exitCode": exit_code,
        **printed,
        "steps": watcher.steps,
        "entered": list(watcher.tries),
        "branches": watcher.branches,
        "observed": watcher.observed,
        "recording": watcher.recording.text() if watcher.recording and job.get("live") else "",
        "variables": variables,
        "replies": watcher.replies,
        "files": list(after),
        # Before the outputs are read, which drops a server's database.
        **({"handover": handover_of(written, watcher.databases, job, watcher.app)} if job.get("handsOver") else {}),
        "outputs": outputs_of(written, [name for name in job["examined"] if name in after], streams["stdout"], watcher),
        "expected": [pair for name, place in job["expected"] for pair in contents_of(name, Path(place), job)],
    }
