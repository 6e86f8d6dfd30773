"""Tables that are folders with a log. A case gives and expects them as text, which can be read in review."""

from __future__ import annotations

from importlib.util import find_spec
from pathlib import Path
from typing import Any

from connectors import connector


def folder_formats(job: dict[str, Any]) -> list[dict[str, Any]]:
    return [one for one in job.get("connectors", ()) if "folder" in one]


def build_folders(job: dict[str, Any]) -> None:
    """A job that lacks the format's library has no step that could open the table."""
    for one in folder_formats(job):
        for folder in sorted({text.parent for text in Path().rglob(f"*{one['folder']['textEnding']}")}):
            if find_spec(one["library"]) and not (folder / one["folder"]["log"]).exists():
                connector(one["name"]).build(folder)


def split_folders(written: list[str], job: dict[str, Any], app: Any) -> tuple[list[str], dict[str, str]]:
    """The other files, and the connector of each table that was written, by the name of its text."""
    tables: dict[str, str] = {}
    for one in folder_formats(job):
        log = f"/{one['folder']['log']}/"
        folders = {name.partition(log)[0] for name in written if log in name}
        # A load of no rows leaves no trace in the table.
        for (kind, place), opened in app.RUN.resources.items() if app else ():
            if kind == one["name"] and opened.pending and Path(place + log).exists():
                folders.add(Path(place).relative_to(Path.cwd()).as_posix())
        written = [name for name in written if not any(name.startswith(f"{folder}/") for folder in folders)]
        tables |= {f"{folder}/table{one['folder']['textEnding']}": one["name"] for folder in sorted(folders)}
    return written, tables
