"""Writes one table of ROWS shipments in each form that no exporter writes. The same rows every time."""

import sys
from pathlib import Path

import polars as pl

ROWS = int(sys.argv[1])
TOWNS = ["Malmö", "São Tomé", "Zürich", "Besançon", "Leeds", "A Coruña", "Århus"]
NOTES = ['Leave at the "blue" door', "Fragile, glass", "Señora Muñoz – 2nd floor", "Ring twice\nthen wait", "ok"]


def drawn(seed: int, below: int) -> pl.Expr:
    return (pl.col("id").hash(seed) % below).cast(pl.Int64)


table = pl.select(id=pl.int_range(1, ROWS + 1)).with_columns(
    sent=(19_000 + drawn(1, 900)).cast(pl.Date),
    scanned=pl.from_epoch(1_650_000_000 + drawn(2, 10**8)).dt.cast_time_unit("us"),
    kilos=pl.when(drawn(3, 20) > 0).then(drawn(4, 80_000) / 16),
    fee=(drawn(5, 50_000).cast(pl.Decimal(38, 2)) / 100).cast(pl.Decimal(38, 2)),
    insured=pl.when(drawn(6, 10) > 0).then(drawn(7, 2) == 0),
    town=pl.lit(pl.Series(TOWNS)).gather(drawn(8, len(TOWNS))),
    note=pl.when(drawn(9, 3) == 0).then(pl.lit(pl.Series(NOTES)).gather(drawn(10, len(NOTES)))),
)
table.write_parquet("shipments.parquet")

texts = table.with_columns(pl.col("scanned").dt.to_string("%FT%T"))
texts.write_csv("quoted.csv")
Path("cp1252.csv").write_bytes(texts.write_csv(line_terminator="\r\n").encode("cp1252"))
Path("footer.csv").write_text(f"{texts.write_csv()}\nExported by the depot\n{ROWS} shipments\n", encoding="utf-8")
Path("days").mkdir(exist_ok=True)
for number, part in enumerate(texts.iter_slices(-(-ROWS // 100))):
    part.write_csv(f"days/{number:03}.csv")

nested = texts.select(
    "id", "sent", "scanned", parcel=pl.struct("kilos", "fee", "insured"), to=pl.struct("town", "note")
)
nested.write_ndjson("nested.jsonl")
Path("nested.json").write_text(f'{{"count": {ROWS}, "data": {nested.write_json()}}}', encoding="utf-8")
Path("pages").mkdir(exist_ok=True)
for number, part in enumerate([*texts.iter_slices(1000), texts.clear()], 1):
    Path(f"pages/{number}").write_text(part.write_json(), encoding="utf-8")
