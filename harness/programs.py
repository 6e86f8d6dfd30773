"""Loads an app.py from its statements. Most are the same in every pipeline, and are compiled and run once."""

from __future__ import annotations
import __future__

import sys
from functools import cache, lru_cache
from types import CodeType, ModuleType
from typing import Any

OWN_STATEMENTS = ("def pipeline(", "def main(")


@cache
def compiled(statement: str) -> CodeType:
    code: CodeType = compile(statement, "app.py", "exec", __future__.annotations.compiler_flag)
    return code


@lru_cache(maxsize=16)
def loaded(library: tuple[str, ...]) -> tuple[ModuleType, dict[str, Any]]:
    """The module of what is copied from the templates, and its names."""
    app = sys.modules["app"] = ModuleType("app")
    for statement in library:
        exec(compiled(statement), vars(app))  # noqa: S102 - running the program is the job
    return app, dict(vars(app))


def load(statements: list[str]) -> ModuleType:
    """Only plain programs follow one another in a process, and all of their state is in `RUN`."""
    app, names = loaded(tuple(one for one in statements if not one.startswith(OWN_STATEMENTS)))
    sys.modules["app"] = app
    vars(app).clear()
    vars(app).update(names)
    app.RUN.__dict__ = vars(app.Run())
    for statement in statements:
        if statement.startswith(OWN_STATEMENTS):
            exec(compiled(statement), vars(app))  # noqa: S102
    return app
