"""Tells `plangate run` the values that each app.py is going to get, by app.py's own rules. JSON in, JSON out."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parent.parent / "templates"))

from support.errors import PipelineError, shown
from support.run import RUN
from support.variables import ValuesFile, Variable, near_name


def require_known(file: ValuesFile, declared: dict[str, list[Variable]], unreadable: list[str]) -> None:
    """What no single app.py can tell."""
    pipelines = [*declared, *unreadable]
    if stray := sorted(file.pipelines.keys() - pipelines):
        raise file.fault(f"has a table for {shown(stray[0])}, which is no pipeline.{near_name(stray[0], pipelines)}")
    names = {one.name for variables in declared.values() for one in variables}
    if not unreadable and (stray := sorted(file.shared.keys() - names)):
        raise file.fault(f"shares {shown(stray[0])}, which no pipeline declares.{near_name(stray[0], names)}")


def values_of(declared: list[Variable], flags: dict[str, str], filed: dict[str, str]) -> dict[str, Any]:
    values, problems = {}, []
    for one in declared:
        given = one.given(None if one.secret else flags.get(one.name), filed.get(one.name))
        if given is not None and not one.secret:
            values[one.name] = given
        try:
            one.read(given)
        except PipelineError as error:
            problems.append(RUN.hidden(str(error)))
    return {"values": values, "problems": problems}


def answer(request: dict[str, Any]) -> dict[str, Any]:
    declared = {name: [Variable(**one) for one in variables] for name, variables in request["declared"]}
    filed = {}
    if "file" in request:
        try:
            file = ValuesFile(request["file"])
            filed = {name: file.of(name, variables) for name, variables in declared.items()}
            if "unreadable" in request:
                require_known(file, declared, request["unreadable"])
        except PipelineError as error:
            return {"pipelines": [], "problem": str(error)}
    flags = request["flags"]
    return {"pipelines": [[name, values_of(own, flags, filed.get(name, {}))] for name, own in declared.items()]}


if __name__ == "__main__":
    print(json.dumps(answer(json.load(sys.stdin))))
