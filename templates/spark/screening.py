"""Parts a reader's rows into those that fit their types and those for its quarantine file."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace

from spark.cell_text import text_of
from spark.columns import kind_of
from spark.convert import AsText, Conversion
from spark.infer import with_types
from spark.number_text import is_no_blank_word
from spark.sql import literal, ref
from spark.table import Key, Rows
from support.number_text import cell_pattern
from support.screening import NUMBERS, ScreenSettings, misfit_reason


def misfit(table: Rows, name: str, wanted: Conversion, mark: str) -> str:
    cells, dtype = ref(name), table.schema[name]
    text = text_of(cells, dtype)
    if wanted.kind == "number":
        return f"{is_no_blank_word(text)} AND {text} NOT RLIKE {literal(cell_pattern(NUMBERS[mark]))}"
    return f"({wanted.with_mark(mark).convert(table, cells, dtype, name)}) IS NULL AND {wanted.is_filled(text)}"


class Screen(ScreenSettings):
    """What one reading sets aside."""

    def reasons(self, table: Rows, fault: str) -> str:
        """Empty for a good row. `fault` says what is wrong with a malformed one, and is blank for any other."""
        schema, reasons = table.having(self.wanted).schema, []
        for name, wanted in self.wanted.items():
            if wanted.kind == "str" or kind_of(schema[name]) == "blank" or wanted.takes(schema[name]):
                continue
            tests = list(dict.fromkeys(misfit(table, name, wanted, mark) for mark in self.decimal_marks()))
            counts = table.ask(*(f"count_if({fault} IS NULL AND {test})" for test in tests)) if tests[1:] else (0,)
            reasons.append(f"if({tests[counts.index(min(counts))]}, {literal(misfit_reason(name, wanted.kind))}, NULL)")
        return f"coalesce({fault}, concat_ws({', '.join(["'; '", *reasons])}))"

    def close(self, table: Rows, reasons: str, numbered: Rows, origin: Mapping[str, str]) -> None:
        rows, failed = table.ask("count(*)", f"count_if({reasons} != '')")
        values = {"file": origin["file"], "line": origin["line"], "reason": reasons, "text": origin["text"]}
        rejected = numbered.project(values).where("reason != ''" if failed else "false")
        rejected = replace(rejected, order=[Key("file"), Key("line"), *rejected.order])
        counts = {}
        if failed:
            each = Rows(rejected.frame.selectExpr("file", "line", "posexplode(split(reason, '; '))"))
            found = each.group(["col"], {"first": "min(struct(file, line, pos))", "rows": "count(*)"}).frame.collect()
            counts = {row.col: row.rows for row in sorted(found, key=lambda row: row.first)}
        self.account(rows, failed, counts)
        self.write(rejected)

    def sifted(self, table: Rows, fault: str, numbered: Callable[[], Rows], origin: Mapping[str, str]) -> Rows:
        """The rows that fit, in their types. `numbered` reads them again, with what `origin` needs for file, line and text."""
        reasons = self.reasons(table, fault)
        if self.write:
            self.close(table, reasons, numbered(), origin)
        texts = {name: AsText() for name, dtype in table.schema.items() if kind_of(dtype) == "str"}
        good, mark = table.where(f"{reasons} = ''"), self.options.get("decimal")
        return with_types(good, {**texts, **self.wanted}, mark, semicolons=self.has_semicolons)
