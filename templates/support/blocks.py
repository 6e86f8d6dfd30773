"""Holds all of a large file to a pattern, on all cores and in little memory."""

from __future__ import annotations

import mmap
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

import polars as pl

BLOCK_BYTES = 2**20
BLOCKS_AT_ONCE = 32


@contextmanager
def mapped(path: Path) -> Iterator[mmap.mmap]:
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        yield data


def line_blocks(data: mmap.mmap, skip_lines: int, *, quoted: bool) -> Iterator[bytes]:
    """Whole lines. With `quoted`, no block ends inside a quoted field that has several."""
    data.seek(0)
    for _ in range(skip_lines):
        data.readline()
    while (start := data.tell()) < len(data):
        parts = [data.read((data.find(b"\n", start + BLOCK_BYTES) + 1 or len(data)) - start)]
        quotes = parts[0].count(b'"') if quoted and b'"' in parts[0] else 0
        while quotes % 2 and (line := data.readline()):
            parts.append(line)
            quotes += line.count(b'"')
        block = b"".join(parts)
        yield block if block.endswith(b"\n") else block + b"\n"


def block_matches(blocks: Iterator[bytes], pattern: str) -> Iterator[bool]:
    def matches(block: bytes) -> bool:
        return bool(pl.Series([block]).cast(pl.String).str.contains(pattern).item())

    with ThreadPoolExecutor(pl.thread_pool_size()) as pool:
        while verdicts := list(pool.map(matches, islice(blocks, BLOCKS_AT_ONCE))):
            yield from verdicts


def all_lines_match(data: mmap.mmap, record: str, skip_lines: int = 0, *, quoted: bool = False) -> bool:
    return all(block_matches(line_blocks(data, skip_lines, quoted=quoted), rf"^(?:(?:{record})\r?\n)*$"))
