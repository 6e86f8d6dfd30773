"""What stands for object storage in the gate."""

from __future__ import annotations

from pathlib import Path

from support.buckets import bucket_folder
from support.files import StagedFile, input_files, input_names, located, marked_files
from support.run import STEP


class CaseBuckets:
    """In a fixture case a bucket is a folder, and nothing goes out."""

    is_remote = False

    def local(self, path: str) -> Path:
        return located(bucket_folder(path))

    def stage(self, path: str) -> StagedFile:
        return StagedFile(self.local(path))

    def matches(self, pattern: str) -> dict[str, str]:
        return {name.replace("/", "://", 1): mark for name, mark in marked_files(bucket_folder(pattern)).items()}

    def names(self, pattern: str) -> list[str]:
        return [name.replace("/", "://", 1) for name in input_names(bucket_folder(pattern))]

    def inputs(self, pattern: str, written: str | None) -> dict[str, Path]:
        found = input_files(bucket_folder(pattern), written)
        STEP.get().files = [pattern]
        return {name.replace("/", "://", 1): path for name, path in found.items()}

    def remove(self, path: str) -> None:
        self.local(path).unlink(missing_ok=True)
