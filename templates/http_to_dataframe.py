from __future__ import annotations

import polars as pl

from support.service import Endpoint


def http_to_dataframe(endpoint: Endpoint) -> pl.LazyFrame:
    return endpoint.rows.lazy()
