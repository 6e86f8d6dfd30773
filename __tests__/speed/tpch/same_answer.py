"""Fails unless an answer has DuckDB's columns and rows, in order: same_answer.py ANSWER DUCKDB_ANSWER [TOLERANCE]."""

import math
import sys

import polars as pl

answer, right = (pl.read_parquet(path) for path in sys.argv[1:3])
tolerance = float(sys.argv[3]) if sys.argv[3:] else 1e-9
assert right.drop_nulls().height > 0, "an empty answer proves nothing: raise the scale factor"
assert (answer.columns, answer.height) == (right.columns, right.height), (answer, right)
for row, right_row in zip(answer.rows(), right.rows(), strict=True):
    for value, wanted in zip(row, right_row, strict=True):
        is_same = math.isclose(value, wanted, rel_tol=tolerance) if isinstance(wanted, float) else value == wanted
        assert is_same, (row, right_row)
