"""ParquetParser with `blanks` or `trim`, which a program that has neither does not link."""

from __future__ import annotations

from typing import Any

import polars as pl

from parquet_parser import parquet_parser
from support.foreign import in_plan_types
from support.tidying import Tidying, plain_options, tidied_table


def tidy_parquet(written: str | None = None, **options: Any) -> pl.LazyFrame:
    tidying = Tidying(options)

    def tidied(found: pl.LazyFrame, clocks: list[str]) -> pl.LazyFrame:
        return tidied_table(tidying, in_plan_types(found, clocks))

    table = parquet_parser(written, taken=tidied, **plain_options(options))
    tidying.require_columns(table.collect_schema())
    return table
