"""Holds all of a large file to a pattern, on all cores and in little memory."""

from __future__ import annotations

import mmap
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import polars as pl

BLOCK_BYTES = 2**20
NEAR_BYTES = 2**10
CLOSING_QUOTE = re.compile(rb'\w"(?!")')


@contextmanager
def mapped(path: Path) -> Iterator[mmap.mmap]:
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        yield data


def line_spans(data: mmap.mmap, skip_lines: int, *, quoted: bool) -> Iterator[slice]:
    """Blocks of whole lines. With `quoted`, none ends inside a quoted field that has several."""

    def line_end(place: int) -> int:
        return data.find(b"\n", place) + 1 or len(data)

    def quotes(start: int, end: int) -> int:
        return data[start:end].count(b'"') if quoted and data.find(b'"', start, end) != -1 else 0

    start = 0
    for _ in range(skip_lines):
        start = line_end(start)
    while start < len(data):
        end = line_end(start + BLOCK_BYTES)
        # Counting from the end of a quoted field near by spares counting the whole block.
        closed = CLOSING_QUOTE.search(data, end - NEAR_BYTES, end) if quoted and end - NEAR_BYTES > start else None
        seen = quotes(closed.end() if closed else start, end)
        while seen % 2 and end < len(data):
            seen += quotes(end, end := line_end(end))
        yield slice(start, end)
        start = end


def is_found(pattern: str, block: bytes) -> bool:
    return bool(pl.Series([block]).cast(pl.String).str.contains(pattern).item())


def all_lines_match(data: mmap.mmap, record: str, skip_lines: int = 0, *, quoted: bool = False) -> bool:
    def matches(span: slice) -> bool:
        block = data[span]
        return is_found(rf"^(?:(?:{record})\r?\n)*$", block if block.endswith(b"\n") else block + b"\n")

    # Each new thread compiles the pattern again, which in a glob of small files would take most of the time.
    with ThreadPoolExecutor(pl.thread_pool_size()) as pool:
        return all((pool.map if len(data) > BLOCK_BYTES else map)(matches, line_spans(data, skip_lines, quoted=quoted)))
