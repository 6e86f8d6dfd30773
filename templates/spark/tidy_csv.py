"""CSVParser with the settings for untidy files, which a program that has none of them does not link."""

from __future__ import annotations

from typing import Any

from spark.csv_parser import read_csv_files
from spark.table import Rows
from spark.text_input import text_files
from spark.tidying import tidied_text
from support.tidying import Tidying
from tidy_csv import described_options


def tidy_csv(written: str | None = None, *, file_path: str, **options: Any) -> Rows:
    files, tidying = text_files(file_path, written), Tidying(options)

    def tidied(name: str, cell: str) -> str:
        text = tidied_text(tidying, name, cell)
        return f"nullif({text}, '')" if tidying.trim else text

    return read_csv_files(files, tidied=tidied, **described_options(files, options))
