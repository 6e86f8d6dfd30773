"""
What the gate needs of each connector, in a package that has the name of its descriptor.

A file format has `contents`. A database in a file has `contents`, `build` and `samples`. A database server has the
class `FixtureDatabase`, with `url`, `run_seed` and `contents`, and `host_and_port` if its driver uses Python's sockets.
Each reports what is wrong with a user's file as a PipelineError.

All have `input_tables`, which gives the tables that a reader takes from an input, and `put_rows`, which replaces the
rows of those that it is given and returns their names. A database in a file has `script_of` too.

A format with several tables in a file has `part_names`.

A format whose tables are folders has `build`, which makes one from its text, `folder_content` and `folder_text`.

A table goes from one pipeline's run to another's case through `dumps`, `has_table` and `put_table`.

The package's module `sample` has `TABLE`, which reads a real input row by row for `plangate sample`. There, a database
in a file has `stand_in`, and a server has `narrowed`.
"""

from __future__ import annotations

import importlib
from types import ModuleType


def connector(name: str) -> ModuleType:
    """Imported only now, since its libraries are installed only for the plans that need them."""
    return importlib.import_module(f"connectors.{name}")


def sampler(name: str) -> ModuleType:
    return connector(f"{name}.sample")
