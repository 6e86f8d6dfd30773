"""An output as one file or as a folder of parts. On Spark, each task of the last stage writes a part."""

from __future__ import annotations

from collections.abc import Callable

from support.files import StagedFile, staged
from support.parts import PartsFolder


def output_files(output_path: str, format: str, *, parts: bool) -> Callable[[int], list[StagedFile]]:
    """Refuses a bad path now, before any work. What it gives stages the files, once their number is known."""
    if parts:
        folder = PartsFolder(output_path)
        return lambda count: folder.write(count, lambda _, path: staged(path, format))
    file = staged(output_path, format)
    return lambda _: [file]


def in_parts(write: Callable[..., str]) -> Callable[..., str]:
    """The exporters take `parts` themselves."""
    return write
