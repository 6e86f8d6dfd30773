"""Holds every line of a large file to a pattern, on all cores and in little memory."""

from __future__ import annotations

import mmap
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import BinaryIO

import polars as pl

BLOCK_BYTES = 2**21
BLOCKS_AT_ONCE = 16


def line_blocks(file: BinaryIO | mmap.mmap, *, quoted: bool) -> Iterator[bytes]:
    """Whole lines. With `quoted`, no block ends inside a quoted field that has several."""
    while block := file.read(BLOCK_BYTES):
        parts = [block, file.readline()]
        quotes = block.count(b'"') + parts[1].count(b'"') if quoted else 0
        while quotes % 2 and (line := file.readline()):
            parts.append(line)
            quotes += line.count(b'"')
        block = b"".join(parts)
        yield block if block.endswith(b"\n") else block + b"\n"


def all_lines_match(file: BinaryIO | mmap.mmap, record: str, *, quoted: bool = False) -> bool:
    def matches(block: bytes) -> bool:
        return bool(pl.Series([block]).cast(pl.String).str.contains(rf"^(?:(?:{record})\r?\n)*$").item())

    blocks = line_blocks(file, quoted=quoted)
    with ThreadPoolExecutor(pl.thread_pool_size()) as pool:
        while verdicts := list(pool.map(matches, islice(blocks, BLOCKS_AT_ONCE))):
            if not all(verdicts):
                return False
    return True
