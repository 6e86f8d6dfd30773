"""Casts by the name of a type, for tables whose types only the run shows, such as two that are stacked."""

from __future__ import annotations

from collections.abc import Mapping

import polars as pl

from support.convert import AsBool, AsDecimal, AsFloat, AsInt, AsText, Conversion, as_declared
from support.date_text import AsDate, AsDatetime
from support.time_text import AsDuration, AsTime


def conversion_of(name: str, format: str | None = None) -> Conversion:
    kind, _, places = name.removesuffix(")").partition("(")
    if kind == "decimal":
        return AsDecimal(int(places) if places else None)
    if kind in ("date", "datetime"):
        return (AsDate if kind == "date" else AsDatetime)(format=format)
    if kind in ("time", "duration"):
        return (AsTime if kind == "time" else AsDuration)(format=format)
    return {"int": AsInt(lenient=True), "float": AsFloat(), "bool": AsBool(), "str": AsText()}[kind]


def cast_columns(
    table: pl.LazyFrame, types: Mapping[str, str], formats: Mapping[str, str] | None = None
) -> pl.LazyFrame:
    return as_declared(table, {name: conversion_of(kind, (formats or {}).get(name)) for name, kind in types.items()})
