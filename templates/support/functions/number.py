"""Functions on numbers."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal

import polars as pl

from support.arithmetic import as_float, finite, multiply, narrowed
from support.columns import places_of
from support.convert import convert
from support.operands import as_number, as_text
from support.values import Value, derive, lit


def rounded(value: Value, places: int, mode: Literal["half_away_from_zero", "half_to_even"]) -> Value:
    number = as_number(value)
    if places < 0:
        unit = lit(10**-places)
        steps = derive(number.expr.cast(pl.Decimal(38, -places)) / unit.expr, number) if number.kind == "int" else None
        whole = rounded(steps or derive(as_float(number) / unit.expr, number), 0, mode)
        return convert(multiply(convert(whole, "int"), unit), number.kind)
    if number.kind == "decimal":
        return derive(
            number.expr.round(places, mode).cast(pl.Decimal(38, min(places, places_of(number.dtype)))), number
        )
    if number.kind == "int":
        return number
    # 2.675 is stored a hair under 2.675, and is still meant to round up.
    nudge = pl.when(number.expr.abs() < 2.0**46 / 10**places).then(1 + 2.0**-51).otherwise(1.0)
    result = (number.expr * nudge if mode == "half_away_from_zero" else number.expr).round(places, mode)
    return derive(pl.when(result == 0).then(0.0).otherwise(result), number)


def whole_part(value: Value, cut: Callable[[pl.Expr], pl.Expr]) -> Value:
    number = as_number(value)
    return number if number.kind == "int" else convert(derive(cut(number.expr), number), "int")


def real(value: Value, function: Callable[[pl.Expr], pl.Expr]) -> Value:
    number = as_number(value)
    return finite(function(as_float(number)), number)


def fn_round(value: Value, places: int = 0) -> Value:
    return rounded(value, places, "half_away_from_zero")


def fn_round_even(value: Value, places: int = 0) -> Value:
    return rounded(value, places, "half_to_even")


def fn_floor(value: Value) -> Value:
    return whole_part(value, pl.Expr.floor)


def fn_ceil(value: Value) -> Value:
    return whole_part(value, pl.Expr.ceil)


def fn_abs(value: Value) -> Value:
    number = as_number(value)
    return (
        narrowed(number.expr.cast(pl.Int128).abs(), number)
        if number.kind == "int"
        else derive(number.expr.abs(), number)
    )


def fn_sign(value: Value) -> Value:
    number = as_number(value)
    return derive(as_float(number).sign().cast(pl.Int64), number)


def fn_sqrt(value: Value) -> Value:
    return real(value, pl.Expr.sqrt)


def fn_ln(value: Value) -> Value:
    return real(value, pl.Expr.log)


def fn_log10(value: Value) -> Value:
    return real(value, pl.Expr.log10)


def fn_exp(value: Value) -> Value:
    return real(value, pl.Expr.exp)


def fn_parse_number(value: Value, mark: str = ".") -> Value:
    if value.kind != "str":
        return convert(value, "float")
    text = as_text(value)
    text = text.unless(text.expr.str.contains(r"\d.*[\p{Sc}%].*\d"), text, "which has a sign among its digits.")
    bare = text.expr.str.replace_all(r"[\p{Sc}%]", "").str.strip_chars().str.replace(r"^\((.*)\)$", "-${1}")
    return convert(derive(bare.str.replace(r"^-\s+", "-"), text), "float", mark=mark)


def fn_sin(value: Value) -> Value:
    return real(value, pl.Expr.sin)


def fn_cos(value: Value) -> Value:
    return real(value, pl.Expr.cos)


def fn_acos(value: Value) -> Value:
    return real(value, pl.Expr.arccos)
