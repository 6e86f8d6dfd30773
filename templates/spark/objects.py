"""Object storage on Spark. Executors write under a hidden prefix, and the store itself copies from there at the end."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import obstore

from spark.paths import spark_path
from spark.staging import staging_name
from support.buckets import object_parts
from support.case_buckets import CaseBuckets
from support.errors import PipelineError
from support.files import StagedFile
from support.objects import ObjectStores, StagedObject, bucket_and_key, store_errors
from support.run import RUN

MOST_COPIED_BYTES = 5 * 2**30


def save_object(url: str, path: Path) -> None:
    with store_errors(url, "read"), path.open("wb") as file:
        file.writelines(obstore.get(*bucket_and_key(url)).stream(min_chunk_size=2**20))


class StagedCopy(StagedObject):
    """Its content is in the object `source`, if it has one, and otherwise on disk."""

    source = ""

    def bring_to_disk(self) -> None:
        if self.source:
            save_object(self.source, self.path)
            self.source = ""

    def publish(self) -> None:
        if not self.source:
            return super().publish()
        store, key = bucket_and_key(self.url)
        with store_errors(self.url, "written"):
            obstore.copy(store, object_parts(self.source)[2], key)


class ObjectStaging:
    def __init__(self, output_path: str) -> None:
        beside, _, name = output_path.rstrip("/").rpartition("/")
        self.folder = f"{beside}/{staging_name(name)}"
        self.url = spark_path(self.folder, escaped=False)
        self.store, self.key = bucket_and_key(self.folder)
        self.listed: dict[str, int] = {}
        RUN.cleanup.callback(self.remove)
        # Hadoop leaves a marker in a folder that it empties, and no other client can remove that.
        with store_errors(output_path, "written"):
            obstore.put(self.store, f"{self.key}/_keep", b"")

    def remove(self) -> None:
        with suppress(PipelineError), store_errors(self.folder, "removed"):
            for page in list(obstore.list(self.store, self.key)):
                obstore.delete(self.store, [one["path"] for one in page])

    def sizes(self) -> dict[str, int]:
        with store_errors(self.folder, "read"):
            found = [one for page in obstore.list(self.store, self.key) for one in page]
        inside = {one["path"].removeprefix(f"{self.key}/"): one["size"] for one in found}
        self.listed = {name: size for name, size in inside.items() if name.rpartition("/")[2].startswith("part-")}
        return self.listed

    @contextmanager
    def on_disk(self, name: str) -> Iterator[Path]:
        save_object(f"{self.folder}/{name}", path := RUN.scratch_file())
        yield path
        path.unlink()

    def hand_over(self, name: str, file: StagedCopy) -> None:
        file.source = f"{self.folder}/{name}"
        if self.listed[name] > MOST_COPIED_BYTES:
            file.bring_to_disk()


class SparkStores(ObjectStores):
    def __init__(self) -> None:
        super().__init__()
        self.files: dict[Path, StagedCopy] = {}

    def stage(self, path: str) -> StagedFile:
        file = StagedCopy(path, self.local(path))
        self.files[file.path] = file
        return file

    def staging(self, output_path: str) -> ObjectStaging:
        return ObjectStaging(output_path)

    def shared(self, path: Path) -> str | Path:
        """Where executors find what the driver has a copy of."""
        if not (file := self.files.get(path)):
            return path
        if file.source:
            return file.source
        url = f"{ObjectStaging(file.url).folder}/{file.target.name}"
        with store_errors(file.url, "written"):
            obstore.put(*bucket_and_key(url), path)
        return url


def use_object_stores() -> None:
    RUN.resource("stores", "", CaseBuckets if RUN.gate else SparkStores)
