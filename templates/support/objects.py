"""Files in object storage. Readers and writers see a file on disk, which is downloaded or, at the end, uploaded."""

from __future__ import annotations

import glob
import io
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import timedelta
from pathlib import Path
from typing import Any

import obstore

from support.buckets import bucket_folder, object_parts, store_options
from support.case_buckets import CaseBuckets
from support.errors import PipelineError, shown
from support.files import PART, PARTS_MARK, StagedFile, current_parts, input_file
from support.run import RUN

TRANSFERS = 8
UPLOAD_PART_BYTES = 8 * 2**20
MOST_UPLOAD_PARTS = 9_000
# A transfer may take any time, as long as it does not stall.
STORE_TIMEOUTS = {"connect_timeout": "5s", "read_timeout": "30s", "timeout": "24h"}
STORE_RETRIES: Any = {"max_retries": 5, "retry_timeout": timedelta(seconds=15)}
STORE_PROBLEMS = {
    "NoSuchBucket|ContainerNotFound": "there is no such bucket.",
    "SignatureDoesNotMatch|InvalidAccessKeyId|ExpiredToken|InvalidToken|AuthenticationFailed|401 Unauth": (
        "the store does not accept the keys. They are wrong, or have expired."
    ),
    "403 Forbidden": "the store denies access with these keys.",
    "301 Moved|redirect without LOCATION|AuthorizationHeaderMalformed": "the bucket is in another region. Set AWS_REGION.",
    "/latest/api/token|computeMetadata|/metadata/identity": "there are no keys in the environment, and the machine has no role.",
    "error sending request": "the store cannot be reached. Check the network and the store's endpoint.",
}


@contextmanager
def store_errors(path: str, verb: str) -> Iterator[None]:
    """A store's reply may repeat the key and the signature, so it is never passed on."""
    try:
        yield
    except (obstore.exceptions.BaseError, FileNotFoundError) as error:
        known = (problem for sign, problem in STORE_PROBLEMS.items() if re.search(sign, str(error)))
        problem = next(known, re.split(r"[\n<{]", str(error))[0].strip(": "))
        raise PipelineError(f"{shown(path)} cannot be {verb}: {RUN.hidden(problem)}") from None


def bucket_and_key(path: str) -> tuple[Any, str]:
    scheme, bucket, key = object_parts(path)

    def connect() -> Any:
        config: Any = store_options(path)
        client: Any = STORE_TIMEOUTS | ({"allow_http": "true"} if config.pop("aws_allow_http", None) else {})
        url = f"{scheme}://{bucket}"
        return obstore.store.from_url(url, config=config, client_options=client, retry_config=STORE_RETRIES)

    return RUN.resource("bucket", (scheme, bucket), connect), key


def require_bucket(path: str, verb: str) -> None:
    """Before any work is done. Some stores would make a misspelt bucket, and keys that only write cannot list."""
    with store_errors(path, verb):
        store, key = bucket_and_key(path)
        try:
            next(obstore.list(store, key, chunk_size=1), None)
        except obstore.exceptions.BaseError as error:
            if not re.search("AccessDenied|AuthorizationPermissionMismatch", str(error)):
                raise


class StagedObject(StagedFile):
    """An object changes only when its upload is complete, so a run that is killed leaves the old one."""

    def __init__(self, url: str, target: Path) -> None:
        RUN.resource("reachable", object_parts(url)[:2], lambda: require_bucket(url, "written"))
        super().__init__(target)
        self.url = url

    def publish(self) -> None:
        store, key = bucket_and_key(self.url)
        part_bytes = max(UPLOAD_PART_BYTES, self.path.stat().st_size // MOST_UPLOAD_PARTS)
        with store_errors(self.url, "written"):
            obstore.put(store, key, self.path, chunk_size=part_bytes, max_concurrency=4)


class ObjectStream(io.RawIOBase):
    def __init__(self, reader: Any) -> None:
        self.reader = reader

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = 0) -> int:
        return int(self.reader.seek(offset, whence))

    def readinto(self, buffer: Any) -> int:
        data = bytes(self.reader.read(min(len(buffer), self.reader.size - self.reader.tell())))
        buffer[: len(data)] = data
        return len(data)


class ObjectStores:
    is_remote = True

    def __init__(self) -> None:
        self.copies = RUN.scratch_file().resolve()
        self.sizes: dict[str, int] = {}

    def local(self, path: str) -> Path:
        return self.copies / bucket_folder(path)

    def stage(self, path: str) -> StagedFile:
        return StagedObject(path, self.local(path))

    def is_staged(self, path: str) -> bool:
        return ("file", str(self.local(path))) in RUN.resources

    def stored(self, pattern: str) -> Iterator[Any]:
        """The objects that may match, listed no more widely than the pattern asks."""
        store, key = bucket_and_key(pattern)
        if not (wildcard := re.search(r"[^/]*[*?[].*", key)):
            try:
                yield obstore.head(store, key)
            except FileNotFoundError, obstore.exceptions.PermissionDeniedError:
                # The reply to HEAD does not say why.
                require_bucket(pattern, "read")
                with suppress(FileNotFoundError):
                    yield obstore.head(store, key)
        elif re.search(r"/|\*\*", wildcard[0]):
            for page in obstore.list(store, key[: wildcard.start()] or None):
                yield from page
        else:
            yield from obstore.list_with_delimiter(store, key[: wildcard.start()] or None)["objects"]

    def matches(self, pattern: str) -> dict[str, str]:
        """With what this run has staged, and each with a mark that changes when it is written again."""
        scheme, bucket, key = object_parts(pattern)
        fits, found = re.compile(glob.translate(key, recursive=True, seps="/")).match, {}
        with store_errors(pattern, "read"):
            for one in self.stored(pattern):
                # Some tools mark a folder with an empty object.
                is_file = one["size"] or not key.endswith("*") or re.search(f"{PART}|{PARTS_MARK}", one["path"])
                if fits(one["path"]) and is_file:
                    name = f"{scheme}://{bucket}/{one['path']}"
                    found[name], self.sizes[name] = str(one["last_modified"]), one["size"]
        start = f"{scheme}://{bucket}/"
        pending = [one.url for one in list(RUN.resources.values()) if isinstance(one, StagedObject)]
        return found | {url: "" for url in pending if url.startswith(start) and fits(url.removeprefix(start))}

    @contextmanager
    def opened(self, path: str, verb: str) -> Iterator[tuple[Any, str]]:
        require_bucket(path, verb)
        with store_errors(path, verb):
            yield bucket_and_key(path)

    def download(self, path: str) -> None:
        copy = self.local(path)
        if self.is_staged(path) or copy.is_file():
            return
        copy.parent.mkdir(parents=True, exist_ok=True)
        partial = RUN.scratch_file()
        with store_errors(path, "read"), partial.open("wb") as file:
            file.writelines(obstore.get(*bucket_and_key(path)).stream(min_chunk_size=2**20))
        partial.replace(copy)

    @contextmanager
    def streamed(self, path: str) -> Iterator[io.BufferedReader]:
        """For reading the start of an object without downloading the rest."""
        with store_errors(path, "read"):
            yield io.BufferedReader(ObjectStream(obstore.open_reader(*bucket_and_key(path), buffer_size=2**18)))

    def names(self, pattern: str) -> list[str]:
        names = current_parts(
            sorted(one for one in self.matches(pattern) if not one.rpartition("/")[2].startswith("~$"))
        )
        if not names:
            lack = "no file matches" if re.search(r"[*?[]", pattern) else "there is no file"
            raise PipelineError(f"{lack} {shown(pattern)}.")
        return names

    def inputs(self, pattern: str, written: str | None) -> dict[str, Path]:
        names = self.names(pattern)
        with ThreadPoolExecutor(TRANSFERS) as pool:
            list(pool.map(self.download, names))
        return {name: input_file(name, self.local(name), written) for name in names}

    def remove(self, path: str) -> None:
        with store_errors(path, "removed"), suppress(FileNotFoundError):
            obstore.delete(*bucket_and_key(path))


def use_object_stores() -> None:
    RUN.resource("stores", "", CaseBuckets if RUN.gate else ObjectStores)
