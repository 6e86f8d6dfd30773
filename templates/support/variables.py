"""Values that reach the pipeline at run time, from flags, the environment or a file of values."""

from __future__ import annotations

import argparse
import difflib
import math
import os
import re
import tomllib
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from support.clock import given_moment
from support.errors import PipelineError, shown
from support.files import Given
from support.plain import plain_text
from support.run import RUN

VARIABLE_READERS: dict[str, Callable[[str], Any]] = {
    "str": str,
    "int": int,
    "float": float,
    "date": date.fromisoformat,
    "datetime": given_moment,
    "bool": lambda text: bool(["false", "true"].index(text.lower())),
}


class Variable(NamedTuple):
    name: str
    type: str
    env: str
    default: str | None = None
    secret: bool = False
    description: str = ""

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    def given(self, flagged: str | None, filed: str | None) -> str | None:
        return flagged if flagged is not None else os.environ.get(self.env) or filed

    def read(self, given: str | None) -> Any:
        text = self.default if given is None else given
        if text is None:
            how = f"Set {self.env}" + ("" if self.secret else f" or pass {self.flag}")
            raise PipelineError(f"the variable {self.name!r} has no value. {how}.")
        if self.secret and text:
            RUN.secrets.append(text)
        try:
            value = Given(text) if self.type == "str" and given is not None else VARIABLE_READERS[self.type](text)
        except ValueError, OverflowError:
            raise PipelineError(f"the variable {self.name!r} must be of type {self.type}, not {text!r}.") from None
        if isinstance(value, float) and not math.isfinite(value):
            raise PipelineError(f"the variable {self.name!r} must be a finite number, not {text!r}.")
        if isinstance(value, int) and not -(2**63) <= value < 2**63:
            raise PipelineError(f"the variable {self.name!r} has the value {text!r}, which overflows a whole number.")
        return value


class Digits(str):
    """A number with a fraction, as a file spells it."""


def near_name(name: str, known: Iterable[str]) -> str:
    return "".join(f" Did you mean {shown(one)}?" for one in difflib.get_close_matches(name, list(known), n=1))


class ValuesFile:
    """The values for one environment, in TOML: those under [shared], and each pipeline's under [pipelines.NAME]."""

    def __init__(self, path: str) -> None:
        self.path = path
        try:
            # A number keeps the digits that it was written with.
            text = Path(path).read_text(encoding="utf-8-sig")
            tables = tomllib.loads(text, parse_float=Digits)
        except OSError as error:
            raise self.fault(f"cannot be read: {error.strerror}.") from None
        except (ValueError, RecursionError) as error:
            raise self.fault(f"is not TOML: {error}. Text, and a code such as 007, goes in quotes.") from None
        if stray := sorted(tables.keys() - {"shared", "pipelines"}):
            raise self.fault(f"has {shown(stray[0])} at its top. Values go under [shared] or [pipelines.NAME].")
        self.shared = self.table(tables.get("shared", {}), "shared")
        own = self.table(tables.get("pipelines", {}), "pipelines")
        self.pipelines = {name: self.table(one, f"pipelines.{name}") for name, one in own.items()}
        for table in (self.shared, *self.pipelines.values()):
            for name, value in table.items():
                if isinstance(value, str) and re.search(r"://[^/@:\s]*:[^/@\s]+@", value):
                    raise self.fault(f"has a password in {shown(name)}. Use a secret variable, from the environment.")

    def fault(self, problem: str) -> PipelineError:
        return PipelineError(f"the file of values {shown(self.path)} {problem}")

    def table(self, found: object, name: str) -> dict[str, object]:
        if not isinstance(found, dict):
            raise self.fault(f"has a value for {shown(name)}, which must be a table: [{name}].")
        return found

    def text(self, variable: Variable, value: object) -> str:
        """The value as its flag would spell it."""
        if variable.secret:
            raise self.fault(f"has the secret {variable.name!r}. Remove it, and set {variable.env} instead.")
        if isinstance(value, list | dict):
            raise self.fault(f"has several values for {variable.name!r}, which takes one.")
        if variable.type == "str" and type(value) is not str:
            raise self.fault(f"needs quotes round the value of {variable.name!r}, which is text.")
        return str(value)

    def of(self, pipeline: str, declared: Sequence[Variable]) -> dict[str, str]:
        own, names = self.pipelines.get(pipeline, {}), [one.name for one in declared]
        if stray := sorted(own.keys() - names):
            hint = near_name(stray[0], names)
            raise self.fault(f"sets {shown(stray[0])}, which is no variable of {shown(pipeline)}.{hint}")
        values = self.shared | own
        return {one.name: self.text(one, values[one.name]) for one in declared if one.name in values}


def read_variables(*declared: Variable) -> dict[str, Any]:
    """A secret has no flag, since other users of a machine can see a command line."""
    parser = argparse.ArgumentParser(description=f"The pipeline {RUN.name}.".replace("%", "%%"), allow_abbrev=False)
    for one in declared:
        if not one.secret:
            about = f"{one.description} (or {one.env})".replace("%", "%%")
            parser.add_argument(one.flag, dest=one.name, metavar=one.type.upper(), help=about)
    # A variable of that name keeps its flag.
    if not any(one.name == "values" and not one.secret for one in declared):
        about = "a TOML file of values (or PLANGATE_VALUES)"
        parser.add_argument("--values", dest="FILE", default=argparse.SUPPRESS, help=about)
    flags = vars(parser.parse_args())
    path = flags.get("FILE", os.environ.get("PLANGATE_VALUES") or None)
    filed = {} if path is None else ValuesFile(path).of(RUN.name, declared)
    return {one.name: one.read(one.given(flags.get(one.name), filed.get(one.name))) for one in declared}


def interpolate(*parts: object) -> str:
    """Text with variables in it. A path that starts with a given folder may be wherever that folder is."""
    text = "".join(map(plain_text, parts))
    stays_there = isinstance(parts[0], Given) and ".." not in text[len(parts[0]) :]
    return Given(text) if stays_there else text
