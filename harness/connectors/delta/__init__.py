"""In a case, a Delta table is a folder with table.delta.csv, and perhaps v3.delta.csv for its version 3."""

from __future__ import annotations

import re
import shutil
from pathlib import Path
from typing import Any

import polars as pl
from deltalake import DeltaTable, write_deltalake
from deltalake.exceptions import DeltaError

from connectors.delta.text import as_text, heading_of, read_cells, read_text
from support.delta_table import in_value_order
from support.errors import PipelineError
from tables import Content, InputTable, InputTables, frame_content, replace_file


def version_of(text: Path) -> float:
    found = re.fullmatch(r"v(\d{1,5})\.delta\.csv", text.name)
    return int(found[1]) if found else float("inf")


def build(folder: Path) -> None:
    """Makes the table of a folder's texts, anew."""
    log = folder / "_delta_log"
    shutil.rmtree(log, ignore_errors=True)
    for text in sorted(folder.glob("*.delta.csv"), key=version_of):
        try:
            rows, partitions = read_text(text)
            place = str(folder.absolute())
            write_deltalake(place, rows, mode="overwrite", schema_mode="overwrite", partition_by=partitions)
        except (PipelineError, DeltaError, pl.exceptions.PolarsError) as error:
            raise PipelineError(f"{text.as_posix()}: {str(error).partition('\n')[0].rstrip('.')}") from None
        # Commits that change nothing lead up to the version.
        while (following := len(list(log.glob("*.json")))) <= version_of(text) < float("inf"):
            for version in range(following, int(version_of(text)) + 1):
                (log / f"{version:020}.json").write_text('{"commitInfo":{}}\n')


def stored_rows(folder: Path) -> pl.DataFrame:
    return in_value_order(pl.scan_delta(DeltaTable(folder.absolute()))).collect()


def folder_content(folder: Path) -> Content:
    rows, partitions = stored_rows(folder), DeltaTable(folder.absolute()).metadata().partition_columns
    content = frame_content(rows)
    content["table"]["isUnordered"] = True
    for name in partitions:
        content["format"]["types"][name] += " partition"
    return content


def folder_text(folder: Path) -> bytes:
    return as_text(stored_rows(folder), DeltaTable(folder.absolute()).metadata().partition_columns)


def input_tables(name: str, path: Path, _options: dict[str, Any]) -> InputTables:
    cells = read_cells(path)
    return {name: InputTable([heading_of(one).name for one in cells.columns], list(map(list, cells.rows())))}


def put_rows(name: str, path: Path, _options: dict[str, Any], tables: InputTables) -> list[str]:
    if name not in tables:
        return []
    cells = pl.DataFrame(tables[name].rows, schema=read_cells(path).schema, orient="row")
    replace_file(path, cells.write_csv().encode())
    build(path.parent)
    return [name]
