from __future__ import annotations

import ast
import re
import textwrap
from typing import Any

import polars as pl

from support.foreign import from_code
from support.run import fetch


def exec_code(*, code: str | tuple[str, dict[str, Any]]) -> Any:
    """Gives the value of the last line. `$name` is a Python variable that holds the value; a table is a DataFrame."""
    source, values = (code, {}) if isinstance(code, str) else code
    scope: dict[str, Any] = {"pl": pl}
    for name, value in values.items():
        scope[f"_{name}"] = fetch(value) if isinstance(value, pl.LazyFrame) else value
        source = re.sub(rf"\$\{{{name}\}}|\${name}\b", f"_{name}", source)
    body = ast.parse(textwrap.dedent(source).strip()).body
    last = body.pop().value if body and isinstance(body[-1], ast.Expr) else ast.Constant(None)  # type: ignore[attr-defined]
    exec(compile(ast.Module(body, []), "code", "exec"), scope)  # noqa: S102 - running it is the node's job
    result = eval(compile(ast.fix_missing_locations(ast.Expression(last)), "code", "eval"), scope)
    return from_code(result.lazy(), values.values()) if isinstance(result, pl.DataFrame | pl.LazyFrame) else result
