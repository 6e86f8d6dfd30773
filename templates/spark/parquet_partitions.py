"""ParquetExporter with `partition_by`. One task writes each partition's file."""

from __future__ import annotations

import json
import os
from collections.abc import Sequence

from pyspark.sql.functions import expr

from parquet_partitions import MOST_PARTITIONS, PartitionedFolder, limit_partitions
from spark.cell_text import text_of
from spark.parquet_exporter import stage_parquet, stored_frame
from spark.sql import ref
from spark.staging import sorted_within, staging_for, write_files
from spark.table import Rows
from support.errors import PipelineError
from support.parquet_files import PARTITION_READERS
from support.partitions import PARTITION_NOTE


def parquet_partitions(table: Rows, *, output_path: str, partition_by: Sequence[str]) -> str:
    folder, schema = PartitionedFolder(table, output_path, partition_by), table.schema
    # Spark's own folders would take empty text for a blank, so it gets a digest of the values to go by.
    texts = f"array({', '.join(f'CAST({text_of(ref(name), schema[name])} AS STRING)' for name in folder.types)})"
    digest = f"sha2(to_json({texts}), 256)"
    # Asked first, so that a key with millions of values is refused before it makes as many files.
    found = table.frame.selectExpr(*map(ref, folder.types)).distinct().selectExpr(texts, digest)
    partitions = found.limit(MOST_PARTITIONS + 1).collect()
    limit_partitions(len(partitions))
    kinds = folder.types.values()
    digests = {
        tuple(text if text is None else PARTITION_READERS[kind](text) for kind, text in zip(kinds, cells)): one
        for cells, one in partitions
    }
    files, staging = list(folder.stage(digests)), staging_for(output_path)

    kept = {name: dtype for name, dtype in schema.items() if name not in folder.types}
    label = f"partition_{os.urandom(4).hex()}"
    rows = sorted_within(table.set({label: digest}).frame.repartition(label), table.order, label)
    first, *rest = map(ref, [*kept, label])
    note = {PARTITION_NOTE: json.dumps(folder.note)}
    noted = stored_frame(rows, kept, label).select(expr(first).alias(next(iter(kept)), metadata=note), *map(expr, rest))
    names = write_files(staging, noted, "parquet", folders_by=label)
    table.seen()
    written = {name.partition("/")[0].partition("=")[2]: name for name in names}
    if len(written) != len(names) or written.keys() != set(digests.values()):
        raise PipelineError("the input changed while the run was reading it. Run it again.")
    for key, file, others in files:
        notes = {PARTITION_NOTE: json.dumps(folder.note | {"replaces": others})} if others else {}
        stage_parquet(staging, written[digests[key]], file, kept, notes)
    return output_path
