"""The runs of a case that come before the one that is looked at. Each leaves its files and databases to the next."""

from __future__ import annotations

import base64
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from connectors import connector
from support.errors import PipelineError
from watcher import Watcher

Stamps = dict[str, tuple[int, int]]


class BadLaterInput(Exception):
    """A script or a table of a later run cannot be applied."""


def lay_over(name: str, content: bytes, watcher: Watcher) -> None:
    """A script is run on its database as that now is. Any other file takes the place of the one before."""
    path, job = Path(name), watcher.job
    server = name.removesuffix(".sql")
    if server in job["servers"]:
        watcher.database_url(server)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    path.write_bytes(content)
    if server in job["servers"]:
        watcher.databases[server].run_seed()
    for one in job["connectors"]:
        if "signature" in one and name.endswith(tuple(f"{ending}.sql" for ending in one["endings"])):
            connector(one["name"]).build(path.with_suffix(""), content.decode("utf-8-sig"))
        elif "folder" in one and name.endswith(one["folder"]["textEnding"]):
            connector(one["name"]).build(path.parent)


def play_earlier_runs(
    watcher: Watcher, run_app: Callable[[dict[str, Any], Watcher], int], files_in_folder: Callable[[], Stamps]
) -> set[str]:
    """Gives the files that they wrote. Whether each went well is judged where it is the last."""
    job, written = watcher.job, set[str]()
    for earlier in job.get("earlier", ()):
        os.environ.update(earlier["env"])
        quiet = Watcher(job | {"failures": earlier["failures"], "skipsCounts": True, "isRepeat": False})
        quiet.databases, quiet.bounds = watcher.databases, watcher.bounds
        before = files_in_folder()
        run_app(job, quiet)
        os.chdir(job["folder"])
        written |= {name for name, stamp in files_in_folder().items() if stamp != before.get(name)}
        for name, content in earlier["next"]:
            try:
                lay_over(name, base64.b64decode(content), watcher)
            except (PipelineError, UnicodeError) as error:
                raise BadLaterInput(f"{name} of a later run cannot be applied.\n{error}.") from None
    return written
