"""Runs scripts as `python script.py` would, each in a fork of a process that has already imported the large libraries."""

import contextlib
import gc
import importlib
import json
import os
import runpy
import sys
import time
import warnings
from typing import Any


def become(order: dict[str, Any]) -> None:
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    for descriptor, name in enumerate(["stdout", "stderr"], start=1):
        os.dup2(os.open(order[name], os.O_WRONLY), descriptor)
    os.chdir(order["cwd"])
    os.environ.update(order["env"])
    time.tzset()
    sys.argv = order["argv"]
    runpy.run_path(sys.argv[0], run_name="__main__")


for library in ["polars", "psycopg"]:
    with contextlib.suppress(ImportError):
        importlib.import_module(library)
gc.freeze()
# No query has run here, so Polars has not started the threads that a fork would lose.
warnings.filterwarnings("ignore", ".*is multi-threaded", DeprecationWarning)

for line in sys.stdin:
    if (child := os.fork()) == 0:
        become(json.loads(line))
        break
    print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
