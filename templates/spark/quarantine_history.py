"""A quarantine file is one file, so the driver adds to it. It reads the rows in batches, and keeps only their digests."""

from __future__ import annotations

import csv
import itertools
from collections.abc import Iterator, Mapping
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from spark.paths import is_remote
from spark.writing import csv_record
from support.files import located
from support.quarantine_history import unrecorded
from support.run import RUN

UNADDABLE = (ValueError, AttributeError, csv.Error, pa.ArrowException)


def written_file(path: str) -> Path:
    file = RUN.resources["file", str(located(path))]
    if is_remote(path):
        file.bring_to_disk()
    return Path(file.path)


def add_parquet_rows(earlier: Path, file: Path, both: Path, ignored: str) -> None:
    schema = pa.unify_schemas([pq.read_schema(one) for one in (earlier, file)], promote_options="permissive")

    def batches(path: Path) -> Iterator[pa.Table]:
        with pq.ParquetFile(path) as stored:
            for batch in stored.iter_batches():
                rows = pa.concat_tables([schema.empty_table(), pa.table(batch)], promote_options="permissive")
                yield rows.cast(schema)

    old, new = ((row for batch in batches(path) for row in batch.to_pylist()) for path in (earlier, file))
    verdicts = iter(unrecorded(old, new, ignored))
    with pq.ParquetWriter(both, schema.remove_metadata(), compression="zstd") as writer:
        for batch in batches(earlier):
            writer.write_table(batch)
        for batch in batches(file):
            writer.write_table(batch.filter(pa.array(itertools.islice(verdicts, len(batch)), pa.bool_())))


def add_csv_rows(earlier: Path, file: Path, both: Path, separator: str, ignored: str) -> None:
    names: dict[str, None] = {}
    csv.field_size_limit(2**31 - 1)

    def records(path: Path) -> Iterator[Mapping[str, str | None]]:
        with path.open(encoding="utf-8-sig", newline="") as text:
            lines = csv.reader(text, delimiter=separator, quoting=csv.QUOTE_NOTNULL, strict=True)
            header = next(lines, [])
            names.update(dict.fromkeys(header))
            yield from (dict(zip(header, line, strict=True)) for line in lines if line)

    verdicts = unrecorded(records(earlier), records(file), ignored)
    with both.open("w", encoding="utf-8", newline="") as text:
        text.write(csv_record(names, separator))
        rows = itertools.chain(records(earlier), itertools.compress(records(file), verdicts))
        text.writelines(csv_record(map(row.get, names), separator) for row in rows)


def add_rows(earlier: Path, file: Path, both: Path, name: str, ignored: str) -> None:
    if name.endswith(".parquet"):
        add_parquet_rows(earlier, file, both, ignored)
    else:
        add_csv_rows(earlier, file, both, "\t" if name.endswith(".tsv") else ",", ignored)
