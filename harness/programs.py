"""Loads an app.py from its statements. Most are the same in every pipeline, and are compiled once."""

from __future__ import annotations
import __future__

import sys
from functools import cache
from types import CodeType, ModuleType


@cache
def compiled(statement: str) -> CodeType:
    code: CodeType = compile(statement, "app.py", "exec", __future__.annotations.compiler_flag)
    return code


def load(statements: list[str]) -> ModuleType:
    app = sys.modules["app"] = ModuleType("app")
    for statement in statements:
        exec(compiled(statement), app.__dict__)  # noqa: S102 - running the program is the job
    return app
