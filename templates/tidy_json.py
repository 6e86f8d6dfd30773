"""JSONParser with `blanks` or `trim`, which a program that has neither does not link."""

from __future__ import annotations

from typing import Any

import polars as pl

from json_parser import json_parser
from support.tidying import Tidying, plain_options


def tidy_json(written: str | None = None, **options: Any) -> pl.LazyFrame:
    tidying = Tidying(options)
    present: dict[str, None] = {}

    def tidied(record: dict[str, Any], prefix: str = "") -> dict[str, Any]:
        present.update(dict.fromkeys(prefix + key for key in record))
        return {
            key: tidied(value, f"{prefix}{key}.") if isinstance(value, dict) else tidying.value(prefix + key, value)
            for key, value in record.items()
        }

    table = json_parser(written, tidied=tidied, **plain_options(options))
    # With no records there are no keys.
    if present:
        tidying.require_columns(present)
    return table
