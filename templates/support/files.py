"""Paths that stay in the working folder, and writes that appear whole or not at all."""

from __future__ import annotations

import contextlib
import glob
import os
import re
import shutil
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from support.errors import PipelineError, shown
from support.run import RUN, STEP

ABANDONED_SECONDS = 86_400
COMPRESSED = r"\.(?:gz|gzip|tgz|bz2|xz|zst|lz4|snappy|zip|7z|tar)$"
# The endings that promise a format, each with the writers that keep the promise.
ENDINGS = {
    r"\.(?:csv|tsv)$": ("csv", "text"),
    r"\.(?:json|jsonl|ndjson)$": ("json", "text"),
    r"\.parquet$": ("parquet",),
    r"\.xlsx$": ("xlsx",),
    rf"\.(?:xls[bm]?|ods|avro|orc|feather)$|{COMPRESSED}": (),
}
# The files of an exporter with `parts`, and the mark that says that a batch of them is complete.
PART = r"(?:^|/)part-\d{6}-(\d{8}[0-9a-f]{8})\.[\w.]+$"
PARTS_MARK = r"/_parts-(\d{8}[0-9a-f]{8})$"
# Filled by support/compression.py, which only a program that may meet a compressed file links.
PACKING: list[Any] = []


def plain_name(name: str) -> str:
    """In lower case, and without .gz or .zst, so that its ending tells the format."""
    return re.sub(r"(?<!\.parquet)\.(?:gz|zst)$", "", name.lower())


class Given(str):
    """Text from whoever started the run. Unlike a plan, they may name a place outside the working folder."""


def require_local(path: str) -> None:
    if url := re.match(r"[A-Za-z][\w+.-]+:(?=[/\\])", path):
        raise PipelineError(f"{url[0]}// locations are not supported. Use a local file, and copy it outside the plan.")
    if os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path):
        raise PipelineError(f"{shown(path)} is a pipe or a device, and only regular files are supported.")


def stores_of(path: str) -> Any:
    """What stands for object storage, if the path is there. Only a plan that may use the network has it."""
    if not re.match("(s3|gs|az)://", path):
        return None
    if ("stores", "") not in RUN.resources:
        raise PipelineError(f'{path[:5]} locations are not supported without "allow": ["network"] in plangate.json.')
    return RUN.resources["stores", ""]


def located(path: str, *, trusted: bool = False) -> Path:
    if stores := stores_of(path):
        return Path(stores.local(path))
    require_local(path)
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
        RUN.preparations.append(lambda: self.finish())
        RUN.renames.append(self.publish)

    def discard(self) -> None:
        RUN.renames.remove(self.publish)
        RUN.resources.pop(("file", str(self.target)))

    def publish(self) -> None:
        self.target.parent.mkdir(parents=True, exist_ok=True)
        self.path.replace(self.target)
        RUN.resource("swept", self.path.with_name(self.prefix), self.sweep)

    def sweep(self) -> None:
        """Removes what a killed run left behind, once it is too old to be a running one's."""
        for other in self.path.parent.glob(f"{glob.escape(self.prefix)}????????.partial"):
            with contextlib.suppress(OSError):
                if other.stat().st_mtime < time.time() - ABANDONED_SECONDS:
                    other.unlink()


def reserve(path: str, use: str) -> None:
    """A database, with its journal, is never an output too."""
    if RUN.resource("use", re.sub("-(wal|shm|journal)$", "", str(located(path))), lambda: use) != use:
        raise PipelineError(f"{shown(path)} is a database of this run, and an output never overwrites one.")


def staged(path: str, format: str | None = None, *, is_shared: bool = False) -> StagedFile:
    target, stores = located(path), stores_of(path)
    is_packed = PACKING and format in ("csv", "json", "text") and plain_name(path) != path.lower()
    for ending, formats in ENDINGS.items() if format else ():
        if format not in formats and (found := re.search(ending, plain_name(path) if is_packed else path.lower())):
            raise PipelineError(f"{shown(path)} would hold plain {format}, not {found[0]}. Give it another ending.")
    if path.startswith(("/dev/std", "/dev/fd/")):
        raise PipelineError(f"{shown(path)} is a stream, and only regular files are supported.")
    reserve(path, "output")
    if target in RUN.inputs:
        raise PipelineError(f"{shown(path)} is an input of this run, and an output never overwrites an input.")
    is_new = ("file", str(target)) not in RUN.resources
    if not is_new and not is_shared:
        raise PipelineError(f"{shown(path)} has already been written in this run.")
    file = RUN.resource("file", target, lambda: stores.stage(path) if stores else StagedFile(target))
    if is_new:
        STEP.get().undo.append(file.discard)
    if is_packed:
        PACKING[0].pack_when_written(path, file)
    return file


def require_readable(name: str, *, is_packed: bool) -> None:
    # A name such as a.parquet.gzip tells how the columns are packed inside the file.
    if re.search(rf"(?<!\.parquet){COMPRESSED}", plain_name(name) if is_packed else name.lower()):
        raise PipelineError(f"{shown(name)} is compressed in a way that this step cannot read. Unpack it first.")


def input_file(name: str, path: Path, written: str | None, *, unpacks: bool = True) -> Path:
    pending: StagedFile | None = RUN.resources.get(("file", str(path)))
    if pending and written is None:
        raise PipelineError(f"{shown(name)} is an output of this run, and an output never overwrites an input.")
    is_packed = PACKING and plain_name(name) != name.lower()
    if pending:
        pending.finish()
        return PACKING[0].unpacked(name, pending.path) if is_packed else pending.path
    require_readable(name, is_packed=bool(is_packed))
    if not path.is_file():
        advice = " If that folder holds parts, end the path with a slash." * path.is_dir()
        raise PipelineError(f"there is no file {shown(name)}.{advice}")
    plain: Path = PACKING[0].unpacked(name, path) if is_packed and unpacks else path
    RUN.inputs[path] = plain.stat().st_size
    return plain


def one_file(name: str, written: str | None) -> dict[str, Path]:
    STEP.get().files = [name]
    if stores := stores_of(name):
        return dict(stores.inputs(name, written))
    return {name: input_file(name, located(name), written)}


def glob_matches(pattern: str) -> set[str]:
    """With what this run has staged. Only `*` at the end passes over folders; a broken link is an error."""
    names = {one for one in glob.glob(pattern, recursive=True) if not (pattern.endswith("*") and os.path.isdir(one))}
    whole = os.path.normpath(os.path.join(glob.escape(os.path.realpath(".")), pattern))
    for target in [Path(key) for kind, key in list(RUN.resources) if kind == "file"]:
        if any(target.match(whole.replace("**/", "*/" * depth)) for depth in range(len(target.parts))):
            names.add(str(target) if os.path.isabs(pattern) else os.path.relpath(target))
    # Excel keeps a ~$ lock file beside each open workbook.
    return {path.as_posix() for path in map(Path, names) if not path.name.startswith("~$")}


def current_parts(names: Iterable[str]) -> list[str]:
    """Without the parts of a batch that has been replaced, or that a killed run left unfinished."""
    batches: dict[str, str] = {}

    def is_current(name: str) -> bool:
        if not (part := re.search(PART, name)):
            return not re.search(PARTS_MARK, name)
        if (folder := name[: part.start()] or ".") not in batches:
            if not (marks := marked_files(f"{glob.escape(folder)}/_parts-*")):
                raise PipelineError(f"the parts in {shown(folder)} are not complete: their _parts- file is missing.")
            batches[folder] = max(marks).rpartition("-")[2]
        return part[1] == batches[folder]

    return list(filter(is_current, names))


def without_slash(pattern: str) -> str:
    """With a slash at its end, a path names the parts in a folder, or else one file, as it may in a case."""
    path = pattern.rstrip("/")
    if path != pattern and marked_files(parts := f"{glob.escape(path)}/part-*"):
        path = parts
    return Given(path) if isinstance(pattern, Given) else path


def input_names(pattern: str) -> list[str]:
    """The files that a path or a glob names, in the order of their names."""
    pattern = without_slash(pattern)
    if stores := stores_of(pattern):
        return list(stores.names(pattern))
    require_local(pattern)
    if not re.search(r"[*?[]", pattern) or os.path.isfile(pattern):
        return [pattern]
    if names := current_parts(sorted(glob_matches(pattern))):
        return names
    raise PipelineError(f"no file matches {shown(pattern)}.")


def input_files(pattern: str, written: str | None) -> dict[str, Path]:
    if stores := stores_of(pattern):
        STEP.get().files = [pattern]
        return dict(stores.inputs(without_slash(pattern), written))
    names = input_names(pattern)
    STEP.get().files = [pattern]
    return {name: input_file(name, located(name, trusted=isinstance(pattern, Given)), written) for name in names}


def marked_files(pattern: str) -> dict[str, str]:
    """The files that match, if any, each with a mark that changes when it is written again."""
    if stores := stores_of(pattern):
        return dict(stores.matches(pattern))
    require_local(pattern)
    names = [pattern] if os.path.isfile(pattern) else glob_matches(pattern)
    return {
        one: str(os.stat(one).st_mtime_ns) if os.path.isfile(one) else "" for one in names if not os.path.isdir(one)
    }
