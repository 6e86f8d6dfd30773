from __future__ import annotations

import polars as pl

from support.files import plain_name, staged
from support.writing import csv_blank, with_plain_cells

FORMULA_START = r"^\s*[-=+@]"
NEGATIVE_NUMBER = r"^\s*-[0-9.,]*(?:[eE][-+]?[0-9]+)?\s*$"


def delimiter_for(path: str) -> str:
    return "\t" if plain_name(path).endswith(".tsv") else ","


def never_a_formula(text: pl.Expr) -> pl.Expr:
    """An apostrophe goes before text that a spreadsheet would calculate. A negative number is left as it is."""
    is_formula = text.str.contains(FORMULA_START) & ~text.str.contains(NEGATIVE_NUMBER)
    return pl.when(~is_formula).then(text).otherwise("'" + text)


def csv_exporter(table: pl.LazyFrame, *, output_path: str, delimiter: str | None = None, bom: bool = False) -> str:
    delimiter = delimiter or delimiter_for(output_path)
    table = with_plain_cells(table)
    if bom:
        table = table.with_columns(never_a_formula(pl.col(pl.String)))
        table = table.rename(lambda name: pl.select(never_a_formula(pl.lit(name))).item())
    with staged(output_path, "csv").path.open("r+b") as file:  # "wb" would start a flush to disk
        table.sink_csv(file, separator=delimiter, include_bom=bom, null_value=csv_blank(table), engine="streaming")
    return output_path
