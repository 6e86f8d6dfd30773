"""
What the gate needs of each connector, in a module that has the name of its descriptor.

A file format has `contents`. A database in a file has `contents`, `build` and `samples`. A database server has the
class `FixtureDatabase`, with `url` and `contents`. Each reports what is wrong with a user's file as a PipelineError.
"""

from __future__ import annotations

import importlib
from types import ModuleType


def connector(name: str) -> ModuleType:
    """Imported only now, since its libraries are installed only for the plans that need them."""
    return importlib.import_module(f"connectors.{name}")
