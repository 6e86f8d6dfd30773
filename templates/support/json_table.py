"""Reads JSON records with Polars, and only where that gives what Python's own decoder gives."""

from __future__ import annotations

import json
import mmap
import os
import re
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

import polars as pl

from support.blocks import BLOCK_BYTES, all_lines_match, mapped
from support.columns import col
from support.errors import PipelineError
from support.json_shape import JSON_SPACE, JSON_SPELLINGS, flattened, keys_as_written, shape_of, value_pattern
from support.python_values import record_columns
from support.run import settle

SAMPLE_RECORDS = 1000
# How often a record with a new key, or the first value of a blank one, may start the checking of a file again.
MOST_SAMPLES = 8
# What comes before each record. The first gets it too, so that one pattern does for all.
IN_ARRAY, IN_LINES = b",", b"\n"


def block_at(data: mmap.mmap, start: int) -> bytes:
    """It does not end inside a character."""
    end = min(start + BLOCK_BYTES, len(data))
    while start < end < len(data) and data[end] >> 6 == 0b10:
        end -= 1
    return data[start:end]


def sample_at(data: mmap.mmap, start: int) -> list[dict[str, Any]]:
    """The next records. Only the pattern says whether they are well formed."""
    text, decode = block_at(data, start).decode(), json.JSONDecoder().raw_decode
    opening, records, end = re.compile(r"[\s,]*\{"), list[Any](), 0
    with suppress(json.JSONDecodeError):
        while len(records) < SAMPLE_RECORDS and (found := opening.match(text, end)):
            record, end = decode(text, found.end() - 1)
            records.append(record)
    return records


def matching_blocks(data: mmap.mmap, start: int, lead: bytes, sample: list[dict[str, Any]]) -> list[int]:
    """The bounds of blocks of whole records, as far as they have the sample's shape."""
    gap = f"{JSON_SPACE},{JSON_SPACE}" if lead == IN_ARRAY else r"\r?\n"
    pattern = f"^(?:{gap}{value_pattern(shape_of(sample, keys_as_written))})*"
    bounds, before = [start], lead
    while True:
        text = pl.Series([before + block_at(data, bounds[-1])]).cast(pl.String)
        if not (length := text.str.extract(pattern, 0).str.len_bytes().item()):
            return bounds
        bounds.append(bounds[-1] + length - len(before))
        before = b""


def checked_blocks(data: mmap.mmap, start: int, lead: bytes, sample: list[dict[str, Any]]) -> list[int]:
    """Where the records stop matching, the sample grows. If that does not help, the bounds end before the records do."""
    bounds = matching_blocks(data, start, lead, sample)
    for _ in range(MOST_SAMPLES):
        if not (more := sample_at(data, reached := bounds[-1])):
            break
        sample += more
        if (bounds := matching_blocks(data, start, lead, sample))[-1] <= reached:
            break
    return bounds


def scan_uniform(path: Path, data: mmap.mmap, schema: pl.Schema) -> pl.LazyFrame | None:
    """Where all records have all keys, and no text has a comma or an escape, the far quicker CSV reader can cut them up."""
    if "," in "".join(schema) or any(dtype.is_nested() for dtype in schema.values()):
        return None
    space = " " if b'": ' in data[: data.find(b"\n")] else ""
    leads = {
        name: f"{space if index else '{'}{json.dumps(name, ensure_ascii=False)}:{space}"
        for index, name in enumerate(schema)
    }
    spellings = JSON_SPELLINGS | {pl.String(): r'"[^",\\\x00-\x1f]*"'}
    record = ",".join(f"{pl.escape_regex(lead)}(?:{spellings[schema[name]]}|null)" for name, lead in leads.items())
    if not all_lines_match(data, rf"{record}\}}"):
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


def scan_lines(path: Path, data: mmap.mmap, sample: list[dict[str, Any]]) -> pl.LazyFrame | None:
    if (table := scan_uniform(path, data, shape_of(sample).to_schema())) is not None:
        return table
    if not re.compile(rb"[ \t\r\n]*").fullmatch(data, checked_blocks(data, 0, IN_LINES, sample)[-1]):
        return None
    with path.open("rb") as file:
        return settle(pl.scan_ndjson(file, schema=shape_of(sample).to_schema()))


def read_array(
    data: mmap.mmap, start: int, sample: list[dict[str, Any]], items_of: Callable[[str], list[Any]]
) -> pl.LazyFrame | None:
    bounds, stand_in = checked_blocks(data, start, IN_ARRAY, sample), os.urandom(16).hex()
    # Python reads the rest of the document, which also shows whether these were its records, and all of them.
    if sample_at(data, bounds[-1]):
        return None
    if items_of(f'{data[:start].decode("utf-8-sig")}"{stand_in}"{data[bounds[-1] :].decode()}') != [stand_in]:
        return None
    schema = shape_of(sample).to_schema()

    def read(span: tuple[int, int]) -> pl.LazyFrame:
        records = data[span[0] : span[1]].lstrip().removeprefix(IN_ARRAY)
        return settle(pl.read_json(b"[%b]" % records, schema=schema).lazy())

    with ThreadPoolExecutor(pl.thread_pool_size()) as pool:
        return pl.concat(pool.map(read, pairwise(bounds)))


def array_start(data: mmap.mmap, record_path: str | None) -> int:
    """Where the records seem to begin, after their bracket. It is 0 in JSON Lines."""
    if record_path in (None, "."):
        found = re.match(rb"(?:\xef\xbb\xbf)?\s*\[|", data)
    else:
        found = re.search(rb'"%b"\s*:\s*\[' % re.escape(record_path.rpartition(".")[2].encode()), data)
    if not found:
        raise ValueError(record_path)
    return found.end()


def read_json_table(
    path: Path, record_path: str | None, texts: Collection[str], items_of: Callable[[str], list[Any]]
) -> pl.LazyFrame | None:
    """Left to itself, Polars drops a late key and turns a value of another type into the column's."""
    with suppress(ValueError, RecursionError, PipelineError, pl.exceptions.PolarsError), mapped(path) as data:
        start = array_start(data, record_path)
        sample = sample_at(data, start)
        is_long = len(sample) == SAMPLE_RECORDS or (len(sample) > 1 and len(data) > BLOCK_BYTES)
        if not is_long or not any(sample):
            return None
        table = read_array(data, start, sample, items_of) if start else scan_lines(path, data, sample)
        if table is None:
            return None
        table = table.select(flattened(None, shape_of(sample)))
        # A fraction that is declared text must keep its spelling, so that is left to Python.
        spelt = [name for name, dtype in table.collect_schema().items() if name in texts and dtype == pl.Int64]
        table = table.with_columns(col(name).cast(pl.String) for name in spelt)
        if table.collect_schema() == pl.DataFrame(record_columns(sample, texts=texts)).schema:
            return table
    return None
