"""JSONParser with `blanks` or `trim`, which a program that has neither does not link."""

from __future__ import annotations

from typing import Any

from spark.json_columns import ITEM_SIGN, KEY_SIGN, JsonShape
from spark.json_parser import json_parser
from spark.json_text import json_string
from spark.let import let
from spark.patterns import without_spaces
from spark.sql import literal
from spark.table import Rows
from support.tidying import BlankSpellings, Tidying, plain_options


def is_blank_json(value: str, blanks: BlankSpellings) -> str:
    text = f"startswith({value}, '\"') AND {without_spaces(json_string(value))}"
    tests = [f"{text} IN ({', '.join(map(literal, sorted(blanks.texts)))})"] if blanks.texts else []
    for number in sorted(blanks.numbers):
        # As a float, a long whole number would equal its neighbours.
        type = "DECIMAL(38, 18)" if isinstance(number, int) else "DOUBLE"
        tests.append(f"try_cast({value} AS {type}) = {literal(number)}")
    return " OR ".join(tests) or "false"


def tidy_json(written: str | None = None, **options: Any) -> Rows:
    tidying = Tidying(options)

    def tidied_value(path: str, value: str) -> str:
        name = f"replace(substr({path}, 2), '{KEY_SIGN}', '.')"
        own = (
            f"WHEN {name} = {literal(key)} THEN {is_blank_json(value, one)}" for key, one in tidying.by_column.items()
        )
        is_blank = f"CASE WHEN false THEN false {' '.join(own)} ELSE {is_blank_json(value, tidying.elsewhere)} END"
        trimmed = f"btrim(to_json(array({without_spaces(json_string(value))})), '[]')"
        trim = f" WHEN startswith({value}, '\"') THEN {trimmed}" * tidying.trim
        return (
            f"CASE WHEN contains({path}, '{ITEM_SIGN}') THEN {value} WHEN {is_blank} THEN NULL{trim} ELSE {value} END"
        )

    def inspect(shape: JsonShape) -> None:
        # With no records there are no keys.
        if shape.keys:
            tidying.require_columns(list(shape.all_names()))

    return json_parser(
        written, tidied=lambda path, value: let(tidied_value, path, value), inspect=inspect, **plain_options(options)
    )
