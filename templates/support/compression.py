"""Files that end in .gz or .zst. Readers and writers see a plain file, which is packed or unpacked on disk."""

from __future__ import annotations

import shutil
import zlib
from collections.abc import Iterator
from compression import gzip, zstd
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from typing import BinaryIO

from support.errors import PipelineError, shown
from support.files import PACKING, StagedFile
from support.run import RUN

PACKED_BLOCK_BYTES = 2**18
# Against bombs: past this size, a file may unpack to no more than so many times its own.
FREELY_UNPACKED_BYTES = 250_000_000
MOST_UNPACKED_RATIO = 500


def zstd_blocks(file: BinaryIO) -> Iterator[bytes]:
    """`zstd.open` would take a damaged second frame for the end of the file."""
    data = b""
    while data := data or file.read(PACKED_BLOCK_BYTES):
        frame = zstd.ZstdDecompressor()
        while not frame.eof:
            if frame.needs_input and not (data := data or file.read(PACKED_BLOCK_BYTES)):
                raise EOFError
            yield frame.decompress(data, PACKED_BLOCK_BYTES)
            data = b""
        data = frame.unused_data


def gzip_blocks(file: BinaryIO) -> Iterator[bytes]:
    with gzip.open(file) as members:
        yield from iter(partial(members.read, PACKED_BLOCK_BYTES), b"")


@contextmanager
def unpacking(name: str) -> Iterator[None]:
    try:
        yield
    except EOFError:
        raise PipelineError(f"{shown(name)} is cut short: it ends before its compressed data does.") from None
    except gzip.BadGzipFile, zlib.error, zstd.ZstdError:
        is_gzip = name.lower().endswith(".gz")
        raise PipelineError(f"{shown(name)} is damaged, or is not {'gzip' if is_gzip else 'Zstandard'}.") from None


def unpack_file(name: str, source: Path, target: Path) -> Path:
    size, is_gzip = source.stat().st_size, name.lower().endswith(".gz")
    with unpacking(name):
        if not size:
            raise EOFError
        with source.open("rb") as packed, target.open("wb") as plain:
            for block in gzip_blocks(packed) if is_gzip else zstd_blocks(packed):
                plain.write(block)
                if plain.tell() > max(FREELY_UNPACKED_BYTES, MOST_UNPACKED_RATIO * size):
                    raise PipelineError(
                        f"{shown(name)} unpacks to more than {MOST_UNPACKED_RATIO} times its size. "
                        "If you trust it, unpack it first."
                    )
    return target


def pack_file(name: str, source: Path, target: Path) -> None:
    """The header has no name and no time, so the same rows give the same bytes."""
    with (
        source.open("rb") as plain,
        target.open("wb") as file,
        gzip.GzipFile("", "wb", 6, file, mtime=0)
        if name.lower().endswith(".gz")
        else zstd.ZstdFile(file, "w", options={zstd.CompressionParameter.checksum_flag: 1}) as packed,
    ):
        packed.write(b"")  # an empty text needs a frame too
        shutil.copyfileobj(plain, packed, PACKED_BLOCK_BYTES)


def pack_in_place(name: str, path: Path) -> None:
    packed = RUN.scratch_file()
    pack_file(name, path, packed)
    shutil.copyfile(packed, path)
    packed.unlink()


@PACKING.append
class Packing:
    """What support/files.py does with a compressed file, in a program that links this."""

    @staticmethod
    def unpacked(name: str, path: Path) -> Path:
        return unpack_file(name, path, RUN.scratch_file())

    @staticmethod
    def pack_when_written(name: str, file: StagedFile) -> None:
        file.finish = cache(partial(pack_in_place, name, file.path))
        RUN.preparations.append(file.finish)  # a full disk must stop the run before a database commits
