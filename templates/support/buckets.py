"""Paths in object storage: their parts, the folder that stands for them in a case, and the settings of a store."""

from __future__ import annotations

import os
import re

from support.errors import PipelineError
from support.run import RUN

STORE_PREFIXES = {"s3": "AWS_", "gs": "GOOGLE_", "az": "AZURE_"}
# The stores' clients read all their usual variables. These are the ones that they are told of as well.
S3_SETTINGS = {
    "aws_access_key_id": ("AWS_ACCESS_KEY_ID",),
    "aws_secret_access_key": ("AWS_SECRET_ACCESS_KEY",),
    "aws_session_token": ("AWS_SESSION_TOKEN",),
    "aws_region": ("AWS_REGION", "AWS_DEFAULT_REGION"),
    "aws_endpoint_url": ("AWS_ENDPOINT_URL_S3", "AWS_ENDPOINT_URL", "AWS_ENDPOINT"),
}


def object_parts(path: str) -> tuple[str, str, str]:
    """The scheme, the bucket and the name."""
    found = re.fullmatch(r"(\w+)://(\w[\w.-]*)/([^\\]+?)/?", path)
    if not found or {"", ".", ".."} & set(found[3].split("/")):
        # The path is not shown, since it may hold a password.
        raise PipelineError(
            f"a path in object storage is a bucket and a name, as in {path[:5]}lake/orders.csv. "
            'It holds no key or password, and no empty folder, ".", ".." or backslash.'
        )
    return found[1], found[2], found[3]


def bucket_folder(path: str) -> str:
    """In a case a bucket is a folder: s3://lake/x is s3/lake/x."""
    return "/".join(object_parts(path))


def store_options(path: str) -> dict[str, str]:
    """The `storage_options` for a path, from the environment. From here on, messages hide the secrets among them."""
    scheme = object_parts(path)[0]
    for name, value in os.environ.items():
        is_secret = name.startswith(STORE_PREFIXES[scheme]) and re.search("(KEY|KEY_ID|SECRET|TOKEN)$", name)
        if is_secret and value and value not in RUN.secrets:
            RUN.secrets.append(value)
    options = {}
    for option, names in S3_SETTINGS.items() if scheme == "s3" else ():
        if setting := next(filter(None, map(os.environ.get, names)), None):
            options[option] = setting
    endpoint = options.get("aws_endpoint_url", "")
    if endpoint and not re.fullmatch(r"https?://[^@\s/]+(/\S*)?", endpoint):
        raise PipelineError("AWS_ENDPOINT_URL must be like https://host:port, without a user or a password.")
    if endpoint.startswith("http://"):
        is_loopback = re.match(r"http://(localhost|127(\.\d+){3}|\[::1\])(:\d+)?(/|$)", endpoint)
        if not is_loopback and os.environ.get("AWS_ALLOW_HTTP", "").lower() not in ("true", "1"):
            raise PipelineError("AWS_ENDPOINT_URL is not encrypted. Use https://, or set AWS_ALLOW_HTTP=true.")
        options["aws_allow_http"] = "true"
    # Without keys, a client asks the machine's metadata service for its role.
    has_keys = "aws_access_key_id" in options or any(
        re.match("AWS_(WEB_IDENTITY|CONTAINER|SKIP_SIGN)", one) for one in os.environ
    )
    if scheme == "s3" and not has_keys and os.environ.get("AWS_EC2_METADATA_DISABLED", "").lower() == "true":
        raise PipelineError("there are no keys for s3://. Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.")
    return options
