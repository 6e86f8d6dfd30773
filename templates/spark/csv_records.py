"""Cuts the lines of delimited files into cells, in SQL. Spark's CSV reader overlooks unclosed quotes and bad bytes."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from itertools import islice
from typing import Any

from spark.sql import literal, ref
from spark.table import HIDDEN, Rows
from spark.text_input import (
    BLOCK_START,
    FILE_NUMBER,
    FILE_ORDER,
    IN_FILE,
    LINE_NUMBER,
    LINE_TEXT,
    POSITION,
    ROW_KIND,
    UNREADABLE,
    file_lines,
    held,
    numbered_lines,
    without_line_end,
)
from support.csv_records import Dialect, Layout, text_lines

ROW_CELLS = f"{HIDDEN}cells"
OPEN_QUOTE = r'"(?:[^"]++|"")*+'
# An unclosed quote must not gather the rest of a large file into one record.
MOST_RECORD_LINES = 1_000_000


def head_lines(layout: Layout) -> list[str]:
    """Those above the data."""
    dialect = layout.dialect
    lines = islice(text_lines(dialect.name, dialect.path, dialect.encoding), dialect.skip_lines)
    return [line.rstrip("\r\n") for line in lines]


class Cutter:
    """The SQL for one dialect."""

    def __init__(self, dialect: Dialect) -> None:
        self.dialect, self.sign = dialect, rf"\x{{{ord(dialect.delimiter):x}}}"
        self.lead = " *+" * dialect.spaced
        bare = rf"[^{self.sign}\r\n]*+"
        self.field = f'(?:{OPEN_QUOTE}"|(?!"){bare})' if dialect.quoted else bare

    def unpadded(self, text: str) -> str:
        padding = literal(rf'("[^"]*")|(?<! ) +(?=[{self.sign}\r\n]|\z)')
        return f"regexp_replace({text}, {padding}, '$1')" if self.dialect.spaced else text

    def fields(self, text: str) -> str:
        """Each with its quotes. Blank where a quote does not close its field."""
        delimiter, text = literal(self.dialect.delimiter), self.unpadded(text)
        each = f"{self.lead}({self.field}){self.sign}"
        # A mark is added as a last field. A bad quote makes one match of all the rest, so the mark does not come out.
        found = f"regexp_extract_all({text} || {delimiter} || '{HIDDEN}' || {delimiter}, {literal(each + r'|[\s\S]+')})"
        cut = f"transform(array({found}), all -> if(element_at(all, -1) = '{HIDDEN}', slice(all, 1, size(all) - 1), NULL))[0]"
        if self.dialect.spaced:
            return cut
        plain = f"split({text}, {literal(',' if self.dialect.delimiter == ',' else self.sign)}, -1)"
        return f"if(contains({text}, '\"'), {cut}, {plain})" if self.dialect.quoted else plain

    def cell(self, index: int) -> str:
        field = f"get({ref(ROW_CELLS)}, {index})"
        inside = f"replace(substr({field}, 2, length({field}) - 2), '\"\"', '\"')"
        quoted = f" WHEN {field} = '\"\"' THEN NULL WHEN startswith({field}, '\"') THEN {inside}" * self.dialect.quoted
        return f"CASE WHEN {field} = '' THEN NULL{quoted} ELSE {field} END"

    def has_nothing(self, text: str) -> str:
        space = rf"[\s&&[^{self.sign}]]*+"
        blank = rf'{self.lead}(?:"\s*+"{self.lead}|{space})' if self.dialect.quoted else space
        return f"{text} RLIKE {literal(rf'(?U)^{blank}(?:{self.sign}{blank})*+\z')}"

    def ends_in_quotes(self, text: str) -> str:
        pattern = rf"^(?:{self.lead}{self.field}{self.sign})*+{self.lead}{OPEN_QUOTE}\z"
        return f"{self.unpadded(text)} RLIKE {literal(pattern)}"


def joined_lines(lines: Rows, cutter: Cutter, is_alone: str) -> Rows:
    """A row for each record. A line keeps, swaps or sets whether a quote is open, which running totals can follow."""
    text, line, over = ref(LINE_TEXT), ref(LINE_NUMBER), f"OVER ({IN_FILE} ROWS UNBOUNDED PRECEDING)"
    may_change = f"contains({text}, '\"') AND NOT {is_alone}"
    starts = (
        lines.set(
            opens=f"{may_change} AND {cutter.ends_in_quotes(text)}",
            closes=f"{may_change} AND NOT {cutter.ends_in_quotes(f"'\"' || {text}")}",
        )
        .set(swaps=f"count_if(opens AND closes) {over}")
        .set(open=f"(coalesce(last(if(opens != closes, int(opens) + swaps, NULL), true) {over}, 0) + swaps) % 2 = 1")
        .set(goes_on=f"lag(open, 1, false) OVER ({IN_FILE})")
        .set({POSITION: f"max(if(goes_on, NULL, {line})) {over}"})
        .where(f"{line} - {ref(POSITION)} < {MOST_RECORD_LINES}")
    )
    parts = f"sort_array(collect_list(named_struct('line', {line}, 'text', {text})))"
    totals = {
        BLOCK_START: f"min({ref(BLOCK_START)})",
        LINE_NUMBER: f"min({line})",
        LINE_TEXT: f"array_join({parts}.text, '')",
        UNREADABLE: f"bool_or({ref(UNREADABLE)})",
    }
    return replace(starts.group([FILE_NUMBER, POSITION], totals), order=FILE_ORDER)


def cut_records(
    records: Rows, layout: Layout, first_kinds: str, footer: int, tidied: Callable[[str, str], str]
) -> Rows:
    """With a column for each name, and the kind of each record. `first_kinds` are `WHEN`s that go before all others."""
    cutter, width = Cutter(layout.dialect), len(layout.names)
    text, fields, kind = ref(LINE_TEXT), ref(ROW_CELLS), ref(ROW_KIND)
    cells = {name: tidied(name, cutter.cell(index)) for index, name in enumerate(layout.names)}
    # In a file of one column, "" is how a blank cell is told from an empty line.
    is_empty = cutter.has_nothing(text) + f" AND {fields} != array('\"\"')" * (width == 1)
    extra = f"array_join(slice({fields}, {width + 1}, size({fields})), {literal(layout.dialect.delimiter)})"
    named = {name: cell for name, cell in zip(layout.names, layout.header, strict=False) if cell.strip()}
    exact = [f"{cells[name]} = {literal(cell)}" for name, cell in named.items()][-1:]
    same = [f"btrim({cells[name]}, ' \ufeff') = {literal(cell.strip())}" for name, cell in named.items()]
    kinds = (
        f"CASE {first_kinds} WHEN {fields} IS NULL THEN 'quote' WHEN {is_empty} THEN 'empty'"
        f" WHEN size({fields}) < {width} THEN 'fewer' WHEN size({fields}) > {width} AND NOT {cutter.has_nothing(extra)}"
        f" THEN 'more' WHEN {' AND '.join([*exact, *same]) or 'false'} THEN 'header' ELSE 'row' END"
    )
    rows = held(held(records, ROW_CELLS, cutter.fields(text)), ROW_KIND, kinds)
    if footer:
        backwards = f"PARTITION BY {ref(FILE_NUMBER)} ORDER BY {ref(POSITION)} DESC ROWS UNBOUNDED PRECEDING"
        is_footer = f"{kind} NOT IN ('empty', 'quote') AND count_if({kind} != 'empty') OVER ({backwards}) <= {footer}"
        rows = rows.set({ROW_KIND: f"if({is_footer}, 'footer', {kind})"})
    return rows.set(cells).drop(ROW_CELLS)


def line_records(layouts: Mapping[int, Layout], heads: Collection[str], tidied: Callable[[str, str], str]) -> Rows:
    """Right if each record is one line, and only titles and headers are among `heads`. The caller counts both."""
    layout, *_ = layouts.values()
    files: dict[int, Any] = {number: one.dialect.path for number, one in layouts.items()}
    is_head = f"WHEN {ref(LINE_TEXT)} IN ({', '.join(map(literal, sorted(heads)))}) THEN 'head'" if heads else ""
    return cut_records(file_lines(files, layout.dialect.encoding), layout, is_head, 0, tidied)


def numbered_records(
    layouts: Mapping[int, Layout], footer: int, alone: Mapping[int, Collection[int]], tidied: Callable[[str, str], str]
) -> Rows:
    """Right for any file. `alone` has the lines whose bad quote is to cost only themselves."""
    layout, *_ = layouts.values()
    files: dict[int, Any] = {number: one.dialect.path for number, one in layouts.items()}
    line = ref(LINE_NUMBER)
    tests = [f"{ref(FILE_NUMBER)} = {one} AND {line} IN ({', '.join(map(str, alone[one]))})" for one in alone]
    is_alone = f"({' OR '.join(tests) or 'false'})"
    rows = numbered_lines(files, layout.dialect.encoding).where(f"{line} > {layout.dialect.skip_lines}")
    if layout.dialect.quoted:
        rows = joined_lines(rows, Cutter(layout.dialect), is_alone)
    rows = rows.set({LINE_TEXT: without_line_end(ref(LINE_TEXT))})
    return cut_records(rows, layout, f"WHEN {is_alone} THEN 'quote'", footer, tidied)
