"""Stands in for the network and the model: replays a case's recording or, when asked to, makes one."""

from __future__ import annotations

import json
import re
import threading
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any


class NotRecorded(BaseException):
    """No Exception, so that no ON_FAIL can take a missing recording for a failure of the step."""


class Spelt(float):
    """A number of a reply, which keeps its digits."""

    def __init__(self, text: str) -> None:
        self.text = text


def json_text(value: Any, margin: str = "\n") -> str:
    inner = margin + "  "
    if value and isinstance(value, dict):
        members = (f"{inner}{json_text(key)}: {json_text(one, inner)}" for key, one in value.items())
        return f"{{{','.join(members)}{margin}}}"
    if value and isinstance(value, list):
        return f"[{','.join(inner + json_text(one, inner) for one in value)}{margin}]"
    return value.text if isinstance(value, Spelt) else json.dumps(value, ensure_ascii=False)


def only_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(dict(pairs)) < len(pairs):
        raise ValueError("a key is there twice")
    return dict(pairs)


def any_spelling(secret: str) -> str:
    """A server that repeats a key may escape any of its characters, for a URL or for JSON."""

    def spellings(letter: str) -> str:
        percent = "".join(f"%{byte:02x}" for byte in letter.encode())
        escapes = [
            re.escape(one) for one in (letter, json.dumps(letter)[1:-1], "+" if letter == " " else f"\\{letter}")
        ]
        return rf"(?:{'|'.join(escapes)}|(?i:{percent}|\\u{ord(letter):04x}))"

    return "".join(map(spellings, secret))


def key_of(request: Mapping[str, Any]) -> str:
    """A person may write the 2 of ?page=2 as a number."""

    def text(value: Any) -> Any:
        return [*map(text, value)] if isinstance(value, list) else value if isinstance(value, str) else json_text(value)

    query = (
        {"query": {name: text(one) for name, one in request["query"].items()}}
        if "api" in request and "query" in request
        else {}
    )
    return json.dumps({**request, **query}, sort_keys=True)


def exchanges_in(saved: str) -> list[dict[str, Any]]:
    try:
        exchanges = json.loads(saved, parse_float=Spelt)
    except json.JSONDecodeError as error:
        raise ValueError(f"line {error.lineno} of recording.json is not valid JSON: {error.msg.lower()}.") from None
    for number, one in enumerate(exchanges if isinstance(exchanges, list) else [None], 1):
        match one:
            case {"request": dict(), "replies": [_, *_] as replies} if all(
                isinstance(reply, dict) and reply.keys() & {"json", "text", "error"} for reply in replies
            ):
                continue
        raise ValueError(
            f"item {number} of recording.json needs a `request` and a list of `replies`, "
            "each with `json`, `text` or `error`."
        )
    return list(exchanges)


class Recording:
    def __init__(self, saved: str, app: Any, *, is_live: bool) -> None:
        self.app = app
        self.is_live = is_live
        exchanges = [] if is_live else exchanges_in(saved)
        self.replies = {key_of(one["request"]): one["replies"] for one in exchanges}
        self.asked: Counter[str] = Counter()
        self.lock = threading.Lock()

    def hidden(self, text: str) -> str:
        for secret in filter(None, map(str.strip, self.app.RUN.secrets)):
            text = re.sub(any_spelling(secret), "***", text)
        return text

    def reply(self, request: Mapping[str, Any], live: Callable[[], dict[str, Any]]) -> dict[str, Any]:
        """The same request gets its replies in turn, and then the last one again."""
        reply: dict[str, Any]
        pause = 0
        if self.is_live:
            try:
                reply = live()
            except self.app.PipelineError as error:
                reply = {"error": self.hidden(str(error)), **({"final": True} if error.is_final else {})}
                pause = error.pause
        key = self.hidden(key_of(request))
        with self.lock:
            if self.is_live:
                self.replies.setdefault(key, []).append(reply)
            if key not in self.replies:
                raise NotRecorded(key)
            reply = self.replies[key][min(self.asked[key], len(self.replies[key]) - 1)]
            self.asked[key] += 1
        if "error" in reply:
            failure = self.app.PipelineError(reply["error"])
            failure.is_final, failure.pause = reply.get("final", False), pause
            raise failure
        return dict(reply)

    def exchange(self, request: Mapping[str, Any], live: Callable[[], str]) -> str:
        return body_of(self.reply(request, lambda: {"text": self.hidden(live())}))

    def page(self, request: Mapping[str, Any], live: Callable[[], tuple[str, str | None]]) -> tuple[str, str | None]:
        """An API's reply and its next link. JSON is kept as JSON, so that it can be read in review."""

        def recorded() -> dict[str, Any]:
            text, link = live()
            body: dict[str, Any] = {"text": self.hidden(text)}
            with suppress(ValueError, RecursionError):
                body = {"json": json.loads(body["text"], parse_float=Spelt, object_pairs_hook=only_once)}
            return body | ({"next_link": self.hidden(link)} if link else {})

        reply = self.reply(request, recorded)
        return body_of(reply), reply.get("next_link")

    def text(self) -> str:
        exchanges = [{"request": json.loads(key), "replies": self.replies[key]} for key in sorted(self.replies)]
        # Half of a surrogate pair has no UTF-8, and goes back to its escape.
        return json_text(exchanges).encode(errors="backslashreplace").decode() + "\n" if exchanges else ""


def body_of(reply: Mapping[str, Any]) -> str:
    return json_text(reply["json"]) if "json" in reply else str(reply["text"])
