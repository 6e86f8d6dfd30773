"""
Runs PlanGate's jobs, each in a process of its own. Jobs come on stdin and answers go to stdout, as lines of JSON.

`fork` imports Polars once and forks for each job. It must never run a query itself: Polars' threads do not survive
a fork. `spawn` starts a new interpreter for each job, where forking is missing or unsafe.
"""

from __future__ import annotations

import contextlib
import gc
import json
import os
import selectors
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path
from typing import Any, NamedTuple

HERE = Path(__file__).parent
sys.path[:0] = [str(HERE), str(HERE.parent / "templates")]
Job = dict[str, Any]
ANSWERING = threading.Lock()


class Child(NamedTuple):
    job: Job
    pid: int
    deadline: float


def result_file(job: Job) -> Path:
    return Path(job["folder"]).with_name("result.json")


def work(job: Job) -> None:
    """In the job's own process."""
    from jobs import perform

    result_file(job).write_text(json.dumps(perform(job)), encoding="ascii")


def answer(job: Job, exit_code: int | None) -> None:
    """An exit code of None is a time-out."""
    if exit_code == 0 and result_file(job).exists():
        body = result_file(job).read_text(encoding="ascii")[1:-1]
    elif exit_code is None:
        body = f'"stopped": "The run was stopped at its time limit of {job["timeout"]} s. Set timeout_seconds in case.json."'
    else:
        body = f'"stopped": "The run crashed with exit code {exit_code}."'
    with ANSWERING:
        print(f'{{"id": {job["id"]}, {body}}}', flush=True)


def fork(job: Job, selector: selectors.BaseSelector) -> None:
    from programs import compiled

    # Compiled here, the statements stay compiled for every later job. A faulty one is the child's to report.
    with contextlib.suppress(SyntaxError, ValueError):
        for statement in job.get("statements", ()):
            compiled(statement)
    ended, alive = os.pipe()
    pid = os.fork()
    if pid == 0:
        try:
            os.setsid()
            for descriptor in (0, 1, 2):
                os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
            work(job)
            os._exit(0)
        finally:
            os._exit(70)
    os.close(alive)
    selector.register(ended, selectors.EVENT_READ, Child(job, pid, time.monotonic() + job["timeout"]))


def reap(key: selectors.SelectorKey, selector: selectors.BaseSelector) -> int:
    """Ends the child and all that it has started."""
    selector.unregister(key.fd)
    os.close(key.fd)
    for kill in (os.killpg, os.kill):
        with contextlib.suppress(OSError):
            kill(key.data.pid, signal.SIGKILL)
    return os.waitstatus_to_exitcode(os.waitpid(key.data.pid, 0)[1])


def serve_by_forking() -> None:
    import jobs  # noqa: F401 - the import is the warm-up

    gc.freeze()
    selector = selectors.PollSelector()
    selector.register(0, selectors.EVENT_READ)
    unread = b""
    signal.signal(signal.SIGINT, lambda *_: None)  # PlanGate closes stdin, and that ends the children too
    while True:
        children = [key for key in selector.get_map().values() if key.data]
        wait = min((key.data.deadline - time.monotonic() for key in children), default=None)
        for key, _ in selector.select(wait):
            if key.data:
                answer(key.data.job, reap(key, selector))
            elif chunk := os.read(0, 2**20):
                *lines, unread = (unread + chunk).split(b"\n")
                for line in lines:
                    fork(json.loads(line), selector)
            else:
                for child in [key for key in selector.get_map().values() if key.data]:
                    reap(child, selector)
                os._exit(0)
        for key in [key for key in selector.get_map().values() if key.data and key.data.deadline <= time.monotonic()]:
            reap(key, selector)
            answer(key.data.job, None)


def spawn(line: str) -> None:
    job = json.loads(line)
    command = [sys.executable, *sys.orig_argv[1:-1], "once"]
    try:
        answer(
            job,
            subprocess.run(
                command, input=line.encode(), capture_output=True, timeout=job["timeout"], check=False
            ).returncode,
        )
    except subprocess.TimeoutExpired:
        answer(job, None)


if __name__ == "__main__":
    if sys.argv[1] == "fork":
        serve_by_forking()
    elif sys.argv[1] == "once":
        work(json.load(sys.stdin))
    else:
        for request in sys.stdin:
            threading.Thread(target=spawn, args=[request]).start()
