"""What a run does on Spark that it does otherwise on Polars."""

from __future__ import annotations

import logging
import re
from copy import copy
from typing import Any

from py4j.protocol import Py4JJavaError
from pyspark.errors import PySparkException
from pyspark.logger import PySparkLogger

from spark.keeping import shortened
from spark.table import HIDDEN, Rows
from support.columns import missing_column
from support.errors import PipelineError
from support.run import STEP, Proof

FAILURES = (Exception,)
QUERY_ERRORS = (PySparkException, Py4JJavaError)
UNRESOLVED_COLUMN = r"\[UNRESOLVED_COLUMN[^`]*`((?:[^`]|``)*)`[^\n\[]*(.*)"


def settle(table: Rows) -> Rows:
    """Has the table's checks see every row. Nothing is kept, since Spark can compute any part of it again."""
    if table.unproven:
        table.ask()
    return table


def as_pipeline_error(error: BaseException) -> PipelineError:
    if isinstance(error, PipelineError):
        return error
    if found := re.search(UNRESOLVED_COLUMN, str(error)):
        return missing_column(found[1], [one for one in re.findall("`(.*?)`", found[2]) if HIDDEN not in one])
    # Spark follows its first line with the query plan or a stack trace, and names the real fault last.
    causes = re.findall(r"^(?:Caused by)?: [\w.$]+: (.+)", str(error), re.MULTILINE)
    said = (causes[-1] if causes else str(error).split("\n")[0]).strip()
    is_terse = not said or isinstance(error, KeyError | IndexError)
    return PipelineError(f"{type(error).__name__} {said}".strip() if is_terse else said)


def result_of_step(result: Any) -> Any:
    """A node may hand its input on as it is, and each step's result needs a lineage of its own."""
    if not isinstance(result, Rows):
        return result
    result.having(())  # Spark Connect looks at a query only when it is asked about it.
    STEP.get().proofs.append(Proof(lambda: result.frame.write.format("noop").mode("overwrite").save(), True))
    return copy(shortened(result))


def set_up_engine() -> None:
    """PySpark would log each failed query in full, values and all."""
    for name in ("SQLQueryContextLogger", "DataFrameQueryContextLogger"):
        PySparkLogger.getLogger(name).setLevel(logging.CRITICAL + 1)
