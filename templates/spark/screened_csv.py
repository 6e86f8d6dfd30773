"""CSVParser with a quarantine."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from screened_csv import BAD_QUOTE, BadlyQuoted, ForgivingReader, ragged_reason, records_with_text, require_sound_header
from spark.convert import AsText
from spark.csv_table import MALFORMED_KINDS, CsvFiles
from spark.infer import SurveyedParts, with_types
from spark.screening import Screen
from spark.sql import literal, ref
from spark.table import Rows
from spark.text_input import LINE_NUMBER, LINE_TEXT, ROW_KIND, by_file
from support.csv_records import Layout


def badly_quoted_lines(layout: Layout) -> list[int]:
    """Only a reading in order can tell where the rows go on after a bad quote."""
    return [record.line for record, _ in records_with_text(layout, 0, []) if isinstance(record.cells, BadlyQuoted)]


class CsvScreen(Screen):
    def bad_quotes_finder(self, layouts: Sequence[Layout]) -> Callable[[Layout], list[int]]:
        for layout in () if "skip_rows" in self.options else layouts:
            require_sound_header(layout)
        return badly_quoted_lines

    def sifted_csv(self, source: CsvFiles, records: Rows, kept: Sequence[str], parts: SurveyedParts) -> Rows:
        layouts, kind = dict(enumerate(source.layouts)), ref(ROW_KIND)
        self.has_semicolons = any(layout.dialect.delimiter == ";" for layout in source.layouts)
        ragged = (
            f"WHEN '{side}' THEN {by_file({at: ragged_reason(side, len(one.names)) for at, one in layouts.items()})}"
            for side in ("fewer", "more")
        )
        fault = f"CASE {kind} WHEN 'quote' THEN {literal(BAD_QUOTE)} {' '.join(ragged)} END"
        counted = f"{source.is_row} OR {kind} IN {MALFORMED_KINDS}"
        files = by_file({at: layout.dialect.name for at, layout in layouts.items()})
        origin = {"file": files, "line": ref(LINE_NUMBER), "text": ref(LINE_TEXT)}
        # The other columns have the types that they would have with the misfits among them.
        cells = {name: f"if({source.is_row}, {ref(name)}, NULL)" for name in kept}
        texts, mark = dict.fromkeys(self.wanted, AsText()), self.options.get("decimal")
        table = records.where(counted).project(cells | {ROW_KIND: kind})
        table = with_types(table, texts, mark, parts=parts, semicolons=self.has_semicolons)
        return self.sifted(table, fault, lambda: source.numbered().where(counted), origin)


def screened_csv(read: Callable[..., Rows]) -> Callable[..., Rows]:
    def screened(*inputs: object, **options: Any) -> Rows:
        screen = CsvScreen(options)
        return read(*inputs, **options, cut=ForgivingReader, screen=screen)

    return screened
