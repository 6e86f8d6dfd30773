"""One HTTP request, held to its hosts, its time and its size."""

from __future__ import annotations

import io
import json
import re
import time
import zlib
from collections.abc import Collection, Mapping
from compression import gzip
from email.message import Message
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, quote, unquote, urljoin, urlsplit
from urllib.request import getproxies, proxy_bypass

import urllib3
from w3lib.encoding import html_body_declared_encoding, read_bom

from support.errors import PipelineError, shown
from support.run import RUN
from support.web import host_of

MOST_REDIRECTS = 5
MOST_THROTTLED_RETRIES = 3
LONGEST_RETRY_AFTER_SECONDS = 300
LONGEST_ERROR_BODY = 500
CREDENTIAL_NAME = re.compile("auth|key|token|secret|password|cookie|signature", re.IGNORECASE)


class HttpReply(NamedTuple):
    url: str
    status: int
    reason: str
    headers: Mapping[str, str]
    content: bytes


def connection_to(url: str) -> urllib3.PoolManager:
    """Through the proxy that HTTPS_PROXY, HTTP_PROXY or ALL_PROXY names, unless NO_PROXY has the host."""
    proxies, parts = getproxies(), urlsplit(url)
    address = proxies.get(parts.scheme) or proxies.get("all")
    if not address or proxy_bypass(parts.netloc):
        return urllib3.PoolManager()
    try:
        proxy = urllib3.util.parse_url(address if "://" in address else f"http://{address}")
    except urllib3.exceptions.LocationParseError:  # its message would show the password
        raise PipelineError("the proxy's address is not a URL. Percent-encode its user and password.") from None
    login = urllib3.make_headers(proxy_basic_auth=unquote(proxy.auth)) if proxy.auth else None
    return urllib3.ProxyManager(proxy._replace(auth=None).url, proxy_headers=login)


def send_on(
    pool: urllib3.PoolManager,
    url: str,
    headers: Mapping[str, str],
    data: bytes | None,
    deadline: float,
    most_bytes: int,
) -> HttpReply:
    """The limit is on the unpacked size. Of a reply that is no success, the start is enough."""
    sent = urllib3.HTTPHeaderDict({"User-Agent": "plangate", "Accept-Encoding": "gzip"})
    sent.update(headers)
    with (
        pool.request(
            "GET" if data is None else "POST",
            quote(url, safe="%/:?#[]@!$&'()*+,;="),
            body=data,
            headers=sent,
            timeout=max(deadline - time.monotonic(), 0.01),
            retries=False,
            redirect=False,
            preload_content=False,
        ) as reply,
    ):
        limit = most_bytes if reply.status < 300 else 2**16
        # urllib3 would unpack a gzip stream that is cut short, without a word.
        is_gzip = reply.headers.get("Content-Encoding", "").lower() in ("gzip", "x-gzip")
        received = io.BytesIO()
        while received.tell() <= limit and (block := reply.read1(2**16, decode_content=not is_gzip)):
            received.write(block)
            if time.monotonic() > deadline:
                raise TimeoutError
    is_large = received.tell() > limit
    received.seek(0)
    content = gzip.GzipFile(fileobj=received).read(limit + 1) if is_gzip and not is_large else received.read()
    if reply.status < 300 and (is_large or len(content) > limit):
        raise PipelineError(f"{host_of(url)} sent over {most_bytes:,} bytes. Raise `max_bytes` if that is right.")
    return HttpReply(url, reply.status, reply.reason or "", reply.headers, content)


def follow_redirects(
    url: str, hosts: Collection[str], headers: Mapping[str, str], data: bytes | None, seconds: float, most_bytes: int
) -> HttpReply:
    """Holds each redirect to the hosts, and keeps the headers from any host but the first."""
    deadline, home = time.monotonic() + seconds, host_of(url)
    for _ in range(MOST_REDIRECTS + 1):
        host = host_of(url)
        if host not in hosts:
            raise PipelineError(
                f"the host {shown(host)} is not one that the plan names. If it should be, add it to `hosts`."
            )
        try:
            with connection_to(url) as pool:
                reply = send_on(pool, url, headers if host == home else {}, data, deadline, most_bytes)
        except urllib3.exceptions.NewConnectionError as error:
            raise PipelineError(f"{host} could not be reached: {error.__cause__ or error}.") from None
        except TimeoutError, urllib3.exceptions.TimeoutError:
            raise PipelineError(f"{host} did not answer in {seconds} s.") from None
        except (urllib3.exceptions.ProtocolError, urllib3.exceptions.DecodeError, EOFError, zlib.error) as error:
            raise PipelineError(f"{host} broke off or garbled its reply: {error.args[0]}") from None
        except (OSError, urllib3.exceptions.HTTPError) as error:
            raise PipelineError(f"{host} could not be reached: {error}.") from None
        if reply.status not in (301, 302, 303, 307, 308) or data:
            return reply
        url = urljoin(url, reply.headers.get("Location", ""))
        if reply.url.startswith("https:") and not url.startswith("https:"):
            raise PipelineError(f"{host} redirects from https to a URL without it.")
    raise PipelineError(f"{home} redirects over {MOST_REDIRECTS} times.")


def asked_pause(reply: HttpReply) -> float | None:
    try:
        return urllib3.Retry().parse_retry_after(reply.headers.get("Retry-After", ""))
    except urllib3.exceptions.InvalidHeader:
        return None


def http_failure(reply: HttpReply, headers: Mapping[str, str]) -> PipelineError:
    """A server may repeat the request's credentials. They are masked before the body is cut, so that no part stays."""
    body = RUN.hidden(reply.content.decode(errors="replace").replace("\\/", "/"))
    for name, value in [*headers.items(), *parse_qsl(urlsplit(reply.url).query)]:
        if CREDENTIAL_NAME.search(name) and value.strip():
            credential = value.split(maxsplit=1)[-1]
            body = body.replace(credential, "***").replace(quote(credential, safe=""), "***")
    body = " ".join(body.split())
    excerpt = f": {body[:LONGEST_ERROR_BODY] + '…' * (len(body) > LONGEST_ERROR_BODY)!r}" if body else ""
    pause = asked_pause(reply) or 0
    is_long = pause > LONGEST_RETRY_AFTER_SECONDS
    advice = f" It asks for a pause of over {LONGEST_RETRY_AFTER_SECONDS} s, so run again later." if is_long else ""
    failure = PipelineError(f"{host_of(reply.url)} answered {reply.status} {reply.reason}{excerpt}.{advice}")
    failure.pause, failure.is_final = pause, is_long or reply.status == 401
    return failure


def http_request(
    url: str,
    hosts: Collection[str],
    headers: Mapping[str, Any],
    seconds: float,
    most_bytes: int,
    body: object = None,
) -> HttpReply:
    """Gives a reply of status 2xx. When the server throttles, it waits and asks again, each time for `seconds`."""
    data = None if body is None else json.dumps(body).encode()
    sent = {name: str(value) for name, value in headers.items()}
    for tried in range(MOST_THROTTLED_RETRIES + 1):
        reply = follow_redirects(url, hosts, sent, data, seconds, most_bytes)
        if reply.status < 300:
            return reply
        failure, pause = http_failure(reply, sent), asked_pause(reply)
        if failure.is_final or tried == MOST_THROTTLED_RETRIES or (pause is None and reply.status != 429):
            break
        pause = 2**tried if pause is None else pause
        RUN.say(f"Waiting {pause:.0f} s, since {failure}")
        time.sleep(pause)
    raise failure


def reply_text(reply: HttpReply) -> str:
    """Only a page declares its own charset: in JSON, a <meta> tag is somebody's data."""
    header = Message()
    header["Content-Type"] = reply.headers.get("Content-Type", "text/html")
    is_page = header.get_content_type().endswith(("html", "xml"))
    charset = (
        read_bom(reply.content)[0]
        or header.get_content_charset()
        or (is_page and html_body_declared_encoding(reply.content))
        or "utf-8"
    )
    try:
        return reply.content.decode(charset).removeprefix("\ufeff")
    except UnicodeDecodeError, LookupError:
        raise PipelineError(f"the reply of {host_of(reply.url)} is not text in {charset}.") from None
