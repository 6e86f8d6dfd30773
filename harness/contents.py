"""Reads outputs and expected files as tables of text, for PlanGate to compare."""

from __future__ import annotations

import base64
import csv
import hashlib
import io
from pathlib import Path
from typing import Any

import polars as pl

from connectors import connector
from folders import split_folders
from packed import is_packed, unpacked
from parts import joined_files
from support.errors import PipelineError
from support.files import plain_name
from tables import Content, Contents, frame_content, part_name, table, text_rows
from watcher import Watcher


def bytes_content(path: Path) -> Content:
    return {"digest": hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()}


def databases_like(path: Path, job: dict[str, Any]) -> list[dict[str, Any]]:
    """The connectors whose files start as this one does."""
    with path.open("rb") as file:
        start = file.read(64).decode("latin-1")
    return [one for one in job["connectors"] if "signature" in one and start.startswith(one["signature"])]


def contents_of(name: str, path: Path, job: dict[str, Any]) -> Contents:
    if not is_packed(name):
        return plain_contents(name, path, job)
    try:
        with unpacked(name, path) as plain:
            return plain_contents(name, plain, job)
    except PipelineError as error:
        return [(name, {"unreadable": str(error)} | bytes_content(path))]


def plain_contents(name: str, path: Path, job: dict[str, Any]) -> Contents:
    """A database is known by how it starts, and any other file by its ending."""
    formats = [
        one for one in job["connectors"] if "signature" not in one and plain_name(name).endswith(tuple(one["endings"]))
    ]
    try:
        for one in databases_like(path, job) + formats:
            return list(connector(one["name"]).contents(name, path))
        return [(name, bytes_content(path))]
    except (PipelineError, pl.exceptions.PolarsError) as error:
        return [(name, {"unreadable": str(error)} | bytes_content(path))]


def as_csv(content: Content) -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([content["table"]["columns"], *content["table"]["rows"]])
    return text.getvalue().encode()


def outputs_of(written: list[str], examined: list[str], stdout: Path, watcher: Watcher) -> Contents:
    written, folders = split_folders(written, watcher.job, watcher.app)
    files = joined_files(written) | ({"stdout.txt": stdout} if watcher.prints_text() else {})
    found = [pair for name, path in files.items() for pair in contents_of(name, path, watcher.job)]
    found += [(name, connector(kind).folder_content(Path(name).parent)) for name, kind in folders.items()]
    for name, database in watcher.databases.items():
        found += database.contents(name)
    for port, route, frame in watcher.served():
        found.append((part_name(f"endpoints/{port}", route.lstrip("/") or "index"), frame_content(frame)))
    if watcher.shown is not None:
        found.append(("stdout.csv", table(watcher.shown.columns, text_rows(watcher.shown))))
    for name, content in found if watcher.job.get("record") else ():
        content["base64"] = base64.b64encode(files[name].read_bytes() if name in files else as_csv(content)).decode()
    return found + [
        pair for name in set(examined) - {*written, *folders} for pair in contents_of(name, Path(name), watcher.job)
    ]
