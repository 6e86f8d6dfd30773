"""Values that reach the pipeline at run time, from flags or the environment."""

from __future__ import annotations

import argparse
import math
import os
from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple

from support.errors import PipelineError
from support.files import Given
from support.plain import plain_text
from support.run import RUN

VARIABLE_READERS: dict[str, Callable[[str], Any]] = {
    "str": str,
    "int": int,
    "float": float,
    "date": date.fromisoformat,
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

    def read(self, flagged: str | None) -> Any:
        given = flagged if flagged is not None else os.environ.get(self.env) or None
        text = self.default if given is None else given
        if text is None:
            how = f"Set {self.env}" + ("" if self.secret else f" or pass {self.flag}")
            raise PipelineError(f"the variable {self.name!r} has no value. {how}.")
        if self.secret and text:
            RUN.secrets.append(text)
        try:
            value = Given(text) if self.type == "str" and given is not None else VARIABLE_READERS[self.type](text)
        except ValueError:
            raise PipelineError(f"the variable {self.name!r} must be of type {self.type}, not {text!r}.") from None
        if isinstance(value, float) and not math.isfinite(value):
            raise PipelineError(f"the variable {self.name!r} must be a finite number, not {text!r}.")
        if isinstance(value, int) and not -(2**63) <= value < 2**63:
            raise PipelineError(f"the variable {self.name!r} has the value {text!r}, which overflows a whole number.")
        return value


def read_variables(*declared: Variable) -> dict[str, Any]:
    """A secret has no flag, since other users of a machine can see a command line."""
    parser = argparse.ArgumentParser(description=f"The pipeline {RUN.name}.".replace("%", "%%"), allow_abbrev=False)
    for one in declared:
        if not one.secret:
            about = f"{one.description} (or {one.env})".replace("%", "%%")
            parser.add_argument(one.flag, dest=one.name, metavar=one.type.upper(), help=about)
    flags = vars(parser.parse_args())
    return {one.name: one.read(flags.get(one.name)) for one in declared}


def interpolate(*parts: object) -> str:
    """Text with variables in it. A path that starts with a given folder may be wherever that folder is."""
    text = "".join(map(plain_text, parts))
    stays_there = isinstance(parts[0], Given) and ".." not in text[len(parts[0]) :]
    return Given(text) if stays_there else text
