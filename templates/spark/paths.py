"""Paths as Spark wants them. Its executors open the files themselves, so on a cluster a local path must be shared."""

from __future__ import annotations

import os
import re
from pathlib import Path

from spark.session import session
from support.buckets import store_options
from support.errors import PipelineError
from support.files import located, stores_of
from support.run import RUN

# The options of every read.
EVERY_FILE = {
    # Spark would pass over a name that starts with "." or "_" in silence, and a staged file has one.
    "ignoredPathSegmentRegex": "(?!)",
    # Hadoop's usual file system trips over a colon in a name, and over a checksum file that an older file left.
    "fs.file.impl": "org.apache.hadoop.fs.RawLocalFileSystem",
    "fs.file.impl.disable.cache": "true",
}
S3A_SETTINGS = {
    "aws_access_key_id": "access.key",
    "aws_secret_access_key": "secret.key",
    "aws_session_token": "session.token",
    "aws_region": "endpoint.region",
    "aws_endpoint_url": "endpoint",
}


def set_up_s3a(path: str) -> None:
    """What the environment does not say is left to the cluster's own settings."""
    options = store_options(path)
    settings = {name: options[option] for option, name in S3A_SETTINGS.items() if option in options}
    if "access.key" in settings:
        kind = "Temporary" if "session.token" in settings else "Simple"
        settings["aws.credentials.provider"] = f"org.apache.hadoop.fs.s3a.{kind}AWSCredentialsProvider"
    if "endpoint" in settings:
        settings = {"endpoint.region": "us-east-1", "path.style.access": "true"} | settings
    for name, value in settings.items():
        session().conf.set(f"fs.s3a.{name}", value)


def is_remote(path: str) -> bool:
    """In a case a bucket is a folder."""
    return bool((stores := stores_of(path)) and stores.is_remote)


def without_wildcards(url: str) -> str:
    return re.sub(r"[][{}*?\\]", r"\\\g<0>", url)


def spark_path(place: str | Path, *, escaped: bool = True) -> str:
    """For a located file, or a path as the plan has it. Spark's readers take globs; its writers and Delta do not."""
    if isinstance(place, Path) and (stores := RUN.resources.get(("stores", ""))) and stores.is_remote:
        place = stores.shared(place)
    if isinstance(place, str) and is_remote(place):
        if not place.startswith("s3://"):
            raise PipelineError(f"{place[:5]} locations are not supported on Spark. Use s3://, or a shared folder.")
        RUN.resource("s3a", "", lambda: set_up_s3a(place))
        url = f"s3a{place[2:]}"
    else:
        url = f"file:{os.path.abspath(located(place) if isinstance(place, str) else place)}"
    return without_wildcards(url) if escaped else url
