"""Paths that stay in the working folder, and writes that appear whole or not at all."""

from __future__ import annotations

import contextlib
import glob
import os
import re
import shutil
import time
from collections.abc import Callable
from pathlib import Path

from support.errors import PipelineError, shown
from support.run import RUN, STEP

ABANDONED_SECONDS = 86_400


class Given(str):
    """Text from whoever started the run. Unlike a plan, they may name a place outside the working folder."""


def located(path: str, *, trusted: bool = False) -> Path:
    resolved = Path(os.path.realpath(path if isinstance(path, Given) else path.replace("\\", "/")))
    may_leave = (trusted or isinstance(path, Given)) and not RUN.gate
    if not may_leave and not resolved.is_relative_to(os.path.realpath(".")):
        raise PipelineError(f"{shown(path)} leads out of the working folder. Pass such a location as a variable.")
    return resolved


class StagedFile:
    """A hidden file beside its target, which takes the target's place when the run succeeds."""

    def __init__(self, target: Path) -> None:
        folder = next(parent for parent in target.parents if parent.exists())
        if target.is_dir() or not folder.is_dir():
            raise PipelineError(f"{target.name} cannot be written: a folder and a file have the same name.")
        self.target = target
        self.prefix = f".{target.name[:100]}."
        self.path = folder / f"{self.prefix}{os.urandom(4).hex()}.partial"
        # For a file that several steps add to, such as a workbook.
        self.finish: Callable[[], None] = lambda: None
        RUN.cleanup.callback(self.path.unlink, missing_ok=True)
        self.path.touch(exist_ok=False)
        if target.exists():
            shutil.copymode(target, self.path)
        RUN.commits.append(lambda: self.finish())
        RUN.renames.append(self.publish)

    def discard(self) -> None:
        RUN.renames.remove(self.publish)
        RUN.resources.pop(("file", str(self.target)))

    def publish(self) -> None:
        self.target.parent.mkdir(parents=True, exist_ok=True)
        self.path.replace(self.target)
        # What a killed run left behind, once it is too old to be a running one's.
        for other in self.path.parent.glob(f"{glob.escape(self.prefix)}????????.partial"):
            with contextlib.suppress(OSError):
                if other.stat().st_mtime < time.time() - ABANDONED_SECONDS:
                    other.unlink()


def staged(path: str, *, is_shared: bool = False) -> StagedFile:
    target = located(path)
    if target in RUN.inputs:
        raise PipelineError(f"{shown(path)} is an input of this run, and an output never overwrites an input.")
    is_new = ("file", str(target)) not in RUN.resources
    if not is_new and not is_shared:
        raise PipelineError(f"{shown(path)} has already been written in this run.")
    file = RUN.resource("file", target, lambda: StagedFile(target))
    if is_new:
        STEP.get().undo.append(file.discard)
    return file


def input_file(name: str, path: Path, written: str | None) -> Path:
    pending: StagedFile | None = RUN.resources.get(("file", str(path)))
    if pending and written is None:
        raise PipelineError(f"{shown(name)} is an output of this run, and an output never overwrites an input.")
    if pending:
        pending.finish()
        return pending.path
    if not path.is_file():
        raise PipelineError(f"there is no file {shown(name)}.")
    RUN.inputs[path] = path.stat().st_size
    return path


def input_files(pattern: str, written: str | None) -> dict[str, Path]:
    """The files that a path or a glob names, in the order of their names."""
    names = [pattern]
    if re.search(r"[*?[]", pattern) and not os.path.isfile(pattern):
        matches = glob.glob(pattern, recursive=True)
        # Excel keeps a ~$ lock file beside each open workbook.
        names = sorted(Path(one).as_posix() for one in matches if os.path.isfile(one) and "~$" not in one)
        if not names:
            raise PipelineError(f"no file matches {shown(pattern)}.")
    STEP.get().files = [pattern]
    return {name: input_file(name, located(name, trusted=isinstance(pattern, Given)), written) for name in names}
