"""JSONParser with a quarantine."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from screened_json import INVALID_LINE, NOT_AN_OBJECT, UNUSABLE_OBJECT
from spark.json_records import ITEM_COUNT, JSON_RECORD, JsonFiles
from spark.json_text import respelt_json
from spark.screening import Screen
from spark.sql import literal, ref
from spark.table import Rows
from spark.text_input import FILE_NUMBER, LINE_NUMBER, LINE_TEXT, ROW_KIND, by_file, without_line_end


class JsonScreen(Screen):
    def sifted_json(self, source: JsonFiles, table: Rows, with_columns: Callable[[Rows], Rows]) -> Rows:
        text, has_lines = ref(LINE_TEXT), any(source.in_lines)
        # Unlike the first check, this parser lets a key come twice.
        strictly = "map('allowSingleQuotes', 'false')"
        is_json = f"size(from_json('[' || {text} || ']', 'ARRAY<STRING>', {strictly})) = 1" if has_lines else "false"
        fault = (
            f"CASE {ref(ROW_KIND)} WHEN 'other' THEN {literal(NOT_AN_OBJECT)} WHEN 'pathless' THEN {literal(UNUSABLE_OBJECT)}"
            f" WHEN 'invalid' THEN if({is_json}, {literal(UNUSABLE_OBJECT)}, {literal(INVALID_LINE)}) END"
        )
        # A record of a document has its number for a line.
        line = f"bigint(row_number() OVER (PARTITION BY {ref(FILE_NUMBER)} {table.order_by()}))"
        spelt = respelt_json(ref(JSON_RECORD))
        if has_lines:
            line = ref(LINE_NUMBER) if all(source.in_lines) else f"coalesce({ref(LINE_NUMBER)}, {line})"
            spelt = f"coalesce(if({ref(ITEM_COUNT)} = 1, {without_line_end(text)}, NULL), {spelt})"
        origin = {"file": by_file({at: file.name for at, file in enumerate(source.files)}), "line": line, "text": spelt}
        return self.sifted(table, fault, lambda: with_columns(source.records(checked=True, numbered=True)), origin)


def screened_json(read: Callable[..., Rows]) -> Callable[..., Rows]:
    def screened(*inputs: object, **options: Any) -> Rows:
        screen = JsonScreen(options)
        return read(*inputs, **options, screen=screen)

    return screened
