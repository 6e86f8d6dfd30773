"""A run: its steps, what they have staged, and how it ends."""

from __future__ import annotations

import re
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any
from urllib.parse import quote
from weakref import WeakValueDictionary

import polars as pl

from support.columns import missing_column
from support.errors import PipelineError, note
from support.report import Report

# With more input than this, tables wait between steps on disk instead of in memory.
MEMORY_BYTES = 400_000_000
MISSING_COLUMN = r'"(.*?)"(?:; valid columns: (.*)| not found)'
FAILURES = (Exception, pl.exceptions.PanicException)
QUERY_ERRORS = (pl.exceptions.PolarsError, pl.exceptions.PanicException)


class Run:
    """What the steps share. Nothing that they write is visible outside until `publish`."""

    def __init__(self) -> None:
        self.name = ""
        self.cleanup = ExitStack()
        # What can fail without anything showing outside, and so comes before all commits.
        self.preparations: list[Callable[[], None]] = []
        self.commits: list[Callable[[], None]] = []
        self.renames: list[Callable[[], None]] = []
        # Publishes what holds a watermark. If the run is killed before that, the next one repeats its work.
        self.last: list[Callable[[], None]] = []
        self.inputs: dict[Path, int] = {}
        self.spooled_bytes = 0
        self.resources: dict[tuple[str, str], Any] = {}
        self.lock = threading.RLock()
        self.secrets: list[str] = []
        self.lineage: dict[int, Lineage] = {}
        self.steps: list[Lineage] = []
        self.settled: WeakValueDictionary[int, Any] = WeakValueDictionary()
        self.report = Report(lambda text: RUN.hidden(text))
        # Set by PlanGate while it runs a fixture case: it watches steps, and stands in for what is outside.
        self.gate: Any = None

    def resource[Result](self, kind: str, key: object, create: Callable[[], Result]) -> Result:
        """The one connection, staged file or server that all steps have for a key."""
        with self.lock:
            if (kind, str(key)) not in self.resources:
                self.resources[kind, str(key)] = create()
        found: Result = self.resources[kind, str(key)]
        return found

    def hidden(self, text: str) -> str:
        """The longest first, since it may hold another. `shown` escapes a value, and cuts a long one short."""
        spellings = {one for secret in self.secrets for one in (secret, quote(secret, safe=""), repr(secret)[1:-1])}
        for secret in sorted(spellings, key=len, reverse=True):
            text = text.replace(secret, "***")
            for size in range(min(len(secret), 160), 3, -1) if "…" in text else ():
                text = text.replace(f"{secret[:size]}…", "***…")
        return text

    def say(self, message: str) -> None:
        note(self.hidden(message))

    def scratch_file(self) -> Path:
        folder = self.resource("scratch", "", lambda: self.cleanup.enter_context(tempfile.TemporaryDirectory()))
        return Path(tempfile.mkdtemp(dir=folder), "table")

    def publish(self) -> None:
        """Commits come first, since they can still fail and a rename hardly can."""
        # A query may have had no need of some rows, which their checks must see all the same.
        if failure := first_failure(lambda proof: not proof.has_passed):
            raise failure
        self.report.doing = "publishing"
        for actions in (self.preparations, self.commits, self.renames, self.last):
            while actions:
                self.report.written = "nothing" if actions is self.preparations else "some"
                actions.pop(0)()
        self.report.written = "all"
        self.report.ended.set()
        self.cleanup.close()


class Proof:
    """Something that a step's rows must pass. `run` reads them for that alone, and raises what is wrong."""

    def __init__(self, run: Callable[[], object], has_passed: bool | None) -> None:
        self.run, self.has_passed = run, has_passed


class Lineage:
    """Where a step's result comes from, for its error messages."""

    def __init__(self, name: str, parents: list[Lineage]) -> None:
        self.name = name
        self.undo: list[Callable[[], object]] = []
        self.files: list[str] = list(dict.fromkeys(file for parent in parents for file in parent.files))
        self.proofs: list[Proof] = []
        self.facts: dict[str, Any] = {"step": name}

    def __str__(self) -> str:
        files = ", ".join(self.files[:4] + ["…"] * (len(self.files) > 4))
        return f" in step {self.name!r}" + (f" ({files})" if files else "")


RUN = Run()
STEP: ContextVar[Lineage] = ContextVar("step")


def tally(**facts: object) -> None:
    """Adds to the step's line in the report: `bound`, or any of its `COUNTS`."""
    STEP.get().facts.update(facts)


def fetch(table: pl.LazyFrame) -> pl.DataFrame:
    return table.collect(engine="streaming")


def fits_in_memory() -> bool:
    return sum(list(RUN.inputs.values())) + RUN.spooled_bytes <= MEMORY_BYTES


def settle(table: pl.LazyFrame) -> pl.LazyFrame:
    """Computes all of a table now, so that a check sees every row and nothing is computed twice."""
    if id(table) in RUN.settled:
        return table
    if fits_in_memory():
        result = fetch(table).lazy()
    else:
        file = RUN.scratch_file()
        table.sink_ipc(file, compression="uncompressed", engine="streaming")
        result = pl.scan_ipc(file, glob=False)
    RUN.settled[id(result)] = result
    return result


def as_pipeline_error(error: BaseException) -> PipelineError:
    if isinstance(error, PipelineError):
        return error
    if isinstance(error, pl.exceptions.ColumnNotFoundError) and (found := re.search(MISSING_COLUMN, str(error))):
        return missing_column(found[1], re.findall(r'"(.*?)"[,\]]', found[2] or ""))
    # Polars follows its first paragraph with the whole query plan.
    said = str(error).split("\n\n")[0].strip()
    is_terse = not said or isinstance(error, KeyError | IndexError)
    return PipelineError(f"{type(error).__name__} {said}".strip() if is_terse else said)


def first_failure(is_due: Callable[[Proof], bool]) -> PipelineError | None:
    """Steps run as one query, so a failure does not say whose it is. Their proofs, one after another, do."""
    for lineage in list(RUN.steps):
        try:
            for proof in filter(is_due, lineage.proofs):
                proof.run()
        except FAILURES as error:  # it is the answer
            failure = as_pipeline_error(error)
            failure.place = failure.place or str(lineage)
            return failure
    return None


def explained(error: BaseException) -> PipelineError:
    return (first_failure(lambda _: True) if isinstance(error, QUERY_ERRORS) else None) or as_pipeline_error(error)


@contextmanager
def named(lineage: Lineage) -> Iterator[None]:
    """Puts the step's name on whatever goes wrong, and takes back what the step had begun to write."""
    STEP.set(lineage)
    try:
        yield
    except FAILURES as error:  # raised again, named
        failure = explained(error)
        lineage.proofs.clear()
        lineage.facts = {}
        while lineage.undo:
            lineage.undo.pop()()
        failure.place = failure.place or str(lineage)
        raise failure from None


def result_of_step(result: Any) -> Any:
    """A node may hand its input on as it is, and each step's result needs a lineage of its own."""
    if not isinstance(result, pl.LazyFrame):
        return result
    own = result.clone()
    own.collect_schema()
    if id(result) in RUN.settled:
        RUN.settled[id(own)] = own
    STEP.get().proofs.append(Proof(lambda: fetch(own.null_count()), True))
    return own


def step[Result](name: str, node: Callable[..., Result], /, *inputs: object, **parameters: object) -> Result:
    lineage = Lineage(name, [RUN.lineage[id(one)] for one in inputs if id(one) in RUN.lineage])
    RUN.steps.append(lineage)
    RUN.report.doing = f"step {name!r}"
    with named(lineage):
        if RUN.gate:
            RUN.gate.enter(name, node)
        result = result_of_step(node(*inputs, **parameters))
    RUN.lineage[id(result)] = lineage
    if RUN.gate:
        RUN.gate.watch(name, result)
    typed: Result = result
    return typed


def set_up_engine() -> None:
    # For the bare collect() of own nodes and glue code: streaming would shuffle the rows of a join.
    pl.Config.set_engine_affinity("in-memory")


def launch(name: str, pipeline: Callable[[], None], *, takes_flags: bool = False) -> int:
    """Runs the pipeline, publishes what it wrote if all went well, and gives the exit code."""
    RUN.name, failure, exit_code = name, None, 0
    is_reported = not RUN.gate and not {"-h", "--help"} & set(sys.argv)
    set_up_engine()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        if is_reported:
            RUN.report.begin(name)
        # A scheduler may hand the same file of values to every pipeline.
        if not takes_flags and not re.fullmatch(r"(--values[=\0][^\0]+)?", "\0".join(sys.argv[1:])):
            note(f"{name} takes no arguments. It reads and writes its files in the current folder.")
            raise SystemExit(2)
        with RUN.cleanup:
            try:
                pipeline()
            except QUERY_ERRORS as error:
                raise explained(error) from None
            RUN.publish()
    except SystemExit as stop:
        # The arguments are not repeated, since a mistaken one may be a secret.
        failure = PipelineError(f"the program exited ({stop.code})." if RUN.steps else "the arguments are wrong.")
        raise
    except KeyboardInterrupt:
        failure, exit_code = PipelineError("the run was stopped by a signal."), 130
        failure.place = str(STEP.get(""))
    except FAILURES as error:  # one message, never a traceback
        failure, exit_code = as_pipeline_error(error), 1
        if not is_reported:
            RUN.say(f"Error{failure.place}: {failure}")
    finally:
        if is_reported:
            RUN.report.end(name, [one.facts for one in RUN.steps if len(one.facts) > 1], failure)
    return exit_code
