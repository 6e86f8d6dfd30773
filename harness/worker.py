"""
Runs PlanGate's jobs in other processes. Jobs come on stdin and answers go to stdout, as lines of JSON.

`fork` imports Polars once and forks. It must never run a query itself: Polars' threads do not survive a fork. Only
plain jobs follow one another in a process: inspections, and programs that keep no state outside their own module.
`spawn` starts a new interpreter for each job, where forking is missing or unsafe.
"""

from __future__ import annotations

import contextlib
import gc
import json
import os
import select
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
# Every statement of a program that this process has been sent. Each comes once, and jobs name it by its number.
STATEMENTS: list[str] = []


def received(line: bytes | str) -> Job:
    job: Job = json.loads(line)
    STATEMENTS.extend(job.pop("newStatements"))
    return job | {"statements": [STATEMENTS[number] for number in job["numbers"]]}


def result_file(job: Job) -> Path:
    return Path(job["folder"]).with_name("result.json")


def work(job: Job) -> bool:
    """In the job's process. Tells whether the process is fit for another job."""
    from jobs import perform

    environment = dict(os.environ)
    outcome = perform(job)
    # The next job must not see this one's variables.
    for name in os.environ.keys() - environment.keys():
        del os.environ[name]
    os.environ.update({name: value for name, value in environment.items() if os.environ.get(name) != value})
    result_file(job).write_text(json.dumps(outcome), encoding="ascii")
    return "result" in outcome and (
        job["kind"] not in ("run", "trials") or "panicked" not in outcome["result"]["stderr"]
    )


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


def gateway_of(job: Job) -> str | None:
    gateway: str | None = job.get("spark", {}).get("gateway")
    return gateway


class Child:
    """A forked process. It takes further jobs for as long as each was plain and has left Polars sound."""

    def __init__(self, job: Job) -> None:
        self.ended, alive = os.pipe()
        orders, self.orders = os.pipe()
        self.statements_known = len(STATEMENTS)
        self.gateway = gateway_of(job)
        self.pid = os.fork()
        if self.pid == 0:
            try:
                os.setsid()
                os.close(self.orders)
                for descriptor in (0, 1, 2):
                    os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
                with open(orders, "rb") as lines:
                    while work(job) and job.get("isPlain"):
                        os.write(alive, b".")
                        job = received(lines.readline())
                os._exit(0)
            finally:
                os._exit(70)
        os.close(alive)
        os.close(orders)

    def send(self, job: Job) -> None:
        line = json.dumps(job | {"statements": None, "newStatements": STATEMENTS[self.statements_known :]}).encode()
        self.statements_known = len(STATEMENTS)
        # If the child has died, its other pipe says so.
        with contextlib.suppress(BrokenPipeError), open(self.orders, "wb", closefd=False) as pipe:
            pipe.write(line + b"\n")

    def reap(self) -> int:
        """Ends the child and all that it has started."""
        os.close(self.ended)
        os.close(self.orders)
        for kill in (os.killpg, os.kill):
            with contextlib.suppress(OSError):
                kill(self.pid, signal.SIGKILL)
        return os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])


class Running(NamedTuple):
    child: Child
    job: Job
    deadline: float


def start(line: bytes, idle: list[Child]) -> Running:
    from programs import compiled

    job = received(line)
    # A process can attach to only one Spark.
    fitting = [one for one in idle if one.gateway == gateway_of(job)]
    if job.get("isPlain") and fitting:
        idle.remove(child := fitting[-1])
        child.send(job)
    else:
        # Compiled here, the statements stay compiled for every later child. A faulty one is the child's to report.
        with contextlib.suppress(SyntaxError, ValueError):
            for statement in job["statements"]:
                compiled(statement)
        child = Child(job)
    return Running(child, job, time.monotonic() + job["timeout"])


def serve_by_forking() -> None:
    gc.disable()  # what an import makes is there to stay
    import jobs  # noqa: F401 - the import is the warm-up

    gc.freeze()
    gc.enable()
    running: dict[int, Running] = {}
    idle: list[Child] = []
    unread = b""
    signal.signal(signal.SIGINT, lambda *_: None)  # PlanGate closes stdin, and that ends the children too
    while True:
        wait = min((max(0, one.deadline - time.monotonic()) for one in running.values()), default=None)
        for descriptor in select.select([0, *running], [], [], wait)[0]:
            if descriptor:
                child, job, _ = running.pop(descriptor)
                if is_waiting := os.read(descriptor, 1):
                    idle.append(child)
                answer(job, 0 if is_waiting else child.reap())
            elif chunk := os.read(0, 2**20):
                *lines, unread = (unread + chunk).split(b"\n")
                running |= {one.child.ended: one for one in (start(line, idle) for line in lines)}
            else:
                for child in [*idle, *(one.child for one in running.values())]:
                    child.reap()
                os._exit(0)
        for child, job, _ in [one for one in running.values() if one.deadline <= time.monotonic()]:
            del running[child.ended]
            child.reap()
            answer(job, None)


def spawn(job: Job) -> None:
    command = [sys.executable, *sys.orig_argv[1:-1], "once"]
    try:
        answer(
            job,
            subprocess.run(
                command, input=json.dumps(job).encode(), capture_output=True, timeout=job["timeout"], check=False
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
            threading.Thread(target=spawn, args=[received(request)]).start()
