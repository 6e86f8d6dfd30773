"""A value as it is written to a file."""

from __future__ import annotations

import json
from collections.abc import Mapping

from pyspark.sql import types as T

from spark.columns import kind_of
from spark.functions.time import duration_text, time_text
from spark.sql import literal, ref


def has_infinity(lists: str) -> str:
    """The type of the items may not be known, so this looks at how Spark itself spells them."""
    return f"""(typeof({lists}) RLIKE 'double|float' AND to_json({lists}) RLIKE '"-?Infinity"')"""


def float_text(number: str) -> str:
    """Java has the right digits, but turns to a power of ten at other sizes, and spells that and infinity otherwise."""
    java = f"CAST({number} AS STRING)"
    plain = f"regexp_replace(CAST(try_cast({number} AS DECIMAL(38, 22)) AS STRING), '(?<=[0-9])0+$', '')"
    power = f"replace(regexp_replace({java}, '(?:[.]0)?E', 'e+'), '+-', '-')"
    return (
        f"CASE WHEN {java} NOT LIKE '%E%' THEN replace({java}, 'Infinity', 'inf')"
        f" WHEN abs({number}) >= 1e-5D AND abs({number}) < 1e16D THEN {plain} ELSE {power} END"
    )


def datetime_text(moment: str, between: str = " ") -> str:
    """With no fraction of a second, or three digits of it, or six."""
    pattern = literal(f"yyyy-MM-dd'{between}'HH:mm:ss.SSSSSS")
    return f"regexp_replace(date_format({moment}, {pattern}), '(?:[.]000)?000$', '')"


def json_object(members: Mapping[str, str]) -> str:
    pairs = "".join(
        f", {literal(json.dumps(name, ensure_ascii=False) + ':')} || coalesce({value}, 'null')"
        for name, value in members.items()
    )
    return f"concat('{{', concat_ws(','{pairs}), '}}')"


def json_value(cells: str, dtype: T.DataType, depth: int = 0) -> str:
    """A value in JSON, or blank. `to_json` would spell floats, decimals and times in ways of its own."""
    if isinstance(dtype, T.ArrayType):
        item = f"item_{depth}"
        items = f"transform({cells}, {item} -> {json_value(item, dtype.elementType, depth + 1)})"
        return f"concat('[', array_join({items}, ',', 'null'), ']')"
    if isinstance(dtype, T.StructType):
        members = {one.name: json_value(f"{cells}.{ref(one.name)}", one.dataType, depth) for one in dtype}
        return f"if({cells} IS NULL, NULL, {json_object(members)})"
    if isinstance(dtype, (T.DoubleType, T.FloatType)):
        return f"if(abs({cells}) < double('inf'), {text_of(cells, dtype)}, NULL)"
    if isinstance(dtype, T.StringType):
        return f"if({cells} IS NULL, NULL, regexp_replace(to_json(array({cells})), '^.|.\\\\z', ''))"
    if isinstance(dtype, T.MapType):
        return f"to_json({cells})"
    if isinstance(dtype, T.TimestampType):
        return f"""concat('"', {datetime_text(cells, "T")}, '+00:00"')"""
    text = text_of(cells, dtype)
    return text if kind_of(dtype) in ("int", "bool", "blank") else f"""concat('"', {text}, '"')"""


def json_text(cells: str) -> str:
    """Of a list whose items have a type that only the run shows. Spark settles `typeof` before it reads a row."""
    own = f"to_json({cells}, map('ignoreNullFields', 'false'))"
    floats = json_value(f"from_json({own}, 'array<double>')", T.ArrayType(T.DoubleType()))
    return f"if(typeof({cells}) = 'array<double>', {floats}, {own})"


def text_of(cells: str, dtype: T.DataType) -> str:
    kind = kind_of(dtype)
    if isinstance(dtype, T.StringType):
        return cells
    if isinstance(dtype, T.DoubleType):
        return float_text(cells)
    if isinstance(dtype, T.FloatType):
        return float_text(f"CAST(CAST({cells} AS STRING) AS DOUBLE)")
    if isinstance(dtype, T.TimestampType):
        return f"concat({datetime_text(cells, 'T')}, 'Z')"
    if isinstance(dtype, (T.ArrayType, T.StructType, T.MapType)):
        return json_value(cells, dtype)
    if isinstance(dtype, T.BinaryType):
        return f"lower(hex({cells}))"
    if kind == "datetime":
        return datetime_text(cells)
    if kind == "time":
        return time_text(cells)
    return duration_text(cells) if kind == "duration" else f"CAST({cells} AS STRING)"


def list_text(cells: str, kind: str) -> str:
    """Of a list whose items are known to be of this kind."""
    items = {"float": T.DoubleType(), "decimal": T.DecimalType(), "datetime": T.TimestampNTZType()}
    clocks = {"zoned": T.TimestampType(), "time": T.TimeType(), "duration": T.DayTimeIntervalType()}
    return json_value(cells, T.ArrayType((items | clocks)[kind]))


def loose_text(number: str, ending: str = "") -> str:
    """Of a number that may turn out to be a float, which is then spelt without this ending."""
    as_float = f"regexp_replace({float_text(f'double({number})')}, '{ending}$', '')"
    return f"if(typeof({number}) = 'double', {as_float}, CAST({number} AS STRING))"
