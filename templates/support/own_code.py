"""Keeps an own node's names apart from the program's and from every other node's."""

from __future__ import annotations

import builtins
import sys
from collections.abc import Callable
from types import FunctionType, ModuleType, SimpleNamespace


def own_module(template: Callable[[SimpleNamespace], None]) -> ModuleType:
    """Runs an own node's template as a module: its `global` names are that module's, and not this file's."""
    module = sys.modules[template.__name__] = ModuleType(template.__name__, template.__doc__)
    module.__file__ = template.__code__.co_filename
    vars(module)["__builtins__"] = builtins  # C code that imports a module looks for it there
    FunctionType(template.__code__, vars(module))(SimpleNamespace(**globals()))
    return module
