"""What takes more than one of Polars' operations to do to text."""

from __future__ import annotations

import hashlib

import polars as pl

# A word with its ending, as in Ann's and we'll but not O'Neil, or else what stands between words.
WORD_OR_GAP = r"[\p{L}\p{M}\p{N}]+(?:['’](?:s|t|d|m|ll|re|ve)\b)*|[^\p{L}\p{M}\p{N}]+"


def titled(text: pl.Expr) -> pl.Expr:
    capital = pl.element().str.head(1).str.to_titlecase() + pl.element().str.slice(1)
    return text.str.to_lowercase().str.extract_all(WORD_OR_GAP).list.eval(capital).list.join("")


def edit_distance(one: str, other: str) -> int:
    row = list(range(len(other) + 1))
    for index, letter in enumerate(one, 1):
        above, row = row, [index]
        for place, sign in enumerate(other):
            row.append(min(above[place] + (letter != sign), above[place + 1] + 1, row[place] + 1))
    return row[-1]


def edit_distances(one: pl.Expr, other: pl.Expr) -> pl.Expr:
    def distances(pairs: pl.Series) -> pl.Series:
        rows = pairs.struct.unnest().rows()
        known = {pair: None if None in pair else edit_distance(*pair) for pair in set(rows)}
        return pl.Series([known[pair] for pair in rows], dtype=pl.Int64)

    return pl.struct(one=one, other=other).map_batches(distances, pl.Int64, is_elementwise=True)


def digests(text: pl.Expr, algorithm: str) -> pl.Expr:
    """Polars' own hash may change with its version."""
    hashed = getattr(hashlib, algorithm)

    def in_hex(texts: pl.Series) -> pl.Series:
        found = [None if one is None else hashed(one.encode(), usedforsecurity=False).hexdigest() for one in texts]
        return pl.Series(found, dtype=pl.String)

    return text.map_batches(in_hex, pl.String, is_elementwise=True)
