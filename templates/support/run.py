"""A run: its steps, what they have staged, and how it ends."""

from __future__ import annotations

import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote
from weakref import WeakValueDictionary

import polars as pl

from support.errors import PipelineError, note

Result = TypeVar("Result")

# With more input than this, tables wait between steps on disk instead of in memory.
MEMORY_BYTES = 400_000_000
LONGEST_LAZY_CHAIN = 16


class Run:
    """What the steps share. Nothing that they write is visible outside until `publish`."""

    def __init__(self) -> None:
        self.name = ""
        self.cleanup = ExitStack()
        self.commits: list[Callable[[], None]] = []
        self.renames: list[Callable[[], None]] = []
        self.inputs: dict[Path, int] = {}
        self.resources: dict[tuple[str, str], Any] = {}
        self.lock = threading.RLock()
        self.secrets: list[str] = []
        self.lineage: dict[int, Lineage] = {}
        self.settled: WeakValueDictionary[int, pl.LazyFrame] = WeakValueDictionary()
        # Set by PlanGate while it runs a fixture case: it watches steps, and stands in for what is outside.
        self.gate: Any = None

    def resource(self, kind: str, key: object, create: Callable[[], Result]) -> Result:
        """The one connection, staged file or server that all steps have for a key."""
        with self.lock:
            if (kind, str(key)) not in self.resources:
                self.resources[kind, str(key)] = create()
        found: Result = self.resources[kind, str(key)]
        return found

    def hidden(self, text: str) -> str:
        for secret in self.secrets:
            text = text.replace(secret, "***").replace(quote(secret, safe=""), "***")
        return text

    def say(self, message: str) -> None:
        note(self.hidden(message))

    def scratch_file(self) -> Path:
        folder = self.resource("scratch", "", lambda: self.cleanup.enter_context(tempfile.TemporaryDirectory()))
        return Path(tempfile.mkdtemp(dir=folder), "table")

    def publish(self) -> None:
        """Commits come first, since they can still fail and a rename hardly can."""
        for actions in (self.commits, self.renames):
            while actions:
                actions.pop(0)()
        self.cleanup.close()


class Lineage:
    """Where a step's result comes from, for its error messages."""

    def __init__(self, name: str, parents: list[Lineage]) -> None:
        self.name = name
        self.undo: list[Callable[[], object]] = []
        self.files: list[str] = list(dict.fromkeys(file for parent in parents for file in parent.files))
        self.length: int = 1 + max((parent.length for parent in parents), default=0)

    def __str__(self) -> str:
        files = ", ".join(self.files[:4] + ["…"] * (len(self.files) > 4))
        return f" in step {self.name!r}" + (f" ({files})" if files else "")


RUN = Run()
STEP: ContextVar[Lineage] = ContextVar("step")


def fetch(table: pl.LazyFrame) -> pl.DataFrame:
    return table.collect(engine="streaming")


def settle(table: pl.LazyFrame) -> pl.LazyFrame:
    """Computes all of a table now, so that a check sees every row and nothing is computed twice."""
    if id(table) in RUN.settled:
        return table
    if sum(list(RUN.inputs.values())) <= MEMORY_BYTES:
        result = fetch(table).lazy()
    else:
        file = RUN.scratch_file()
        table.sink_ipc(file, compression="uncompressed", engine="streaming")
        result = pl.scan_ipc(file, glob=False)
    RUN.settled[id(result)] = result
    return result


def shared(table: pl.LazyFrame) -> pl.LazyFrame:
    """A table that several steps take."""
    result = settle(table)
    RUN.lineage[id(result)] = RUN.lineage[id(table)]
    return result


def own_copy(table: pl.LazyFrame) -> pl.LazyFrame:
    """A node may hand its input on as it is, and each step's result needs a lineage of its own."""
    copy = table.clone()
    if id(table) in RUN.settled:
        RUN.settled[id(copy)] = copy
    return copy


def as_pipeline_error(error: BaseException) -> PipelineError:
    if isinstance(error, PipelineError):
        return error
    # Polars follows its first paragraph with the whole query plan.
    said = str(error).split("\n\n")[0].strip()
    is_terse = not said or isinstance(error, KeyError | IndexError)
    return PipelineError(f"{type(error).__name__} {said}".strip() if is_terse else said)


@contextmanager
def named(lineage: Lineage) -> Iterator[None]:
    """Puts the step's name on whatever goes wrong, and takes back what the step had begun to write."""
    STEP.set(lineage)
    try:
        yield
    except (Exception, pl.exceptions.PanicException) as error:  # noqa: BLE001 - raised again, named
        while lineage.undo:
            lineage.undo.pop()()
        failure = as_pipeline_error(error)
        failure.place = failure.place or str(lineage)
        raise failure from None


def step(name: str, node: Callable[..., Result], /, *inputs: object, **parameters: object) -> Result:
    lineage = Lineage(name, [RUN.lineage[id(one)] for one in inputs if id(one) in RUN.lineage])
    with named(lineage):
        if RUN.gate:
            RUN.gate.enter(name, node)
        result: Any = node(*inputs, **parameters)
        if isinstance(result, pl.LazyFrame):
            result = own_copy(settle(result) if lineage.length % LONGEST_LAZY_CHAIN == 0 else result)
    RUN.lineage[id(result)] = lineage
    if RUN.gate:
        RUN.gate.watch(name, result)
    typed: Result = result
    return typed


def launch(name: str, pipeline: Callable[[], None], *, takes_flags: bool = False) -> int:
    """Runs the pipeline, publishes what it wrote if all went well, and gives the exit code."""
    if sys.argv[1:] and not takes_flags:
        note(f"{name} takes no arguments. It reads and writes its files in the current folder.")
        return 2
    RUN.name = name
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with RUN.cleanup:
            pipeline()
            RUN.publish()
    except KeyboardInterrupt:
        return 130
    except (Exception, pl.exceptions.PanicException) as error:  # noqa: BLE001 - one message, never a traceback
        failure = as_pipeline_error(error)
        RUN.say(f"Error{failure.place}: {failure}")
        return 1
    return 0
