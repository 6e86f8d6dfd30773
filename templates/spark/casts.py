"""Casts by the name of a type, for tables whose types only the run shows, such as two that are stacked."""

from __future__ import annotations

from collections.abc import Mapping
from typing import cast

from spark.convert import Columns, as_declared
from spark.table import Rows
from support.casts import conversion_of


def cast_columns(table: Rows, types: Mapping[str, str], formats: Mapping[str, str] | None = None) -> Rows:
    conversions = {name: conversion_of(kind, (formats or {}).get(name)) for name, kind in types.items()}
    # Once it is linked, `conversion_of` gives Spark's conversions.
    return as_declared(table, cast("Columns", conversions))
