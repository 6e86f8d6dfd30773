from __future__ import annotations

from typing import BinaryIO

from spark.cell_text import json_object, json_value
from spark.sql import literal, ref
from spark.table import Rows
from spark.text_files import write_lines
from spark.writing import with_plain_cells, without_infinity
from support.files import plain_name
from support.writing import SPELT_OUT


def with_small_escapes(line: str) -> str:
    """Spark spells a control character with capitals. A pair of backslashes is put aside, as it starts no escape."""
    pair, aside = literal("\\\\"), literal("\x01")
    small = f"replace({line}, {pair}, {aside})"
    for code in (0xB, 0xE, 0xF, *range(0x1A, 0x20)):
        small = f"replace({small}, {literal(rf'\u{code:04X}')}, {literal(rf'\u{code:04x}')})"
    return f"if(contains({line}, {literal(r'\u00')}), replace({small}, {aside}, {pair}), {line})"


def copy_as_array(lines: BinaryIO, array: BinaryIO) -> None:
    array.write(b"[")
    array.writelines(b"," * bool(index) + line[:-1] for index, line in enumerate(lines))
    array.write(b"]\n")


def json_exporter(table: Rows, *, output_path: str, parts: bool = False) -> str:
    table = with_plain_cells(without_infinity(table), SPELT_OUT)
    members = {name: json_value(ref(name), dtype) for name, dtype in table.schema.items()}
    lines = table.project({"line": json_object(members)})
    copy = None if plain_name(output_path).endswith((".jsonl", ".ndjson")) else copy_as_array
    return write_lines(lines, with_small_escapes("line"), output_path, "json", parts=parts, copy=copy)
