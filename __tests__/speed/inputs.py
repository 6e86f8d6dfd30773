"""Writes one of the benchmark's inputs: inputs.py NAME ROWS."""

import sys

import polars as pl

name, rows = sys.argv[1], int(sys.argv[2])
row = pl.col("id")
WORDS = ["late", "parcel", "refund", "très bien", "asked twice", "no answer", "wrong size", "thanks"]


def number(seed: int, below: int) -> pl.Expr:
    return (row.hash(seed) % below).cast(pl.Int64)


def one_of(seed: int, words: list[str]) -> pl.Expr:
    return pl.lit(pl.Series(words)).gather(number(seed, len(words)))


def ids(count: int) -> pl.LazyFrame:
    return pl.select(id=pl.int_range(count)).lazy()


orders = ids(rows).with_columns(
    customer=number(1, 100_000),
    region=one_of(2, ["north", "south", "east", "west", "centre"]),
    product=pl.format("item-{}", number(3, 500)),
    qty=pl.when(number(4, 50) > 0).then(number(5, 20) + 1),
    price=(number(6, 50_000) * 0.01).round(2),
)
if name == "orders.csv":
    orders.sink_csv(name)
elif name == "orders.jsonl":
    orders.sink_ndjson(name)
elif name == "orders.xlsx":
    orders.collect().write_excel(name)
elif name == "customers.csv":
    ids(100_000).select(customer=row, segment=one_of(1, ["home", "trade", "public"])).sink_csv(name)
elif name == "wide.csv":
    ids(rows).with_columns(**{f"m{index}": number(index, 1000) for index in range(29)}).sink_csv(name)
else:
    text = pl.format('{}, {} and {}: "{}"\n{}, {}', *(one_of(seed, WORDS) for seed in range(6)))
    ids(rows).with_columns(stars=number(9, 5) + 1, text=text).sink_csv(name)
