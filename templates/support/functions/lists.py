"""What takes more than one of Polars' operations to do to a list."""

from __future__ import annotations

import polars as pl


def shared_items(one: pl.Expr, other: pl.Expr) -> pl.Expr:
    """`set_intersection` follows the order of whichever list is shorter."""
    both = pl.concat_list(side.list.drop_nulls().list.unique(maintain_order=True) for side in (one, other))
    return both.list.eval(pl.element().filter(~pl.element().is_last_distinct()))
