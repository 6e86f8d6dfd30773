"""What stands for object storage in the gate."""

from __future__ import annotations

from pathlib import Path

from support.buckets import bucket_folder
from support.files import StagedFile, input_files, located


class CaseBuckets:
    """In a fixture case a bucket is a folder, and nothing goes out."""

    def local(self, path: str) -> Path:
        return located(bucket_folder(path))

    def stage(self, path: str) -> StagedFile:
        return StagedFile(self.local(path))

    def inputs(self, pattern: str, written: str | None) -> dict[str, Path]:
        found = input_files(bucket_folder(pattern), written)
        return {name.replace("/", "://", 1): path for name, path in found.items()}
