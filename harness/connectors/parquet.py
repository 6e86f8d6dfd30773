from __future__ import annotations

from pathlib import Path

import polars as pl

from tables import Contents, frame_content


def contents(name: str, path: Path) -> Contents:
    return [(name, frame_content(pl.read_parquet(path, glob=False)))]
