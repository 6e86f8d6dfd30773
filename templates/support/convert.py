"""Casts that refuse to lose anything."""

from __future__ import annotations

from collections.abc import Mapping

import polars as pl

from support.columns import DTYPES, MOMENTS, NUMERIC, col, infinities, places_of, schema_with
from support.date_text import parse_moment
from support.errors import PipelineError, shown
from support.number_text import BLANK_WORDS, CODE, COMMA_NUMBER, POINT_NUMBER, SPACED, decimal_places, plain_digits
from support.values import SCOPE, Check, Scope, Value, derive, enforce

TRUTH_WORDS = {
    **dict.fromkeys(["true", "t", "yes", "y", "1"], True),
    **dict.fromkeys(["false", "f", "no", "n", "0"], False),
}
NO_INFINITY = "and JSON cannot hold infinity. Filter it out or replace it first."
Formats = str | Mapping[str, str] | None


def text_of(expr: pl.Expr, dtype: pl.DataType) -> pl.Expr:
    """A value as it is written to a file."""
    if isinstance(dtype, pl.Datetime):
        return expr.dt.to_string("%Y-%m-%dT%H:%M:%S%.fZ" if dtype.time_zone else "%Y-%m-%d %H:%M:%S%.f")
    if dtype.is_nested():
        return pl.when(expr.is_not_null()).then(pl.struct(v=expr).struct.json_encode().str.slice(5).str.head(-1))
    if isinstance(dtype, pl.Binary):
        return expr.bin.encode("hex")
    return expr.dt.to_string("iso") if isinstance(dtype, pl.Duration) else expr.cast(pl.String)


def parse_number(value: Value, kind: str, places: int | None, mark: str) -> Value:
    """A cast is asked for, so unlike a guess it takes 007, +5 and 12E3 for numbers."""
    text = value.expr.str.strip_chars()
    spelling = COMMA_NUMBER if mark == "," else POINT_NUMBER
    loose = rf"[-+]?(?:[0-9]+[{mark}]?[0-9]*|[{mark}][0-9]+)(?:[eE][-+]?[0-9]+)?"
    digits = pl.when(text.str.contains(f"^(?:{loose}|{spelling}|{SPACED})$")).then(plain_digits(text, mark))
    exact = digits.str.replace(r"\.0*$", "").cast(pl.Int128, strict=False)
    problem = "which is not a number. Clean it first or, for another decimal mark, set `decimal`."
    if kind == "float":
        number = digits.cast(pl.Float64, strict=False)
        lost = number.is_infinite() | (number.cast(pl.Int128, strict=False) != exact)
    elif kind == "int":
        # R writes 100000 as 1e+05. From twelve digits on, that spelling is Excel's, which has dropped some.
        power = pl.when(digits.str.contains("[eE]")).then(digits).cast(pl.Float64, strict=False)
        is_whole = (power == power.floor()) & power.abs().is_between(1, 1e11, closed="left")
        number = pl.coalesce(exact.cast(pl.Int64, strict=False), pl.when(is_whole).then(power).cast(pl.Int64))
        lost = number.is_null()
    else:
        if places is None:
            places = min(SCOPE.get().look(decimal_places(digits).max()).item() or 0, 24)
        number = digits.cast(pl.Decimal(38, places), strict=False)
        power = digits.str.extract(r"[eE]([-+]?[0-9]+)$").cast(pl.Int64, strict=False).fill_null(0)
        needed = digits.str.extract(r"\.([0-9]*[1-9])").str.len_bytes().fill_null(0) - power
        lost = number.is_null() | (needed > places)
    return (
        derive(number, value)
        .unless(digits.is_null() & ~text.str.contains(f"^{BLANK_WORDS}?$"), value, problem)
        .unless(digits.is_not_null() & lost, value, cast_loss(kind, places))
    )


def cast_loss(kind: str, places: int | None) -> str:
    name = f"decimal({places})" if kind == "decimal" else kind
    return f"which a cast to {name} would change. Round it first, or choose another type."


def cast_number(value: Value, kind: str, places: int | None) -> Value:
    if value.kind == "float" and kind == "decimal":
        # Through text, since 0.1 is meant and not the nearest binary fraction.
        return parse_number(derive(value.expr.cast(pl.String), value), kind, places, ".")
    dtype = pl.Decimal(38, places_of(value.dtype) if places is None else places) if kind == "decimal" else DTYPES[kind]
    result = value.expr.cast(dtype, strict=False)
    if value.kind == "decimal" and kind == "float":
        result = value.expr.cast(pl.String).cast(pl.Float64)
        back = result.cast(pl.String).cast(value.dtype, strict=False)
    else:
        back = result.cast(value.dtype, strict=False)
    return derive(result, value).unless(back.ne_missing(value.expr), value, cast_loss(kind, places))


def convert(value: Value, type_name: str, format: str | None = None, mark: str = ".") -> Value:
    kind, _, rest = type_name.partition("(")
    places = int(rest[:-1]) if rest else None
    if value.kind == kind and places is None:
        return value
    if value.kind == "blank":
        return derive(value.expr.cast(pl.Decimal(38, places or 0) if kind == "decimal" else DTYPES[kind]), value)
    if kind == "str":
        text = derive(text_of(value.expr, value.dtype), value)
        lost = infinities(value.expr, value.dtype) if value.dtype.is_nested() else []
        return text.unless(pl.any_horizontal(lost), value, NO_INFINITY) if lost else text
    if kind in NUMERIC and value.kind == "str":
        return parse_number(value, kind, places, mark)
    if kind in NUMERIC and value.kind in (*NUMERIC, "bool"):
        return cast_number(value, kind, places)
    if kind == "bool" and value.kind in ("str", *NUMERIC):
        word = value.expr.cast(pl.String).str.strip_chars().str.to_lowercase().str.replace(r"\.0+$", "")
        truth = word.replace_strict(TRUTH_WORDS, default=None, return_dtype=pl.Boolean)
        return derive(truth, value).unless((word != "") & truth.is_null(), value, "which is neither true nor false.")
    if kind in MOMENTS and value.kind in ("str", "int", *MOMENTS):
        moment = value if value.kind in MOMENTS else parse_moment(convert(value, "str"), format, days=kind == "date")
        if moment.kind == kind:
            return moment
        result = derive(moment.expr.cast(DTYPES[kind]), moment)
        problem = "which has a time of day. Cast it to datetime, and take date() of that."
        return (
            result
            if kind == "datetime"
            else result.unless(moment.expr.dt.truncate("1d") != moment.expr, value, problem)
        )
    raise PipelineError(f"column {shown(value.subject)} is of type {value.kind}, which cannot become {kind}.")


def cast_columns(
    table: pl.LazyFrame, types: Mapping[str, str], format: Formats = None, mark: str = "."
) -> pl.LazyFrame:
    if not types:
        return table
    formats = format if isinstance(format, Mapping) else dict.fromkeys(types, format or "")
    with Scope(table) as row:
        row.assign({name: convert(row[name], type_name, formats.get(name), mark) for name, type_name in types.items()})
        return row.result()


def declared_text(columns: Mapping[str, str] | None) -> dict[str, str]:
    """These become text before any type is worked out, or 100 beside 2.5 would be 100.0."""
    return {name: kind for name, kind in (columns or {}).items() if kind == "str"}


def as_declared(
    table: pl.LazyFrame, columns: Mapping[str, str], format: Formats = None, mark: str = "."
) -> pl.LazyFrame:
    """A reader's `columns`. They may have been pinned from fixtures that had no code such as 02134, so one is refused."""
    schema = schema_with(table, columns)
    problem = "which looks like a code and would change as an int. Declare it as str; a TypeCaster can still make it a number."
    texts = [name for name, kind in columns.items() if kind == "int" and schema[name] == pl.String]
    checks = [Check(col(name).str.contains(CODE), col(name), name, problem) for name in texts]
    return cast_columns(enforce(table, checks), columns, format, mark)
