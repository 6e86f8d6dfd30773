"""Requests to the outside. They are live in production, and replayed from a recording in the gate."""

from __future__ import annotations

import http.client
import json
import time
import urllib.error
import urllib.request
from collections.abc import Callable, Collection, Mapping
from typing import Any
from urllib.parse import quote, urljoin, urlsplit

from support.errors import PipelineError, shown
from support.plain import plain_text
from support.run import RUN

MOST_REDIRECTS = 5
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


class NoRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *_: Any) -> None:
        return None


def request_text(
    url: str,
    hosts: Collection[str],
    headers: Mapping[str, Any],
    seconds: float,
    most_bytes: int,
    body: object = None,
) -> str:
    """Follows redirects itself, to hold each to the hosts and to keep the headers from any other host."""
    deadline, home = time.monotonic() + seconds, host_of(url)
    data = None if body is None else json.dumps(body).encode()
    for _ in range(MOST_REDIRECTS + 1):
        host = host_of(url)
        if host not in hosts:
            raise PipelineError(
                f"the host {shown(host)} is not one that the plan names. If it should be, add it to `hosts`."
            )
        sent = {
            "User-Agent": "plangate",
            **({name: str(value) for name, value in headers.items()} if host == home else {}),
        }
        request = urllib.request.Request(quote(url, safe="%/:?#[]@!$&'()*+,;="), data, sent)
        try:
            with urllib.request.build_opener(NoRedirects).open(
                request, timeout=max(deadline - time.monotonic(), 0.01)
            ) as reply:
                content = bytearray()
                while block := reply.read1(2**16):
                    content += block
                    if len(content) > most_bytes:
                        raise PipelineError(
                            f"{host} sent over {most_bytes:,} bytes. Raise `max_bytes` if that is right."
                        )
                    if time.monotonic() > deadline:
                        raise TimeoutError
                if reply.length:
                    raise PipelineError(f"{host} broke off its reply.")
                return content.decode(reply.headers.get_content_charset("utf-8"))
        except urllib.error.HTTPError as error:
            if error.code not in (301, 302, 303, 307, 308) or data:
                raise PipelineError(f"{host} answered {error.code} {error.reason}.") from None
            following = urljoin(url, error.headers.get("Location", ""))
            if url.startswith("https:") and not following.startswith("https:"):
                raise PipelineError(f"{host} redirects from https to a URL without it.") from None
            url = following
        except (OSError, http.client.HTTPException) as error:
            cause = getattr(error, "reason", error)
            raise PipelineError(
                f"{host} did not answer in {seconds} s."
                if isinstance(cause, TimeoutError)
                else f"{host} could not be reached: {cause}."
            ) from None
    raise PipelineError(f"{home} redirects over {MOST_REDIRECTS} times.")


def outside(request: Mapping[str, Any], live: Callable[[], str]) -> str:
    """`request` says what is asked, in terms that stay the same from one release to the next. It has no credential."""
    return str(RUN.gate.exchange(request, live)) if RUN.gate else live()
