"""Compressed files, for connectors that know only plain ones."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from support.compression import pack_file, unpack_file
from support.files import plain_name


def is_packed(name: str) -> bool:
    return plain_name(name) != name.lower()


@contextmanager
def unpacked(name: str, path: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        yield unpack_file(name, path, Path(folder, "plain"))


def pack_folder() -> None:
    """Packs the plain files in the current folder whose names promise it."""
    for path in [one for one in Path().rglob("*") if is_packed(one.name) and one.is_file()]:
        plain = path.rename(path.with_name(f"{path.name}.plain"))
        pack_file(path.name, plain, path)
        plain.unlink()
