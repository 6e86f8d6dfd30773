from __future__ import annotations

import polars as pl

from support.files import plain_name, staged
from support.writing import csv_blank, with_plain_cells


def never_a_formula(text: pl.Expr) -> pl.Expr:
    """An apostrophe goes before text that a spreadsheet would calculate. A negative number is left as it is."""
    is_formula = text.str.contains(r"^\s*[-=+@]") & ~text.str.contains(r"^\s*-[0-9.,]*(?:[eE][-+]?[0-9]+)?\s*$")
    return pl.when(~is_formula).then(text).otherwise("'" + text)


def csv_exporter(table: pl.LazyFrame, *, output_path: str, delimiter: str | None = None, bom: bool = False) -> str:
    delimiter = delimiter or ("\t" if plain_name(output_path).endswith(".tsv") else ",")
    table = with_plain_cells(table)
    if bom:
        table = table.with_columns(never_a_formula(pl.col(pl.String)))
        table = table.rename(lambda name: pl.select(never_a_formula(pl.lit(name))).item())
    with staged(output_path, "csv").path.open("r+b") as file:  # "wb" would start a flush to disk
        table.sink_csv(file, separator=delimiter, include_bom=bom, null_value=csv_blank(table), engine="streaming")
    return output_path
