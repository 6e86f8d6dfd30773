"""What the worker's children do."""

from __future__ import annotations

import json
import os
import sys
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any

from connectors import connector
from contents import contents_of, outputs_of
from inspection import inspect
from offline import WentOut
from programs import load
from recording import NotRecorded
from support.errors import PipelineError
from support.run import RUN, Run
from tracing import test_function, variables_of
from watcher import Watcher

MOST_PRINTED_BYTES = 2**24

# Nearly every case reads one of these, so they are imported before the worker forks.
connector("csv")
connector("json")


def files_in_folder() -> dict[str, tuple[int, int]]:
    found = {
        Path(folder, name).as_posix(): os.stat(Path(folder, name))
        for folder, _, names in os.walk(".")
        for name in names
    }
    return {name: (stat.st_mtime_ns, stat.st_size) for name, stat in sorted(found.items())}


def build_databases(job: dict[str, Any]) -> None:
    """shop.db.sql stands for shop.db, so that a fixture database can be read in review."""
    for script in Path().rglob("*.*.sql"):
        for one in job.get("connectors", ()):
            if "signature" in one and script.suffixes[-2] in one["endings"] and not script.with_suffix("").exists():
                connector(one["name"]).build(script.with_suffix(""), script.read_text(encoding="utf-8-sig"))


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


def run(job: dict[str, Any]) -> dict[str, Any]:
    streams = {"stdout": Path("../stdout.csv").absolute(), "stderr": Path("../stderr").absolute()}
    for descriptor, path in enumerate(streams.values(), 1):
        with path.open("wb") as stream:
            os.dup2(stream.fileno(), descriptor)
    os.environ.update(job["env"])
    before = files_in_folder()
    watcher = Watcher(job)
    if job.get("isOffline"):
        watcher.offline.start()
    with variables_of(job.get("variablesOf")) as variables, suppress(WentOut):
        exit_code = run_app(job, watcher)
    if watcher.offline.was_tried:  # even if the node caught it
        raise WentOut
    sys.stdout.flush()
    sys.stderr.flush()
    printed = {name: path.read_bytes()[-MOST_PRINTED_BYTES:].decode(errors="replace") for name, path in streams.items()}

    os.chdir(job["folder"])
    after = files_in_folder()
    written = [name for name in after if after[name] != before.get(name)]
    return {
        "exitCode": exit_code,
        **printed,
        "steps": watcher.steps,
        "entered": list(watcher.tries),
        "branches": watcher.branches,
        "observed": watcher.observed,
        "recording": watcher.recording.exchanges() if watcher.recording and job.get("live") else [],
        "variables": variables,
        "replies": watcher.replies,
        "files": list(after),
        "outputs": outputs_of(written, [name for name in job["examined"] if name in after], streams["stdout"], watcher),
        "expected": [pair for name, place in job["expected"] for pair in contents_of(name, Path(place), job)],
    }


def perform(job: dict[str, Any]) -> dict[str, Any]:
    sys.path += [folder for folder in job["libraries"] if folder not in sys.path]
    sys.argv = ["app.py"]
    RUN.__dict__ = vars(Run())  # the readers forget the files and connections of this process's last job
    os.chdir(job["folder"])
    tempfile.tempdir = os.environ["HOME"] = str(Path(job["folder"]).parent)
    if "place" in job:
        os.chdir(job["place"])
        return {"result": inspect(job)}
    try:
        build_databases(job)
    except (PipelineError, UnicodeError) as error:
        return {"stopped": f"A fixture's SQL script failed.\n{error}."}
    try:
        return {"result": {"inspect": inspect, "run": run, "function": test_function}[job["kind"]](job)}
    except WentOut:
        return {
            "stopped": "The case tried to reach the network, and was stopped. An own node that goes out needs "
            "`effect: network`, and makes its requests through `outside` from support.web."
        }
    except NotRecorded as missing:
        kind = next((key for key in json.loads(str(missing)) if key not in ("text", "model")), "outside")
        return {
            "stopped": f"The case has no recording of this {kind} request. Make one with `plangate build --record`."
        }
