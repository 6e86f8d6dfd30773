"""Finds the records of JSON files. JSON Lines are read in parallel, and a document by one task."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from json_parser import (
    decoded_documents,
    failed_lines,
    json_decoder,
    json_documents,
    json_items,
    json_records,
    no_object,
)
from screened_json import has_json_lines
from spark.json_text import DEEPEST_JSON, has_whole_values, is_sound_json, json_members, json_parts, json_values
from spark.sql import literal, ref
from spark.table import HIDDEN, Key, Rows
from spark.text_input import (
    FILE_ORDER,
    LINE_TEXT,
    NO_LINE_END,
    ROW_KIND,
    file_lines,
    held,
    numbered_lines,
    scan_text,
    stacked_records,
)
from support.csv_records import text_lines
from support.errors import PipelineError

JSON_RECORD, JSON_DOCUMENT, DOCUMENT_PLACE, ITEM_PLACE, ITEM_COUNT = (
    HIDDEN + name for name in ("record", "document", "document place", "item place", "items")
)
# Python names a line that is cut short by the one that follows.
LINES_AFTER_FAULT = 100


def one_per_item(rows: Rows, items: str, place: str, name: str) -> Rows:
    frame = rows.frame.selectExpr("*", f"posexplode_outer({items}) AS ({ref(place)}, {ref(name)})")
    return replace(rows, frame=frame, order=[*rows.order, Key(place)])


def is_in_lines(file: Any, encoding: str) -> bool:
    lines = (line for line in text_lines(file.name, file, encoding) if line.strip())
    return has_json_lines(file.name, list(enumerate(islice(lines, 2))))


def name_bad_line(file: Any, encoding: str, record_path: str | None) -> None:
    """Holds one line at a time."""
    decoder, first, bad, lines, records = json_decoder(float), 0, 0, 0, 0
    for number, line in enumerate(text_lines(file.name, file, encoding), 1):
        lines += bool(line.strip())
        try:
            items = json_items(file.name, [decoder.decode(line)], record_path) if line.strip() else []
        except ValueError, RecursionError:
            first, bad = first or number, bad + 1
            continue
        for item in items:
            records += 1
            if not bad and not isinstance(item, dict):
                raise no_object(file.name, records, item)
    if bad:
        text = "".join(islice(text_lines(file.name, file, encoding), first - 1, first + LINES_AFTER_FAULT))
        decoded_documents(file.name, text, float, lambda: failed_lines(file.name, bad, lines), first)
        raise PipelineError(f"line {first} of {file.name} is not one JSON value, as Spark needs each line to be.")


@dataclass
class JsonFiles:
    files: list[Any]
    encoding: str
    record_path: str | None

    def __post_init__(self) -> None:
        self.in_lines = [is_in_lines(file, self.encoding) for file in self.files]

    def line_documents(self, files: Mapping[int, Any], *, checked: bool, numbered: bool) -> Rows:
        text = ref(LINE_TEXT)
        rows = (numbered_lines if numbered else file_lines)(files, self.encoding).where(f"{text} RLIKE '[^ \t\r\n]'")
        document = f"if({has_whole_values(text) if checked else 'true'}, btrim({text}, ' \t\r\n'), NULL)"
        return one_per_item(rows, f"array({document})", DOCUMENT_PLACE, JSON_DOCUMENT)

    def whole_documents(self, files: Mapping[int, Any]) -> Rows:
        rows, text = Rows(scan_text(files, self.encoding, lineSep=NO_LINE_END), FILE_ORDER), ref(LINE_TEXT)
        documents = f"if({has_whole_values(text, '*+')}, {json_values(text)}, NULL)"
        return one_per_item(rows, documents, DOCUMENT_PLACE, JSON_DOCUMENT).drop(LINE_TEXT)

    def items(self, documents: Rows, *, checked: bool) -> Rows:
        document, record = ref(JSON_DOCUMENT), ref(JSON_RECORD)
        found = f"if({is_sound_json(document)}, {document}, NULL)" if checked else document
        rows = held(documents, "sound", found).set(found="sound")
        for key in self.record_path.split(".") if self.record_path and self.record_path != "." else ():
            rows = rows.set(found=f"{json_members('found')}[{literal(key)}]")
        rows = held(rows, "items", f"if(startswith(found, '['), {json_parts('found')}, array(found))")
        # Only these few facts of a document go with each of its records.
        fault = "CASE WHEN sound IS NULL THEN 'invalid' WHEN found IS NULL THEN 'pathless' END"
        facts = {"fault": fault, ITEM_COUNT: "size(items)"}
        rows = one_per_item(rows.set(facts).drop(JSON_DOCUMENT, "sound", "found"), "items", ITEM_PLACE, JSON_RECORD)
        kind = f"CASE WHEN {record} IS NULL THEN 'empty' WHEN startswith({record}, '{{') THEN 'row' ELSE 'other' END"
        return rows.set({ROW_KIND: f"coalesce(fault, {kind})"}).drop("fault", "items")

    def records(self, *, checked: bool, numbered: bool = False) -> Rows:
        """With the kind of each. Without `checked`, the files are known to be valid."""
        lines, whole = (
            {number: file for number, file in enumerate(self.files) if self.in_lines[number] == wanted}
            for wanted in (True, False)
        )
        parts = [self.line_documents(lines, checked=checked, numbered=numbered)] if lines else []
        parts += [self.whole_documents(whole)] if whole else []
        return self.items(stacked_records(parts), checked=checked)

    def name_fault(self, number: int) -> None:
        file = self.files[number]
        if self.in_lines[number]:
            name_bad_line(file, self.encoding, self.record_path)
        else:
            json_records(file.name, json_documents(file.name, file, self.encoding), self.record_path)
        raise PipelineError(
            f"{file.name} has a value that Spark cannot read: nested more than {DEEPEST_JSON} deep, larger than "
            "128 MB, or with half of a surrogate pair. Save a large document as JSON Lines."
        )
