from __future__ import annotations

import re

from csv_exporter import FORMULA_START, NEGATIVE_NUMBER, delimiter_for
from spark.columns import kind_of
from spark.sql import literal, ref
from spark.table import Rows
from spark.text_files import write_lines
from spark.writing import csv_line, csv_record, with_plain_cells

FORMULA = f"(?!{NEGATIVE_NUMBER}){FORMULA_START}"


def never_a_formula(text: str) -> str:
    """An apostrophe goes before text that a spreadsheet would calculate. A negative number is left as it is."""
    return f"if({text} RLIKE {literal(f'(?U){FORMULA}')}, concat({literal(chr(39))}, {text}), {text})"


def csv_exporter(
    table: Rows, *, output_path: str, delimiter: str | None = None, bom: bool = False, parts: bool = False
) -> str:
    delimiter = delimiter or delimiter_for(output_path)
    table = with_plain_cells(table)
    names = table.names
    if bom:
        table = table.set({one: never_a_formula(ref(one)) for one in names if kind_of(table.schema[one]) == "str"})
        names = [f"'{name}" if re.match(FORMULA, name) else name for name in names]
    heading = "\ufeff" * bom + csv_record(names, delimiter)
    return write_lines(table, csv_line(table, delimiter), output_path, "csv", parts=parts, heading=heading)
