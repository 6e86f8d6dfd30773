"""Requests to the outside. They are live in production, and replayed from a recording in the gate."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import quote, urlsplit

from support.errors import PipelineError, shown
from support.plain import plain_text
from support.run import RUN

DEFAULT_PORTS = {"http": 80, "https": 443}


class FoundUrl(str):
    """A URL that came from data, so its host is not one that the plan names."""


def escaped(value: Any) -> str:
    """A value as one part of a URL, which cannot start another part."""
    text = plain_text(value)
    if text in (".", ".."):
        raise PipelineError(f"{shown(text)} cannot be part of a URL.")
    return quote(text, safe="")


def named_url(*parts: object) -> str:
    url = "".join(map(str, parts))
    if host_of(url) != host_of(str(parts[0])):
        raise PipelineError("a variable would change the URL's host. Put a / before it.")
    return url


def found_url(*parts: object) -> str:
    return FoundUrl("".join(map(str, parts)))


def host_of(url: str) -> str:
    """With its port, unless that is the usual one."""
    parts = urlsplit(url)
    if parts.scheme not in DEFAULT_PORTS or not parts.hostname or "@" in parts.netloc:
        raise PipelineError(f"{shown(url.rpartition('@')[2])} is not an http or https URL without a password.")
    return parts.hostname + ("" if parts.port in (None, DEFAULT_PORTS[parts.scheme]) else f":{parts.port}")


def outside(request: Mapping[str, Any], live: Callable[[], str]) -> str:
    """`request` says what is asked, in terms that stay the same from one release to the next. It has no credential."""
    return str(RUN.gate.exchange(request, live)) if RUN.gate else live()
