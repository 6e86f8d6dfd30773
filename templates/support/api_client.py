"""The requests of one step to a JSON API: one origin, one connection, and patience with a busy server."""

from __future__ import annotations

import json
import re
import time
import zlib
from collections.abc import Mapping
from copy import deepcopy
from typing import Any, NamedTuple
from urllib.parse import parse_qs, quote, unquote_plus, urlencode, urljoin, urlsplit

import urllib3

from support.errors import PipelineError, counted, shown
from support.http_client import MOST_REDIRECTS, HttpReply, connection_to, http_failure, send_on
from support.run import RUN
from support.web import host_of

FIRST_BACK_OFF_SECONDS = 0.5
LONGEST_BACK_OFF_SECONDS = 60
LINK = re.compile(r'<([^>]*)>((?:"[^"]*"|[^"<])*)')
LINK_PARAMETER = re.compile(r';\s*([\w*-]+)\s*=\s*(?:"([^"]*)"|([^\s;,]*))')


def query_text(value: object) -> str:
    return json.dumps(value) if isinstance(value, bool) else str(value)


class ApiRequest(NamedTuple):
    url: str
    # Only a POST has one.
    body: dict[str, Any] | None

    def given(self, name: str, value: object) -> ApiRequest:
        """With a parameter set, or with None taken out. The rest of the URL stays as it was spelt."""
        if self.body is not None and name.startswith("body."):
            body = inner = deepcopy(self.body)
            *outer, key = name.split(".")[1:]
            for part in outer:
                inner = inner.setdefault(part, {})
            inner[key] = value
            if value is None:
                del inner[key]
            return ApiRequest(self.url, body)
        parts = urlsplit(self.url)
        pairs = [pair for pair in parts.query.split("&") if pair and unquote_plus(pair.partition("=")[0]) != name]
        values = value if isinstance(value, list) else [] if value is None else [value]
        pairs += [urlencode({name: query_text(one)}, quote_via=quote) for one in values]
        return ApiRequest(parts._replace(query="&".join(pairs)).geturl(), self.body)

    def query(self) -> dict[str, list[str]]:
        return parse_qs(urlsplit(self.url).query, keep_blank_values=True)

    def recorded(self) -> dict[str, Any]:
        """As a case's recording names it."""
        query = {name: values if len(values) > 1 else values[0] for name, values in self.query().items()}
        return {
            "api": urlsplit(self.url)._replace(query="", fragment="").geturl(),
            **({"query": query} if query else {}),
            **({} if self.body is None else {"body": json.loads(json.dumps(self.body, default=str))}),
        }


def next_link(header: str) -> str | None:
    for link in LINK.finditer(header):
        for name, quoted, bare in LINK_PARAMETER.findall(link[2]):
            if name.lower() == "rel" and "next" in (quoted or bare).lower().split():
                return link[1]
    return None


def origin_of(url: str) -> str:
    return f"{urlsplit(url).scheme}://{host_of(url)}"


def at_home(base: str, target: str, what: str) -> str:
    """The headers hold keys, so they go nowhere else."""
    url = urljoin(base, target)
    if origin_of(url) != origin_of(base):
        raise PipelineError(f"{what} leads to {origin_of(url)}, and the step keeps to {origin_of(base)}.")
    return url


class ApiClient:
    def __init__(self, url: str, headers: Mapping[str, Any], retries: int, seconds: float, most_bytes: int) -> None:
        self.host, self.retries, self.seconds, self.most_bytes = host_of(url), retries, seconds, most_bytes
        self.headers = {name: str(value).strip() for name, value in headers.items()}
        for name, value in self.headers.items():
            # The HTTP library's own message would show the value.
            if re.search(r"[^\t -~]", value):
                raise PipelineError(f"the header {shown(name)} has a line break, or a character outside ASCII.")
        self.pool = RUN.cleanup.enter_context(connection_to(url))

    def send(self, request: ApiRequest) -> HttpReply:
        url, deadline = request.url, time.monotonic() + self.seconds
        data = None if request.body is None else json.dumps(request.body, default=str).encode()
        headers = {"Accept": "application/json", **({"Content-Type": "application/json"} if data else {})}
        for _ in range(MOST_REDIRECTS + 1):
            reply = send_on(self.pool, url, headers | self.headers, data, deadline, self.most_bytes)
            # The other redirects would turn a POST into a GET, without its body.
            if reply.status not in ((307, 308) if data else (301, 302, 303, 307, 308)):
                return reply
            url = at_home(url, reply.headers.get("Location", ""), "a redirect")
        raise PipelineError(f"{self.host} redirects over {MOST_REDIRECTS} times.")

    def attempt(self, request: ApiRequest) -> HttpReply | PipelineError:
        """Gives a failure that may pass, and raises any other."""
        try:
            reply = self.send(request)
        except urllib3.exceptions.NewConnectionError as error:
            return PipelineError(f"{self.host} could not be reached: {error.__cause__ or error}.")
        except TimeoutError, urllib3.exceptions.TimeoutError:
            return PipelineError(f"{self.host} did not answer in {self.seconds} s.")
        except (OSError, urllib3.exceptions.HTTPError, EOFError, zlib.error) as error:
            if "CERTIFICATE_VERIFY_FAILED" in str(error):
                raise PipelineError(f"{self.host} could not be reached: {error}.") from None
            return PipelineError(f"{self.host} broke off or garbled its reply ({type(error).__name__}).")
        if reply.status < 300:
            return reply
        failure = http_failure(reply, self.headers)
        if failure.is_final or not (reply.status in (408, 429) or reply.status >= 500 or failure.pause):
            raise failure
        return failure

    def page(self, request: ApiRequest) -> tuple[str, str | None]:
        """The body of the reply, and the URL that its Link header calls the next."""
        tried = 0
        while isinstance(reply := self.attempt(request), PipelineError):
            if tried == self.retries:
                raise PipelineError(f"{reply} It was asked {counted(tried + 1, 'time')}.")
            pause = reply.pause or min(FIRST_BACK_OFF_SECONDS * 2**tried, LONGEST_BACK_OFF_SECONDS)
            RUN.say(f"Waiting {round(pause, 1):g} s, since {reply}")
            time.sleep(pause)
            tried += 1
        link = next_link(reply.headers.get("Link", ""))
        try:
            return reply.content.decode("utf-8-sig"), link and urljoin(reply.url, link)
        except UnicodeDecodeError:
            raise PipelineError(f"the reply of {self.host} is not UTF-8 text, so it is not JSON.") from None
