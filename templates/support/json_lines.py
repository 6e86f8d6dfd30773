"""Reads JSON Lines with Polars, and only where that gives what Python's own decoder gives."""

from __future__ import annotations

import json
from collections.abc import Collection
from itertools import islice
from pathlib import Path

import polars as pl

from support.blocks import all_lines_match, mapped
from support.columns import col
from support.number_text import short_number
from support.python_values import record_columns
from support.run import settle

SAMPLE_RECORDS = 1000
# Half of a surrogate pair is left out. Polars itself refuses any other bad escape.
JSON_ESCAPE = r'\\[^u\n]|\\u[^dD"]|\\u[dD][0-7]|\\u[dD][89abAB][[:xdigit:]]{2}\\u[dD][c-fC-F]'
JSON_SPELLINGS: dict[pl.DataType, str] = {
    pl.Null(): "null",
    pl.Boolean(): "true|false",
    pl.Int64(): "-?(?:0|[1-9][0-9]{0,17})",
    # A longer number may have to stay text.
    pl.Float64(): rf"{short_number(13)}(?:[eE][-+]?[0-9]{{1,2}})?",
    pl.String(): rf'"(?:[^"\\\x00-\x1f]|{JSON_ESCAPE})*"',
}


def record_pattern(schema: pl.Schema) -> str:
    """A flat record with no keys but these, in this order, and no value of another type."""
    keys = (pl.escape_regex(json.dumps(name, ensure_ascii=False)) for name in schema)
    values = (JSON_SPELLINGS[dtype] for dtype in schema.values())
    fields = "".join(f"(?:{key}: ?(?:{value}|null),? ?)?" for key, value in zip(keys, values, strict=True))
    return rf"\{{ ?{fields}\}}"


def scan_uniform(path: Path, schema: pl.Schema, space: str) -> pl.LazyFrame | None:
    """Where all records have all keys, and no text has a comma or an escape, the far quicker CSV reader can cut them up."""
    leads = {
        name: f"{space if index else '{'}{json.dumps(name, ensure_ascii=False)}:{space}"
        for index, name in enumerate(schema)
    }
    spellings = JSON_SPELLINGS | {pl.String(): r'"[^",\\\x00-\x1f]*"'}
    record = ",".join(f"{pl.escape_regex(lead)}(?:{spellings[schema[name]]}|null)" for name, lead in leads.items())
    with mapped(path) as data:
        if "," in "".join(schema) or not all_lines_match(data, rf"{record}\}}"):
            return None

    def value(name: str, dtype: pl.DataType) -> pl.Expr:
        text = col(name).str.strip_prefix(leads[name]).str.strip_suffix("}")
        if dtype == pl.String:
            return pl.when(text != "null").then(text.str.strip_chars('"'))
        if dtype == pl.Boolean:
            return pl.when(text != "null").then(text == "true")
        return text.cast(dtype, strict=False)

    texts = dict.fromkeys(schema, pl.String())
    fields = pl.scan_csv(path, has_header=False, schema=texts, quote_char=None, glob=False)
    return fields.select(value(name, dtype).alias(name) for name, dtype in schema.items())


def read_json_lines(path: Path, texts: Collection[str]) -> pl.LazyFrame | None:
    """Left to itself, Polars drops a late key and turns a value of another type into the column's."""
    try:
        with path.open("rb") as file, mapped(path) as data:
            sample = [json.loads(line) for line in islice(file, SAMPLE_RECORDS)]
            if len(sample) < SAMPLE_RECORDS or not all(isinstance(record, dict) and record for record in sample):
                return None
            schema = pl.DataFrame(record_columns(sample, texts=texts)).schema
            if not all(dtype in JSON_SPELLINGS for dtype in schema.values()):
                return None
            file.seek(0)
            if (table := scan_uniform(path, schema, " " if b'": ' in file.readline() else "")) is not None:
                return table
            if not all_lines_match(data, record_pattern(schema)):
                return None
            file.seek(0)
            return settle(pl.scan_ndjson(file, schema=schema))
    except ValueError, RecursionError, pl.exceptions.PolarsError:
        return None
