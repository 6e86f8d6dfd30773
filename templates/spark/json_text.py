"""Takes valid JSON apart in SQL, and leaves each value as it is spelt. Spark's reader would sort keys and round numbers."""

from __future__ import annotations

from functools import reduce

from pyspark.sql.types import DoubleType

from spark.cell_text import text_of
from spark.let import let
from spark.sql import literal
from support.number_text import BLANK_WORDS, LONG_NUMBER

DEEPEST_JSON = 32
JSON_STRING = r'"(?:[^"\\]++|\\.)*+"'
JSON_WORD = r'[^\s,:"\[\]{}]++'
JSON_NESTED = reduce(
    lambda inner, _: rf'[\[{{](?:[^"\[\]{{}}]++|{JSON_STRING}|{inner})*+[\]}}]', range(DEEPEST_JSON), "(?!)"
)
JSON_VALUE = f"(?:{JSON_STRING}|{JSON_WORD}|{JSON_NESTED})"
HALF_A_PAIR = r"(?<!\\)\\u[dD][89abAB]..(?!\\u[dD][c-fC-F])|(?<!\\u[dD][89abAB]..|\\)\\u[dD][c-fC-F]"
# A value of each sort that has a say in its column's type.
JSON_SORTS: dict[str, object] = {
    "text": "text",
    "blank word": "NA",
    "bool": True,
    "int": 1,
    "past a float": 2**53 + 1,
    "past an int": 2**63,
    "float": 0.5,
    "list": [],
    "object": {"": None},
    "empty object": {},
}


def json_values(text: str) -> str:
    return f"regexp_extract_all({text}, {literal(JSON_VALUE)}, 0)"


def json_parts(value: str) -> str:
    """The items of an array, or the keys and values of an object in turn."""
    return json_values(f"substr({value}, 2)")


def has_whole_values(text: str, how_many: str = "") -> str:
    return f"{text} RLIKE {literal(rf'^(?:[ \t\r\n]*+{JSON_VALUE}){how_many}[ \t\r\n]*+\z')}"


def is_sound_json(value: str) -> str:
    """Spark's parser also refuses a key that comes twice, but knows no NaN and passes over what follows a value."""
    parsed = f"try_parse_json(regexp_replace({value}, 'NaN|Infinity', '1'))"
    return f"CASE WHEN {value} RLIKE {literal(HALF_A_PAIR)} THEN false ELSE {parsed} IS NOT NULL END"


def json_string(value: str) -> str:
    unescaped = f"CAST(try_parse_json({value}) AS STRING)"
    return f"if(contains({value}, {literal('\\')}), {unescaped}, substr({value}, 2, length({value}) - 2))"


def json_members(value: str) -> str:
    """An object as a map. Blank for any other value."""

    def paired(parts: str) -> str:
        keys, values = (f"filter({parts}, (part, at) -> at % 2 = {side})" for side in (0, 1))
        return f"map_from_arrays(transform({keys}, key -> {json_string('key')}), {values})"

    return f"if(startswith({value}, '{{'), {let(paired, json_parts(value))}, NULL)"


def json_sort(value: str) -> str:
    """Blank for null. A number that a float would change is text, so that it can be declared a decimal."""
    number, whole = f"try_cast({value} AS DOUBLE)", f"try_cast({value} AS BIGINT)"
    exact = f"try_cast({number} AS DECIMAL(38, 18)) <=> try_cast({value} AS DECIMAL(38, 18))"
    is_long = f"{value} RLIKE {literal(LONG_NUMBER)} AND NOT (abs({number}) BETWEEN 1e13 AND 1e16 AND {exact})"
    is_blank = f"{json_string(value)} RLIKE {literal(rf'(?U)^\s*{BLANK_WORDS}?\s*\z')}"
    return (
        f"CASE WHEN {value} IS NULL OR {value} IN ('null', 'NaN') THEN NULL"
        f" WHEN startswith({value}, '\"') THEN if({is_blank}, 'blank word', 'text')"
        f" WHEN startswith({value}, '[') THEN 'list'"
        f" WHEN startswith({value}, '{{') THEN if(contains({value}, ':'), 'object', 'empty object')"
        f" WHEN {value} IN ('true', 'false') THEN 'bool' WHEN endswith({value}, 'Infinity') THEN 'float'"
        f" WHEN {value} NOT RLIKE '[.eE]' THEN CASE WHEN {whole} IS NULL THEN 'past an int'"
        f" WHEN {whole} BETWEEN -{2**53} AND {2**53} THEN 'int' ELSE 'past a float' END"
        f" WHEN abs({number}) = double('inf') OR {is_long} THEN 'text' ELSE 'float' END"
    )


def respelt_json(value: str) -> str:
    """As Python writes it."""
    signs = f"regexp_extract_all({value}, {literal(rf'{JSON_STRING}|{JSON_WORD}|\S')}, 0)"
    string = f"regexp_replace(to_json(array({json_string('sign')})), {literal(r'^\[|\]\z')}, '')"
    number = text_of("double(sign)", DoubleType())
    spelt = (
        f"CASE WHEN sign IN (',', ':') THEN sign || ' ' WHEN startswith(sign, '\"') THEN {string}"
        f" WHEN sign = 'NaN' THEN 'null' WHEN sign RLIKE '[0-9][.eE]' THEN {number} ELSE sign END"
    )
    return f"array_join(transform({signs}, sign -> {spelt}), '')"


def json_as_text(value: str, *, may_nest: bool) -> str:
    nested = f" WHEN left({value}, 1) IN ('[', '{{') THEN {respelt_json(value)}" * may_nest
    return (
        f"CASE WHEN startswith({value}, '\"') THEN {json_string(value)} WHEN {value} IN ('null', 'NaN') THEN NULL"
        f"{nested} ELSE replace({value}, 'Infinity', 'inf') END"
    )
