from __future__ import annotations

import json
import re
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from connectors.json import array_of, dumped, put
from sampling.table import Drafts, Record, Row, Table
from support.errors import PipelineError, shown
from support.files import input_files, plain_name

BLOCK = 2**18
LARGEST_VALUE = 2**26
SPACE = re.compile(r"\s*")
DECODER = json.JSONDecoder(parse_float=Decimal)


class Stream:
    """Goes through JSON with only one record in memory. Decimals keep a number's digits."""

    def __init__(self, name: str, file: TextIO) -> None:
        self.name, self.file, self.text, self.at = name, file, "", 0

    def refill(self) -> bool:
        more = self.file.read(max(BLOCK, len(self.text) - self.at))
        self.text, self.at = self.text[self.at :] + more, 0
        return bool(more)

    def peek(self) -> str:
        while True:
            self.at = SPACE.match(self.text, self.at).end()  # type: ignore[union-attr]
            if self.at < len(self.text) or not self.refill():
                return self.text[self.at : self.at + 1]

    def take(self, signs: str) -> str:
        if not (sign := self.peek()) or sign not in signs:
            raise PipelineError(f"{self.name} is not valid JSON.")
        self.at += 1
        return sign

    def value(self) -> Any:
        self.peek()
        if len(self.text) - self.at < 1000:  # a number that is cut short would still be one
            self.refill()
        while True:
            try:
                value, self.at = DECODER.raw_decode(self.text, self.at)
            except json.JSONDecodeError:
                if len(self.text) > LARGEST_VALUE or not self.refill():
                    raise PipelineError(f"{self.name} is not valid JSON, or has a huge record.") from None
            else:
                return value

    def members(self) -> Iterator[str | None]:
        """Stops before each value of an object or an array, which the caller then takes."""
        end = "}" if self.take("{[") == "{" else "]"
        if self.peek() == end:
            self.take(end)
            return
        while True:
            key = self.value() if end == "}" else None
            if end == "}":
                self.take(":")
            yield key
            if self.take("," + end) == end:
                return

    def skip(self) -> None:
        if self.peek() not in ("{", "["):
            self.value()
            return
        for key in self.members():
            self.value() if key is None else self.skip()

    def records(self, keys: list[str]) -> Iterator[Any]:
        if not keys:
            yield from (self.value() for _ in self.members()) if self.peek() == "[" else [self.value()]
            return
        is_found = False
        for key in self.members():
            if key == keys[0]:
                is_found = True
                yield from self.records(keys[1:])
            else:
                self.skip()
        if not is_found:
            raise PipelineError(f"{self.name} has no key {shown(keys[0])}, which `record_path` names.")


class Document(NamedTuple):
    encoding: str
    is_lines: bool
    # By `record_path`.
    records: dict[tuple[str, ...], list[Record]]


def nested_text(records: dict[tuple[str, ...], list[Record]]) -> str:
    if () in records:
        return array_of(records[()])
    document: dict[str, Any] = {}
    for keys, found in records.items():
        put(document, keys, array_of(found))
    return dumped(document)


class JsonTable(Table):
    def keys(self) -> list[str]:
        return [key for key in self.options.get("record_path", "").split(".") if key]

    def read(self, address: str | None) -> Iterator[Row]:
        encoding = self.options.get("encoding", "utf-8")
        for part, (name, path) in enumerate(input_files(self.path, None).items()):
            with path.open(encoding="utf-8-sig" if encoding == "utf-8" else encoding) as file:
                stream = Stream(name, file)
                self.parts.append((name, stream.peek() != "["))
                while stream.peek():
                    for record in stream.records(self.keys()):
                        if not isinstance(record, dict):
                            raise PipelineError(f"{name} has a record that is not an object.")
                        yield part, record

    def write_part(self, part: tuple[str, bool], records: list[Record], drafts: Drafts) -> None:
        name, is_lines = part
        document = self.draft(drafts, name, Document(self.options.get("encoding", "utf-8"), is_lines, {}))
        document.records[tuple(self.keys())] = records

    @staticmethod
    def finish(path: Path, draft: Document) -> None:
        records = draft.records.get(())
        # One line in a .json file would be an object, and no longer a row.
        if records is not None and draft.is_lines and (len(records) > 1 or not plain_name(path.name).endswith(".json")):
            text = "".join(f"{dumped(record)}\n" for record in records)
        else:
            text = nested_text(draft.records) + "\n"
        is_one_line = plain_name(path.name).endswith((".jsonl", ".ndjson")) and records is None
        path.write_text(text.replace("\n", "") + "\n" if is_one_line else text, encoding=draft.encoding, newline="")


TABLE = JsonTable
