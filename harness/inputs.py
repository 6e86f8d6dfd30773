"""A case's inputs as tables of cells, and the same inputs with other rows."""

from __future__ import annotations

import base64
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import polars as pl

from connectors import connector
from packed import is_packed
from running import files_in_folder
from support.compression import pack_file
from support.errors import PipelineError
from support.files import input_files, located
from support.partitions import data_files
from support.run import RUN, step
from tables import InputTable


def places(job: dict[str, Any]) -> Iterator[tuple[dict[str, Any], str, Path]]:
    """Each reader with each of its files. What the case lacks is for a run to report."""
    for source in job["sources"]:
        files: dict[str, Path] = {}
        with suppress(PipelineError):
            files = step(
                "inputs", getattr(connector(source["connector"]), "files_at", input_files), source["path"], None
            )
        for name, path in files.items():
            yield source, Path(name).as_posix(), path


def tables_in(job: dict[str, Any]) -> dict[str, dict[str, Any]]:
    found: dict[str, dict[str, Any]] = {}
    for source, name, path in places(job):
        options = source["options"] | {"server": job["servers"].get(source["connector"])}
        with suppress(PipelineError, pl.exceptions.PolarsError):
            for title, table in connector(source["connector"]).input_tables(name, path, options).items():
                known = found.setdefault(title, {"name": title, "steps": [], **table._asdict()})
                known["steps"] += [one for one in source["steps"] if one not in known["steps"]]
    return found


def put_tables(job: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """Writes the job's tables into the copies of the case's files. Gives the reader of each file that it changed."""
    waiting = {one["name"]: InputTable(one["columns"], one["rows"]) for one in job["tables"]}
    changed = {}
    for source, name, path in places(job) if waiting else ():
        if not any(title == name or title.startswith((f"{name}/", f"{source['connector']}/")) for title in waiting):
            continue
        for title in connector(source["connector"]).put_rows(name, path, source["options"], waiting):
            del waiting[title]
            changed[name] = source
            if is_packed(name):
                pack_file(name, path, located(name))
    return changed


def read_inputs(job: dict[str, Any]) -> list[dict[str, Any]]:
    with RUN.cleanup:
        return list(tables_in(job).values())


def write_inputs(job: dict[str, Any]) -> dict[str, Any]:
    """The files that changed. None stands for a database that a script has replaced, or an emptied partition."""
    before = files_in_folder()
    with RUN.cleanup:
        try:
            changed = put_tables(job)
        except PipelineError as error:
            return {"error": str(error)}
        found = tables_in(job)
    for table in job["tables"]:
        back = found.get(table["name"])
        if (
            not back
            or len(back["rows"]) != len(table["rows"])
            or (back["rows"] and back["columns"] != table["columns"])
        ):
            return {"error": f"{table['name']} would not read back as the rows that were written."}
    files: dict[str, bytes | None] = {}
    for name, source in changed.items():
        if source["takesScript"]:
            files |= {name: None, f"{name}.sql": connector(source["connector"]).script_of(Path(name)).encode()}
        elif Path(name).is_file():
            files[name] = Path(name).read_bytes()
        else:
            files |= {one: None for one in before if not Path(one).exists()}
            files |= {one: Path(one).read_bytes() for one in step("inputs", data_files, name)}
    return {
        "files": [(name, data if data is None else base64.b64encode(data).decode()) for name, data in files.items()]
    }
