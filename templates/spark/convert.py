"""Holds the columns that come from outside to the plan's types, and refuses to lose anything on the way."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from pyspark.sql import types as T

from spark.cell_text import has_infinity, text_of
from spark.checks import Check, require
from spark.columns import kind_of, schema_with
from spark.number_text import decimal_places, exact_whole, is_no_blank_word, number_digits, plain_or
from spark.sql import literal, ref
from spark.table import Key, Rows, hidden_name
from support.cell_text import NO_INFINITY
from support.checks import complaint
from support.convert import (
    CODE_AS_INT,
    MOST_FOUND_PLACES,
    NO_TRUTH,
    TRUTH_WORDS,
    PlanType,
    cast_problem,
    no_text,
    undeclared_problem,
)
from support.number_text import CODE, PLAIN_NUMBER, cell_pattern

Columns = Mapping[str, "Conversion"]
NO_COLUMNS: Columns = {}


class Conversion(PlanType):
    """One of the plan's types, and how text becomes it. Every other type gets there through its text."""

    dtype: T.DataType = T.StringType()

    def parse(self, text: str) -> str:
        """Blank where the text does not fit."""
        return text

    def is_filled(self, text: str) -> str:
        return f"({text} RLIKE {literal(r'(?U)\S')})"

    def convert(self, table: Rows, cells: str, dtype: T.DataType, subject: str) -> str:
        return self.parse(text_of(cells, dtype))


class AsText(Conversion):
    def __init__(self, *, narrow: bool = False) -> None:
        super().__init__()
        self.narrow = narrow

    def convert(self, table: Rows, cells: str, dtype: T.DataType, subject: str) -> str:
        if self.narrow and kind_of(dtype) != "int":
            raise no_text(subject, kind_of(dtype))
        return text_of(cells, dtype)


class AsList(Conversion):
    kind, dtype = "list", T.ArrayType(T.StringType())

    def takes(self, dtype: T.DataType) -> bool:
        return isinstance(dtype, T.ArrayType)

    def parse(self, text: str) -> str:
        return "CAST(NULL AS ARRAY<STRING>)"


class AsBool(Conversion):
    kind, dtype = "bool", T.BooleanType()

    def parse(self, text: str) -> str:
        """Spark's own cast knows just these words."""
        pattern = rf"(?U)^\s*({'|'.join(TRUTH_WORDS)})(?:\.0+)?\s*$"
        word = f"regexp_extract(lower({text}), {literal(pattern)})"
        return f"CASE {text} WHEN 'true' THEN true WHEN 'false' THEN false ELSE try_cast({word} AS BOOLEAN) END"

    def problem(self, value: Any) -> str:
        return NO_TRUTH


class Numeric(Conversion):
    def is_filled(self, text: str) -> str:
        return is_no_blank_word(text)

    def problem(self, value: Any) -> str:
        return cast_problem(value, self.kind, self.mark)

    def convert(self, table: Rows, cells: str, dtype: T.DataType, subject: str) -> str:
        kind = kind_of(dtype)
        if kind in ("int", "bool"):
            return self.from_whole(f"CAST({cells} AS BIGINT)")
        numeric = self.with_mark(".") if kind in ("float", "decimal") else self
        return numeric.parse(text_of(cells, dtype))

    def from_whole(self, whole: str) -> str:
        return f"try_cast({whole} AS {self.dtype.simpleString()})"


class AsInt(Numeric):
    """A cast is `lenient`, and takes 007 for 7. A declaration may date from samples that had no such code."""

    kind, dtype = "int", T.LongType()

    def parse(self, text: str) -> str:
        digits, plain = number_digits(text, self.mark), f"try_cast({text} AS BIGINT)"
        # R writes 100000 as 1e+05. From twelve digits on, that spelling is Excel's, which has dropped some.
        power = f"CAST(try_cast(try_cast({digits} AS DOUBLE) AS DECIMAL(31, 20)) AS STRING)"
        code = "" if self.lenient else f" WHEN {text} RLIKE {literal('(?U)' + CODE)} THEN NULL"
        return (
            f"CASE WHEN CAST({plain} AS STRING) = {text} THEN {plain}{code}"
            f" WHEN {text} RLIKE '[eE]' THEN try_cast(regexp_extract({power}, '^(-?[1-9][0-9]*)[.]0+$') AS BIGINT)"
            f" ELSE try_cast(regexp_replace({digits}, '[.]0*$', '') AS BIGINT) END"
        )

    def problem(self, value: Any) -> str:
        return CODE_AS_INT if not self.lenient and re.match(CODE, str(value)) else super().problem(value)

    def convert(self, table: Rows, cells: str, dtype: T.DataType, subject: str) -> str:
        if isinstance(dtype, T.DoubleType):
            return f"if({cells} % 1 = 0 AND abs({cells}) < 1e16D, try_cast({cells} AS BIGINT), NULL)"
        return super().convert(table, cells, dtype, subject)


class AsFloat(Numeric):
    kind, dtype = "float", T.DoubleType()

    def parse(self, text: str) -> str:
        digits = number_digits(text, self.mark)
        number = f"try_cast({digits} AS DOUBLE)"
        whole = f"try_cast(regexp_extract({digits}, '^([-+]?[0-9]{{16,}})(?:[.]0*)?$') AS DECIMAL(38, 0))"
        is_kept = f"coalesce({whole} = {exact_whole(number)}, abs({number}) < double('inf'))"
        return plain_or(text, self.mark, 15, 30, "DOUBLE", f"if({is_kept}, {number}, NULL)")

    def from_whole(self, whole: str) -> str:
        number = f"CAST({whole} AS DOUBLE)"
        return f"if({number} < {2**63}D AND try_cast({number} AS BIGINT) = {whole}, {number}, NULL)"

    def convert(self, table: Rows, cells: str, dtype: T.DataType, subject: str) -> str:
        if not isinstance(dtype, T.DecimalType):
            return super().convert(table, cells, dtype, subject)
        number = f"CAST({cells} AS DOUBLE)"
        is_kept = f"try_cast({number} AS {dtype.simpleString()}) = {cells}"
        return number if dtype.precision <= 15 else f"if({is_kept}, {number}, NULL)"


class AsDecimal(Numeric):
    """With no `places`, as many as the values have."""

    def __init__(self, places: int | None = None, *, mark: str = ".", lenient: bool = False) -> None:
        super().__init__(mark=mark, lenient=lenient)
        self.places, self.dtype = places, T.DecimalType(38, places or 0)
        self.kind = "decimal" if places is None else f"decimal({places})"

    def takes(self, dtype: T.DataType) -> bool:
        """Any precision will do, and a narrow one is quicker."""
        return isinstance(dtype, T.DecimalType) and self.places in (None, dtype.scale)

    def parse(self, text: str) -> str:
        digits, places, type = number_digits(text, self.mark), self.places or 0, self.dtype.simpleString()
        power = f"coalesce(try_cast(regexp_extract({digits}, '[eE](.*)') AS DOUBLE), 0)"
        needed = f"length(regexp_extract({digits}, '[.]([0-9]*[1-9])')) - {power}"
        return plain_or(
            text, self.mark, 38, places, type, f"try_cast(if({needed} <= {places}, {digits}, NULL) AS {type})"
        )

    def convert(self, table: Rows, cells: str, dtype: T.DataType, subject: str) -> str:
        if self.places is not None:
            return super().convert(table, cells, dtype, subject)
        digits = number_digits(text_of(cells, dtype), self.mark if kind_of(dtype) == "str" else ".")
        (places,) = table.ask(f"max({decimal_places(digits)})")
        return AsDecimal(min(places or 0, MOST_FOUND_PLACES), mark=self.mark).convert(table, cells, dtype, subject)


class AsNumber(Conversion):
    """An undeclared number is whole or a float, as its source finds it. If `lenient`, it may be a decimal too."""

    kind, dtype = "number", T.LongType()

    def takes(self, dtype: T.DataType) -> bool:
        return dtype in (T.LongType(), T.DoubleType()) or (self.lenient and isinstance(dtype, T.DecimalType))

    def convert(self, table: Rows, cells: str, dtype: T.DataType, subject: str) -> str:
        text, is_plain = hidden_name(), hidden_name()
        filled = table.set({text: text_of(cells, dtype)}).where(is_no_blank_word(ref(text)))
        marked = filled.set({is_plain: f"{ref(text)} RLIKE {literal(cell_pattern(PLAIN_NUMBER))}"})
        for (value,) in marked.sort(Key(is_plain)).limit(1).frame.select(text).collect():
            raise complaint(subject, value, undeclared_problem(value, kind_of(dtype)))
        return "CAST(NULL AS BIGINT)"


def as_declared(table: Rows, columns: Columns, subject: str | None = None) -> Rows:
    """The table with these columns in these types. A column that has its type already costs nothing."""
    schema, checks = schema_with(table, columns), []
    held: dict[str, str] = {}
    values: dict[str, str] = {}
    for name, conversion in columns.items():
        cells, dtype = ref(name), schema[name]
        if conversion.takes(dtype):
            continue
        held[name] = hidden_name()
        if isinstance(dtype, T.NullType):
            values[held[name]] = f"CAST(NULL AS {conversion.dtype.simpleString()})"
            continue
        values[held[name]] = conversion.convert(table, cells, dtype, subject or name)
        if isinstance(dtype, (T.ArrayType, T.StructType)):
            checks.append(Check(has_infinity(cells), cells, subject or name, NO_INFINITY))
        if conversion.kind not in ("str", "number"):
            is_lost = f"{ref(held[name])} IS NULL AND {conversion.is_filled(text_of(cells, dtype))}"
            checks.append(Check(is_lost, cells, subject or name, conversion.problem))
    if not values:
        return table
    converted = require(table.set(values), *checks, counts_from=2)
    return converted.project({name: ref(held.get(name, name)) for name in table.names})
