from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import polars as pl

from connectors.delta import build
from connectors.delta.text import as_text
from delta_parser import stored_delta_rows
from sampling.table import Drafts, Record, Row, Table, new_file
from support.delta_table import in_value_order
from support.files import located
from support.foreign import in_plan_types


class DeltaRows(Table):
    def read(self, address: str | None) -> Iterator[Row]:
        rows = in_value_order(in_plan_types(stored_delta_rows(self.path, self.options.get("version"))))
        self.parts.append(rows.collect_schema())
        self.columns |= dict.fromkeys(rows.collect_schema())
        for batch in rows.collect_batches():
            for record in batch.iter_rows(named=True):
                yield 0, record

    def write_part(self, part: Any, records: list[Record], drafts: Drafts) -> None:
        name = f"v{self.options['version']}" if "version" in self.options else "table"
        new_file(f"{self.path}/{name}.delta.csv").write_bytes(as_text(pl.DataFrame(records, schema=part), []))

    def prepare(self) -> None:
        build(located(self.path))


TABLE = DeltaRows
