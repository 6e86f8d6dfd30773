"""A folder of parts as the one file that it stands for, so that a case does not depend on their number."""

from __future__ import annotations

import io
import re
import tempfile
from pathlib import Path

import polars as pl

from packed import is_packed, unpacked
from support.compression import pack_file
from support.files import PART, PARTS_MARK, plain_name

# A line, with the breaks that it has inside quotes.
CSV_HEADER = rb'(?:[^"\n]|"[^"]*")*\n'


def plain_bytes(name: str) -> bytes:
    if not is_packed(name):
        return Path(name).read_bytes()
    with unpacked(name, Path(name)) as plain:
        return plain.read_bytes()


def joined_bytes(name: str, parts: list[bytes]) -> bytes:
    if name.endswith(".parquet"):
        pl.concat(map(pl.read_parquet, parts)).write_parquet(data := io.BytesIO())
        return data.getvalue()
    if name.endswith(".json"):
        return b"[" + b",".join(filter(None, (part.strip()[1:-1] for part in parts))) + b"]\n"
    if name.endswith((".csv", ".tsv")):
        return parts[0] + b"".join(re.sub(CSV_HEADER, b"", part, count=1) for part in parts[1:])
    return b"".join(parts)


def joined_files(names: list[str]) -> dict[str, Path]:
    """Each file by its name. In place of the parts of a folder there is one file, outside the case's working folder."""
    files: dict[str, Path] = {}
    folders: dict[str, list[str]] = {}
    for name in sorted(names):
        if part := re.search(PART, name):
            folders.setdefault(name[: part.start()], []).append(name)
        elif not re.search(PARTS_MARK, name):
            files[name] = Path(name)
    for folder, parts in folders.items():
        files[folder] = Path(tempfile.mkdtemp(dir=".."), "plain")
        files[folder].write_bytes(joined_bytes(plain_name(folder), list(map(plain_bytes, parts))))
        if is_packed(folder):
            pack_file(folder, files[folder], files[folder].with_name("packed"))
            files[folder] = files[folder].with_name("packed")
    return files
