"""One reply of a JSON API: the text of its records, and what it says beside them."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

from support.errors import PipelineError, shown

ABSENT: Any = object()
PUNCTUATION = re.compile(r"[\s:,]*")
# What APIs call the way to their next page. A cursor's usual names are weaker signs, since a last page may have one too.
SAYS_MORE = r"(has|is)?more(results|records|pages)?|(has|odata)?next(page)?(cursor|token|url|uri|link|offset)?"
MAY_SAY_MORE = rf"{SAYS_MORE}|next.*|.*cursor|.*token|after|continuation|marker"


def value_at(document: Any, path: str) -> Any:
    """A key may have dots of its own, as @odata.nextLink has. -1 is the last item of a list."""
    if isinstance(document, dict) and path in document:
        return document[path]
    key, _, rest = path.partition(".")
    if isinstance(document, dict) and key in document:
        return value_at(document[key], rest)
    if isinstance(document, list) and re.fullmatch(r"-?\d+", key) and -len(document) <= int(key) < len(document):
        return value_at(document[int(key)], rest) if rest else document[int(key)]
    return ABSENT


def decoded_at(text: str, start: int, keys: list[str], found: list[tuple[Any, str]]) -> tuple[Any, int]:
    """A value and its end. What lies under the keys goes into `found` with its text, whose numbers no float has changed."""
    decode = json.JSONDecoder().raw_decode
    if not keys or not text.startswith("{", start):
        value, end = decode(text, start)
        found += [] if keys else [(value, text[start:end])]
        return value, end

    def after(place: int, wanted: str) -> int:
        gap = PUNCTUATION.match(text, place)
        end = gap.end() if gap else place
        if text[place:end].strip() != ("" if text.startswith("}", end) else wanted):
            raise json.JSONDecodeError("Expecting a delimiter", text, place)
        return end

    members: dict[str, Any] = {}
    place = after(start + 1, "")
    while text.startswith('"', place):
        key, place = decode(text, place)
        place = after(place, ":")
        members[key], place = decoded_at(text, place, keys[1:], found) if key == keys[0] else decode(text, place)
        place = after(place, ",")
    if not text.startswith("}", place):
        raise json.JSONDecodeError("Expecting a key", text, place)
    return members, place + 1


def leaves(document: Any, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in document.items() if isinstance(document, dict) else ():
        yield from leaves(value, f"{prefix}{key}.") if isinstance(value, dict) else [(prefix + key, value)]


class Page:
    def __init__(self, name: str, text: str, link: str | None, record_path: str | None) -> None:
        self.name, self.link, self.record_path = name, link, record_path
        keys, text = record_path.split(".") if record_path and record_path != "." else [], text.strip()
        found: list[tuple[Any, str]] = []
        try:
            self.document, end = decoded_at(text, 0, keys, found)
            if end < len(text):
                raise json.JSONDecodeError("Extra data", text, end)
        except json.JSONDecodeError as error:
            problem = f"is not valid JSON: {error.msg.lower()}, in {shown(text[error.pos :].lstrip()[:1])}"
            raise PipelineError(f"{name} {problem if text else 'is empty'} at character {error.pos + 1}.") from None
        except RecursionError:
            raise PipelineError(f"{name} is nested too deeply.") from None
        if len(found) > 1:
            raise PipelineError(f"{name} has the key {shown(record_path)} twice.")
        if not found or not isinstance(found[0][0], list | dict if record_path else list):
            raise self.lacks_records()
        records, spelt = found[0]
        self.count = len(records) if isinstance(records, list) else 1
        # With commas between them, and no brackets round them.
        self.records = spelt[1:-1] if isinstance(records, list) else spelt

    def lacks_records(self) -> PipelineError:
        keys = ", ".join(map(shown, list(self.document)[:10])) if isinstance(self.document, dict) else ""
        has = f" Its keys are {keys}." if keys else ""
        if self.record_path:
            return PipelineError(
                f"{self.name} has no records at {shown(self.record_path)}, which `record_path` names.{has}"
            )
        return PipelineError(
            f'{self.name} is not an array.{has} Set `record_path` to its records, or to "." for one row.'
        )

    def sign_of_more(self, names: str) -> str | None:
        """Where the reply seems to say that another page follows."""
        if self.link:
            return "its Link header"
        for path, value in leaves(None if self.record_path == "." else self.document):
            if value and not isinstance(value, list) and not path.startswith(f"{self.record_path}."):
                words = (re.sub(r"[\W_]", "", key.lower()) for key in path.split("."))
                if any(re.fullmatch(names, word) for word in words):
                    return shown(path)
        return None
