"""Reads text in a format such as %d/%m/%y, as Polars does. Java's parser takes other spellings, and other centuries."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping

from spark.date_codes import NUMBER_CODES, format_parts, unknown_code
from spark.let import let
from spark.patterns import has_match, with_matches_as
from support.errors import PipelineError, shown
from support.functions.time import HOUR, MINUTE, SECOND

MONTH_WORDS = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
]
DAY_WORDS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
# %+ reads more spellings than it writes. A character for private use stands for its T or space.
DAY_END = "\ue000"
RFC_3339 = f"%F{DAY_END}%T%.f%#z"
# The SQL of each part of a text, by the letter of its code.
Fields = Mapping[str, str]


def any_name(names: list[str], *, may_be_long: bool = True) -> str:
    return "|".join(name[:3] + (f"(?:{name[3:]})?+" if may_be_long and name[3:] else "") for name in names)


def number_of_name(name: str, names: list[str]) -> str:
    return f"find_in_set(lower(left({name}, 3)), '{','.join(one[:3] for one in names)}')"


def with_groups(text: str, pattern: str, names: list[str], body: Callable[[Fields], str]) -> str:
    """The body's SQL for the pattern's groups, which are empty where they are left out. Blank if the text does not fit."""
    joined = with_matches_as(text, pattern, ";".join(f"${place + 1}" for place in range(len(names))))
    value = let(
        lambda groups: body({name: f"{groups}[{place}]" for place, name in enumerate(names)}), f"split({joined}, ';')"
    )
    return f"CASE WHEN {has_match(text, pattern)} THEN {value} END"


def number_in(digits: str) -> str:
    return f"coalesce(try_cast({digits} AS BIGINT), 0)"


def fraction_in(digits: str, places: int = 6) -> str:
    return f"bigint(rpad({digits}, {places}, '0'))"


def offset_in(zone: str) -> str:
    """In microseconds, of +02:00, +0200 or +02. Any other zone is UTC."""
    digits = f"rpad(regexp_replace({zone}, '[^0-9]', ''), 4, '0')"
    size = f"(bigint(left({digits}, 2)) * {HOUR} + bigint(right({digits}, 2)) * {MINUTE})"
    return f"if({zone} RLIKE '^[-−]', -1, 1) * {size}"


def part_pattern(part: str, format: str) -> str:
    """A code gives one group."""
    letter = part[-1]
    if part == DAY_END:
        return "[Tt ]"
    if format == "%Y":
        return "([0-9]{4})"
    if part == "%%" or not part.startswith("%"):
        return r"\s*+" if part.isspace() else re.escape(letter)
    if letter in "bBaA":
        return f"((?i:{any_name(MONTH_WORDS if letter in 'bB' else DAY_WORDS, may_be_long=letter.isupper())}))"
    if fraction := re.fullmatch(r"%(\.?)([369]?)f", part):
        digits = f"([0-9]{{{fraction[2]}}})" if fraction[2] else "([0-9]++)" if fraction[1] else r"\s*+([0-9]{1,9}+)"
        return rf"(?:\.{digits})?+" if fraction[1] else digits
    if letter == "z":
        minutes = r"[:\s]*+[0-5][0-9]"
        return (
            rf"\s*+([Zz]|[-+−](?:[01][0-9]|2[0-3])(?:{minutes})?)"
            if "#" in part
            else rf"\s*+([-+−](?:[01][0-9]|2[0-3]){minutes})"
        )
    if letter in "ZpP":
        return r"([^\s;]*+)" if letter == "Z" else "([AaPp])[Mm]"
    if letter not in NUMBER_CODES:
        raise unknown_code(format, part)
    wide = {"s": "[0-9]{1,12}+", "Y": "[-+][0-9]{1,5}+|[0-9]{1,4}+"}.get(letter)
    return rf"\s*+({wide or f'[0-9]{{1,{NUMBER_CODES[letter][1]}}}+'})"


def read_format(text: str, format: str, body: Callable[[Fields], str]) -> str:
    """The body gets each code's number: that of a name, the nanoseconds for f, and the microseconds for z."""
    parts = format_parts(re.sub("%[%+]", lambda code: RFC_3339 if code[0] == "%+" else code[0], format))
    codes = [part for part in parts if part.startswith("%") and part != "%%"]
    pattern = f"^{''.join(part_pattern(part, format) for part in parts)}$"

    def field(code: str, group: str) -> tuple[str, str]:
        match code[-1]:
            case "b" | "B":
                return "m", number_of_name(group, MONTH_WORDS)
            case "a" | "A":
                return "u", number_of_name(group, DAY_WORDS)
            case "p" | "P":
                return "p", f"if(lower({group}) = 'p', 12, 0)"
            case "f" if code != "%f":
                return "f", fraction_in(group, 9)
            case "z":
                return "z", offset_in(group)
            case letter:
                return letter, f"bigint({group})"

    def with_fields(groups: Fields) -> str:
        return body(dict(field(code, group) for code, group in zip(codes, groups.values())))

    letters = {code[-1].upper() if code[-1] == "p" else code[-1] for code in codes}
    if bool(letters & {"H", "I"}) != ("M" in letters) or ("I" in letters) != ("P" in letters):
        raise PipelineError(f"the format {shown(format)} needs both an hour and a minute, and %p just where it has %I.")
    return with_groups(text, pattern, [str(place) for place in range(len(codes))], with_fields)


def clock_in(fields: Fields) -> str:
    """Microseconds since midnight. A sixtieth second is the first of the next minute."""
    limits = {"H": (0, 23), "I": (1, 12), "M": (0, 59), "S": (0, 60)}
    fits = [f"{fields[code]} BETWEEN {low} AND {high}" for code, (low, high) in limits.items() if code in fields]
    sizes = {
        "H": f"* {HOUR}",
        "I": f"% 12 * {HOUR}",
        "p": f"* {HOUR}L",
        "M": f"* {MINUTE}",
        "S": f"* {SECOND}",
        "f": "DIV 1000",
    }
    total = " + ".join(f"{fields[code]} {size}" for code, size in sizes.items() if code in fields)
    return f"if({' AND '.join(fits)}, {total}, NULL)" if fits else "0"


def date_of(year: str, month: str = "1", day: str = "1") -> str:
    return f"CAST(try_make_timestamp_ntz(int({year}), int({month}), int({day}), 0, 0, 0) AS DATE)"


def day_in(fields: Fields) -> str:
    """Blank unless all the fields are of that one day."""

    def year_in(long: str, short: str) -> str | None:
        if long in fields or short not in fields:
            return fields.get(long)
        return (
            f"{fields[short]} + {f'{fields["C"]} * 100' if 'C' in fields else f'if({fields[short]} < 69, 2000, 1900)'}"
        )

    year, week_year = year_in("Y", "y"), year_in("G", "g")
    weekday = fields.get("u") or (f"(({fields['w']} + 6) % 7 + 1)" if "w" in fields else None)
    used = ""
    if year and "j" in fields:
        day = f"date_add({date_of(year)}, int({fields['j']}) - 1)"
    elif year and weekday and "d" not in fields and (code := next((one for one in "UW" if one in fields), None)):
        first = f"next_day({date_of(year)} - 1, '{'SU' if code == 'U' else 'MO'}')"
        day = f"date_add({first}, int({fields[code]} * 7 - 7 + {weekday} {'% 7' if code == 'U' else '- 1'}))"
    elif year:
        day, used = date_of(year, fields.get("m", "1"), fields.get("d", "1")), "Yymd"
    elif week_year and weekday and "V" in fields:
        day = f"date_add(trunc({date_of(week_year, '1', '4')}, 'week'), int({fields['V']} * 7 - 8 + {weekday}))"
    else:
        return "CAST(NULL AS DATE)"
    others = [code for code in fields if code in "YyGgqmdjVUWuw" and code not in used]
    if not others:
        return day
    agree = " AND ".join(f"{NUMBER_CODES[code][0]} = {fields[code]}" for code in others)
    return let(lambda one: f"if({agree.format(one)}, {one}, NULL)", day)


def microseconds_in_format(text: str, format: str) -> str:
    """Since 1970, in UTC."""

    def moment(fields: Fields) -> str:
        if "s" in fields:
            return f"{fields['s']} * {SECOND} + {fields.get('f', '0')} DIV 1000"
        return f"unix_date({day_in(fields)}) * {24 * HOUR} + {clock_in(fields)} - {fields.get('z', '0')}"

    return read_format(text, format, moment)
