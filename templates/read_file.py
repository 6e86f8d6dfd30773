from __future__ import annotations

from support.csv_records import text_lines
from support.files import input_files


def read_file(written: str | None = None, *, file_path: str, encoding: str = "utf-8") -> str:
    return "".join(
        line for name, path in input_files(file_path, written).items() for line in text_lines(name, path, encoding)
    )
