"""Reads delimited files as one table of text, and finds out in one pass whether they are sound."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from spark.csv_records import head_lines, line_records, numbered_records
from spark.infer import TRAITS_COLUMN, trait_totals, with_traits
from spark.sql import literal, ref
from spark.stray_rows import end_facts
from spark.table import Rows
from spark.text_input import ROW_KIND, by_file, facts_by_file, stacked_records
from support.columns import require_distinct
from support.csv_records import Layout, checked_rows
from support.errors import PipelineError
from support.layout import note_skipped
from support.stray_rows import header_again
from support.union import stacked_types

MALFORMED_KINDS = ("quote", "fewer", "more")


def as_it_is(_name: str, cell: str) -> str:
    return cell


@dataclass
class CsvFiles:
    layouts: Sequence[Layout]
    skip_footer: int | None
    repeated_header: str | None
    source_column: str | None
    tidied: Callable[[str, str], str]
    # For a quarantine: by file, the lines whose quote does not close its field.
    badly_quoted: dict[int, list[int]] = field(default_factory=dict)

    @property
    def names(self) -> list[str]:
        own = dict.fromkeys(name for layout in self.layouts for name in layout.names)
        return [*own, *filter(None, [self.source_column])]

    @property
    def is_row(self) -> str:
        return f"{ref(ROW_KIND)} IN ('row'{", 'header'" * (self.repeated_header == 'keep')})"

    def require_alike(self, allow_missing: bool) -> None:
        require_distinct(self.names)
        schemas = [(layout.dialect.name, dict.fromkeys(layout.names)) for layout in self.layouts]
        stacked_types(schemas, allow_missing, True, ())

    def records(self, read: Callable[[Mapping[int, Layout]], Rows]) -> Rows:
        """Files that are laid out alike are one scan."""
        groups: dict[str, dict[int, Layout]] = {}
        for number, layout in enumerate(self.layouts):
            groups.setdefault(repr([layout.dialect[2:], layout.names, layout.header]), {})[number] = layout
        rows = stacked_records([read(group) for group in groups.values()])
        sources = by_file({number: layout.dialect.name for number, layout in enumerate(self.layouts)})
        return rows.set({self.source_column: sources}) if self.source_column else rows

    def numbered(self) -> Rows:
        return self.records(lambda one: numbered_records(one, self.skip_footer or 0, self.badly_quoted, self.tidied))

    def survey(self, records: Rows, doubtful: Sequence[str], keys: Collection[str]) -> dict[int, Any]:
        kinds = ("head", "empty", "header", *MALFORMED_KINDS)
        facts = {kind: f"count_if({ref(ROW_KIND)} = {literal(kind)})" for kind in kinds}
        facts |= {"rows": f"count_if({self.is_row})", TRAITS_COLUMN: trait_totals(doubtful, self.is_row)}
        facts |= end_facts(self.layouts, self.is_row) if self.skip_footer is None else {}
        files = [layout.dialect.path for layout in self.layouts]
        return facts_by_file(with_traits(records, doubtful, keys), facts, files, self.layouts[0].dialect.encoding)

    def read(
        self, doubtful: Sequence[str], keys: Collection[str], find_bad_quotes: Callable[[Layout], list[int]] | None
    ) -> tuple[Rows, dict[int, Any]]:
        """All records, and the facts of each file. Without `find_bad_quotes`, a malformed row stops the run."""
        heads = [head_lines(layout) for layout in self.layouts]
        records = self.records(
            lambda group: line_records(group, {line for one in group for line in heads[one] if line}, self.tidied)
        )
        facts = self.survey(records, doubtful, keys) if find_bad_quotes or not self.skip_footer else {}
        quoting = [number for number in facts if facts[number].quote]
        if self.skip_footer or quoting or any(facts[one].head != len([*filter(None, heads[one])]) for one in facts):
            found = {one: find_bad_quotes(self.layouts[one]) for one in quoting} if find_bad_quotes else {}
            self.badly_quoted = {number: lines for number, lines in found.items() if lines}
            records, heads = self.numbered(), [[] for _ in heads]
            facts = self.survey(records, doubtful, keys)
        for number, layout in enumerate(self.layouts):
            counts = facts[number].asDict() if number in facts else {}
            if not find_bad_quotes and any(map(counts.get, MALFORMED_KINDS)):
                # Only a reading in order can name the line.
                deque(checked_rows(layout, self.skip_footer or 0), 0)
                raise PipelineError(f"{layout.dialect.name} has a row that Spark cannot cut into its fields.")
            empty = counts.get("empty", 0) - heads[number].count("")
            note_skipped(layout.dialect.name, layout.titles, layout.empty + empty)
            if counts.get("header") and not self.repeated_header:
                raise header_again(layout.dialect.name)
        return records, facts
