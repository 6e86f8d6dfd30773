"""Folders of `column=value` folders, as Hive and Spark lay them out."""

from __future__ import annotations

import glob
import os
import re
from urllib.parse import quote, unquote

from support.errors import PipelineError, shown
from support.files import current_parts, marked_files

BLANK_PARTITION = "__HIVE_DEFAULT_PARTITION__"
# In a file's metadata: the table's `columns`, the `types` of its partition columns, and the files that it `replaces`.
PARTITION_NOTE = "plangate.partition"


def partition_folder(column: str, value: object) -> str:
    text = str(value).lower() if isinstance(value, bool) else str(value)
    escaped = quote(text, safe="").replace(BLANK_PARTITION, f"%5F{BLANK_PARTITION[1:]}")
    name = re.sub(r"^\.", "%2E", quote(column, safe=""))
    return f"{name}={BLANK_PARTITION if value is None else escaped}"


def partition_texts(folders: list[str]) -> dict[str, str | None]:
    pairs = [folder.split("=", 1) for folder in folders if "=" in folder[1:]]
    return {unquote(column): None if text == BLANK_PARTITION else unquote(text) for column, text in pairs}


def is_bookkeeping(part: str) -> bool:
    """Such as _SUCCESS, _temporary and .part-0.crc."""
    return part.startswith(".") or (part.startswith("_") and "=" not in part) or part.endswith("_$folder$")


def folder_files(folder: str) -> dict[str, tuple[list[str], str]]:
    """The data files under a folder, or a glob of folders. Each has the folders that lead to it, and its mark."""
    pattern = glob.escape(folder) if os.path.isdir(folder) else folder
    fixed = re.sub(r"[^/]*[*?[].*", "", folder) if pattern == folder else folder
    depth = len([part for part in fixed.replace("\\", "/").split("/") if part not in ("", ".")])
    found = {}
    for name, mark in marked_files(f"{pattern.rstrip('/')}/**/*").items():
        parts = list(filter(None, name.split("/")))[depth:]
        if "_delta_log" in parts:
            raise PipelineError(f"{shown(folder)} is a Delta table. Use DeltaParser and DeltaExporter for it.")
        if not any(map(is_bookkeeping, parts)):
            found[name] = (parts[:-1], mark)
    return found


def data_files(pattern: str) -> dict[str, tuple[list[str], str]]:
    """The same for a file, a glob or a folder. A glob's folders count from its first wildcard."""
    found, pattern = {}, pattern.rstrip("/") if os.path.isfile(pattern.rstrip("/")) else pattern
    wildcard = None if os.path.isfile(pattern) else re.search(r"[^/]*[*?[].*", pattern)
    depth = len([part for part in pattern[: wildcard.start()].split("/") if part not in ("", ".")]) if wildcard else 0
    for name, mark in marked_files(pattern).items():
        parts = list(filter(None, name.split("/")))[depth:] if wildcard else []
        if not any(map(is_bookkeeping, parts[:-1] if name.endswith(".parquet") else parts)):
            found[name] = (parts[:-1], mark)
    found = found or folder_files(pattern)
    return {name: found[name] for name in current_parts(found)}
