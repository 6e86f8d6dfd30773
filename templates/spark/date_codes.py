"""The codes of a date's format, such as %d, as Spark writes them. Java's own letters mean other things."""

from __future__ import annotations

import re
from itertools import pairwise

from spark.let import let
from spark.sql import literal
from support.errors import PipelineError, shown

SHORTHANDS = {
    **dict.fromkeys(["%D", "%x"], "%m/%d/%y"),
    **dict.fromkeys(["%T", "%X"], "%H:%M:%S"),
    "%F": "%Y-%m-%d",
    "%R": "%H:%M",
    "%r": "%I:%M:%S %p",
    "%v": "%_d-%b-%Y",
    "%c": "%a %b %_d %H:%M:%S %Y",
    "%+": "%Y-%m-%dT%H:%M:%S%.f%:z",
    "%h": "%b",
    "%t": "\t",
    "%n": "\n",
}
# For each code that is a number: its SQL, and its width.
NUMBER_CODES = {
    "Y": ("year({0})", 4),
    "C": ("year({0}) DIV 100", 2),
    "y": ("pmod(year({0}), 100)", 2),
    "G": ("extract(YEAROFWEEK FROM {0})", 4),
    "g": ("pmod(extract(YEAROFWEEK FROM {0}), 100)", 2),
    "q": ("quarter({0})", 1),
    "m": ("month({0})", 2),
    "d": ("day({0})", 2),
    "j": ("dayofyear({0})", 3),
    "V": ("weekofyear({0})", 2),
    "U": ("(dayofyear({0}) + 7 - dayofweek({0})) DIV 7", 2),
    "W": ("(dayofyear({0}) + 6 - weekday({0})) DIV 7", 2),
    "u": ("weekday({0}) + 1", 1),
    "w": ("dayofweek({0}) - 1", 1),
    "H": ("hour({0})", 2),
    "I": ("(hour({0}) + 11) % 12 + 1", 2),
    "M": ("minute({0})", 2),
    "S": ("second({0})", 2),
    "s": ("unix_seconds(CAST({0} AS TIMESTAMP))", 1),
}
JAVA_LETTERS = {
    "%Y": "yyyy",
    "%m": "MM",
    "%d": "dd",
    "%H": "HH",
    "%M": "mm",
    "%S": "ss",
    "%b": "MMM",
    "%B": "MMMM",
    "%a": "EEE",
    "%A": "EEEE",
    "%p": "a",
    **{f"%{size}f": "S" * size for size in (3, 6, 9)},
    **{f"%.{size}f": "." + "S" * size for size in (3, 6, 9)},
    "%f": "S" * 9,
    **{sign: sign for sign in "-/:., "},
}
# Every time with a zone is in UTC.
FIXED_CODES = {"%%": "%", "%Z": "UTC", "%z": "+0000", "%:z": "+00:00", "%::z": "+00:00:00", "%:::z": "+00"}


def format_parts(format: str) -> list[str]:
    """Its codes, with none that stands for others, and its other characters."""
    parts = []
    for part in re.findall(r"(?s)%(?:[-_0#]|:+|\.?[369]?)[a-zA-Z%+]|.", format):
        if part in SHORTHANDS:
            parts += format_parts(SHORTHANDS[part])
        elif spaced := re.fullmatch("%([-_0]?)([ekl])", part):
            parts.append(f"%{spaced[1] or '_'}{'dHI'['ekl'.index(spaced[2])]}")
        else:
            parts.append(part)
    return parts


def unknown_code(format: str, code: str) -> PipelineError:
    return PipelineError(f"the format {shown(format)} has {shown(code)}, which is no code that it can have.")


def written_part(moment: str, part: str, format: str) -> str:
    if part in FIXED_CODES or not part.startswith("%"):
        return literal(FIXED_CODES.get(part, part))
    if part == "%P":
        return f"lower(date_format({moment}, 'a'))"
    if part == "%.f":
        return f"regexp_replace(date_format({moment}, '.SSSSSS'), '(?:[.]000)?000$', '')"
    if not re.fullmatch(f"%[-_0]?[{''.join(NUMBER_CODES)}]", part):
        raise unknown_code(format, part)
    number, width = NUMBER_CODES[part[-1]]
    padding = {"-": "", "_": str(width)}.get(part[1], f"0{width}")
    return f"format_string('%{padding}d', {number.format(moment)})"


def formatted(moment: str, format: str) -> str:
    parts = format_parts(format)
    runs: list[list[str]] = []
    for before, part in pairwise(["", *parts]):
        # Java would take MM and MMM side by side for one code.
        if before in JAVA_LETTERS and part in JAVA_LETTERS and JAVA_LETTERS[before][-1] != JAVA_LETTERS[part][0]:
            runs[-1].append(part)
        else:
            runs.append([part])

    def piece(one: str, run: list[str]) -> str:
        if run[0] in JAVA_LETTERS:
            return f"date_format({one}, '{''.join(map(JAVA_LETTERS.__getitem__, run))}')"
        return written_part(one, run[0], format)

    if len(runs) == 1 and parts[0] in JAVA_LETTERS:
        return piece(moment, parts)
    return let(lambda one: f"if({one} IS NULL, NULL, concat({', '.join(piece(one, run) for run in runs)}))", moment)


def formatted_time(time: str, format: str) -> str:
    return formatted(f"timestamp_micros(time_to_micros({time}))", format)
