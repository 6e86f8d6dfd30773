"""Takes what a run wrote to the cases of the pipelines that read it."""

from __future__ import annotations

import base64
from pathlib import Path
from typing import Any

from connectors import connector
from contents import databases_like
from folders import split_folders
from support.errors import PipelineError
from tables import part_name


def encoded(path: Path) -> str:
    return base64.b64encode(path.read_bytes()).decode()


def handover_of(written: list[str], databases: dict[str, Any], job: dict[str, Any], app: Any) -> dict[str, Any]:
    """The files that a run wrote, and the tables of its databases by their names under expected/."""
    written, folders = split_folders(written, job, app)
    texts = [(name, connector(kind).folder_text(Path(name).parent)) for name, kind in folders.items()]
    tables = [(part_name(name, one), dump) for name, database in databases.items() for one, dump in database.dumps()]
    for name in written:
        for kind in databases_like(Path(name), job):
            tables += [(part_name(name, one), dump) for one, dump in connector(kind["name"]).dumps(Path(name))]
    files = [(name, encoded(Path(name))) for name in written]
    return {"files": files + [(name, base64.b64encode(text).decode()) for name, text in texts], "tables": tables}


def has_table(job: dict[str, Any]) -> bool:
    try:
        return bool(connector(job["connector"]).has_table(Path(job["path"]), job["table"]))
    except PipelineError:
        return True  # the case's own run says what is wrong with it


def put_table(job: dict[str, Any]) -> dict[str, str]:
    """The case's database with a table of another's."""
    path = Path(job["path"])
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        connector(job["connector"]).put_table(path, job["table"], job["dump"])
    except PipelineError as error:
        return {"error": str(error)}
    return {"base64": encoded(path)}
