"""What takes more than one of Spark's functions to do to a number."""

from __future__ import annotations

import sys

from spark.sql import literal


def in_own_type(number: str, if_float: str, if_whole: str) -> str:
    """For a number that is whole or a float as its source found it.

    Branches of the two types would always come to a float. Text comes to whichever type stands beside it.
    """
    return f"CASE WHEN typeof({number}) = 'double' THEN CAST({if_float} AS STRING) WHEN true THEN {if_whole} ELSE {number} END"


def float_floor(number: str) -> str:
    """Spark's own `floor` gives a whole number, which may not fit."""
    return f"(rint({number}) - if(rint({number}) > {number}, 1D, 0D))"


def whole_part(number: str, function: str) -> str:
    """`floor` or `ceil`. Floats of this size are whole already."""
    is_large = f"typeof({number}) = 'double' AND abs(double({number})) > {2**53}D"
    return f"if({is_large}, {number}, {function}({number}))"


def whole_floor(top: str, bottom: str) -> str:
    """`div` cuts towards zero, and fails for the least whole number by -1."""
    correction = f"if(signum({top} % {bottom}) = -signum({bottom}), 1L, 0L)"
    return f"if({bottom} = -1L, try_subtract(0L, {top}), {top} div {bottom} - {correction})"


def number_floor(top: str, bottom: str) -> str:
    wholes = whole_floor(f"try_cast({top} AS BIGINT)", f"try_cast({bottom} AS BIGINT)")
    return in_own_type(f"coalesce({top}, {bottom})", float_floor(f"try_divide({top}, {bottom})"), wholes)


def smallest_units(number: str, places: int) -> str:
    """A decimal without its point. To multiply it would need room for its places twice."""
    return f"try_cast(replace(CAST(try_cast({number} AS DECIMAL(38, {places})) AS STRING), '.') AS DECIMAL(38, 0))"


def decimal_floor(top: str, bottom: str, places: int) -> str:
    """Spark rounds a quotient of decimals. This one has no remainder to round."""
    ours, theirs = smallest_units(top, places), smallest_units(bottom, places)
    rest = f"try_mod({ours}, {theirs})"
    cut = f"try_cast(try_divide({ours} - {rest}, {theirs}) AS DECIMAL(38, 0))"
    return f"({cut} - if(signum({rest}) = -signum({bottom}), 1BD, 0BD))"


def rounded(number: str, places: int, mode: str) -> str:
    unit = f"1e{min(places, 300)}D"
    # 2.675 is stored a hair under 2.675, and is still meant to round up. Nor is 1.15 meant to be cut to 1.14.
    scaled = f"({number} * if(abs({number}) < {2.0**46 / 10**places}D, {1 + 2.0**-51}D, 1D) * {unit})"
    steps = {"half_to_even": f"rint({number} * {unit})", "to_zero": f"({scaled} - {scaled} % 1D)"}
    result = f"{steps.get(mode, f'round({scaled})')} / {unit}"
    # Adding zero takes the sign off -0.0.
    return f"if(abs({number}) < {sys.float_info.max}D / {unit}, {result} + 0D, {number})"


def to_places(number: str, places: int, mode: str) -> str:
    """Of a decimal."""
    if mode == "to_zero":
        return f"if({number} < 0, ceil({number}, {places}), floor({number}, {places}))"
    return f"{'bround' if mode == 'half_to_even' else 'round'}({number}, {places})"


def rounded_number(number: str, places: int, mode: str) -> str:
    return in_own_type(number, rounded(f"double({number})", places, mode), f"try_cast({number} AS BIGINT)")


def rounded_decimal_or_float(number: str, places: int, mode: str) -> str:
    """A decimal beside a float comes to a float, so only the second branch decides the type."""
    as_float = f"try_cast({rounded(f'double({number})', places, mode)} AS DECIMAL(38, {places}))"
    return f"coalesce(if(typeof({number}) = 'double', {as_float}, NULL), {to_places(number, places, mode)})"


def rounded_to_tens(number: str, places: int, mode: str) -> str:
    return to_places(f"try_cast({number} AS DECIMAL(38, 18))", max(places, -18), mode)


def without_signs(amount: str) -> str:
    """The digits of an amount, with a minus for its brackets."""
    bare = f"regexp_replace({amount}, {literal(r'[\p{Sc}%]')}, '')"
    signed = f"regexp_replace({bare}, {literal(r'(?U)^\s*\((.*)\)\s*$')}, '-$1')"
    return f"regexp_replace({signed}, {literal(r'(?U)^\s+|\s+$|(?<=^\s{0,99}-)\s+')}, '')"
