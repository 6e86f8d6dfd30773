from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import polars as pl

from support.api_client import ApiClient, ApiRequest
from support.api_page import Page
from support.convert import NO_COLUMNS, Columns, as_declared, declared_text
from support.infer import refuse_unclear_commas
from support.paging import all_pages
from support.record_spool import RecordSpool, outer_names
from support.run import RUN


def with_absent(table: pl.LazyFrame, declared: Columns, allow_missing: bool) -> pl.LazyFrame:
    """Where every record has null for an object, its keys are blank and not missing."""
    schema = table.collect_schema()
    return table.with_columns(
        pl.lit(None).alias(name)
        for name in declared
        if name not in schema and (allow_missing or any(schema.get(outer) == pl.Null for outer in outer_names(name)))
    )


def api_reader(
    *,
    url: str,
    method: str = "GET",
    query: Mapping[str, Any] | None = None,
    headers: Mapping[str, Any] | None = None,
    body: dict[str, Any] | None = None,
    paging: Mapping[str, Any] | None = None,
    max_pages: int = 10_000,
    record_path: str | None = None,
    columns: Columns = NO_COLUMNS,
    sampled: Columns = NO_COLUMNS,
    allow_missing: bool = False,
    retries: int = 5,
    timeout_seconds: float = 60,
    max_bytes: int = 100_000_000,
) -> pl.LazyFrame:
    client = ApiClient(url, headers or {}, retries, timeout_seconds, max_bytes)
    first = ApiRequest(url, (body or {}) if method == "POST" else None)
    for name, value in (query or {}).items():
        first = first.given(name, value)

    def fetch_page(request: ApiRequest, number: int) -> Page:
        text, link = (
            RUN.gate.page(request.recorded(), lambda: client.page(request)) if RUN.gate else client.page(request)
        )
        return Page(f"page {number:,} of {client.host}", text, link, record_path)

    declared = {**columns, **sampled}
    spool = RecordSpool(f"a reply of {client.host}", declared_text(declared))
    for page in all_pages(first, paging or {}, max_pages, fetch_page):
        if page.count:
            spool.add(page.records)
    table = with_absent(spool.table(declared), declared, allow_missing)
    refuse_unclear_commas([(client.host, table)], declared)
    return as_declared(table, declared)
