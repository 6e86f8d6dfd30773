"""What the worker's children do."""

from __future__ import annotations

import importlib
import json
import os
import sys
import tempfile
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from connectors import connector
from earlier_runs import BadLaterInput
from folders import build_folders
from handover import has_table, put_table
from inputs import read_inputs, write_inputs
from inspection import inspect
from offline import WentOut
from recording import NotRecorded
from running import run
from support.errors import PipelineError
from support.run import RUN, Run
from tracing import test_function
from trials import try_programs

JOBS: dict[str, Callable[[dict[str, Any]], object]] = {
    "sample": lambda job: importlib.import_module("sampling.jobs").sample(job),
    "cancel": lambda job: importlib.import_module("spark_cases").cancel_jobs(job),
    "inspect": inspect,
    "run": run,
    "function": test_function,
    "read inputs": read_inputs,
    "write inputs": write_inputs,
    "has table": has_table,
    "put table": put_table,
    "trials": try_programs,
}

# Nearly every case reads one of these, so they are imported before the worker forks.
connector("csv")
connector("json")


def build_databases(job: dict[str, Any]) -> None:
    """shop.db.sql stands for shop.db, so that a fixture database can be read in review."""
    for script in Path().rglob("*.*.sql"):
        for one in job.get("connectors", ()):
            if "signature" in one and script.suffixes[-2] in one["endings"] and not script.with_suffix("").exists():
                connector(one["name"]).build(script.with_suffix(""), script.read_text(encoding="utf-8-sig"))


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
        build_folders(job)
    except PipelineError as error:
        return {"stopped": f"A fixture's table cannot be made.\n{error}."}
    try:
        with importlib.import_module("spark_cases").released(job) if "spark" in job else nullcontext():
            return {"result": JOBS[job["kind"]](job)}
    except WentOut:
        return {
            "stopped": "The case tried to reach the network, and was stopped. An own node that goes out needs "
            "`effect: network`, and makes its requests through `outside` from support.web."
        }
    except BadLaterInput as error:
        return {"stopped": str(error)}
    except NotRecorded as missing:
        kind = next((key for key in json.loads(str(missing)) if key not in ("text", "model")), "outside")
        return {
            "stopped": f"The case has no recording of this {kind} request. Make one with `plangate build --record`."
            + (f"\n{missing}" if kind == "api" else "")
        }
