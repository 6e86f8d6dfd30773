"""
Runs jobs in one Spark session: on_spark.py JOB...

A job is a query's SQL file or an app.py. Each leaves its answer in `answers/`, under its number. The last line has the
seconds of each job, without the session's start, and this process's peak memory.
"""

import json
import os
import re
import resource
import runpy
import shutil
import sys
import time
from pathlib import Path

import pyspark
from pyspark.sql import SparkSession

ANSWER, ANSWERS = Path("answer.parquet").absolute(), Path("answers")


def by_hand(spark: SparkSession, sql: str) -> None:
    query = re.sub(r"'(\w+\.parquet)'", lambda found: f"parquet.`{Path(found[1]).absolute()}`", sql)
    folder = ANSWER.with_suffix(".parts")
    spark.sql(query).coalesce(1).write.mode("overwrite").parquet(str(folder))
    next(folder.glob("*.parquet")).rename(ANSWER)


def run_app(path: str) -> None:
    sys.argv = [path]
    try:
        runpy.run_path(path, run_name="__main__")
    except SystemExit as stop:
        if stop.code:
            raise


def main(jobs: list[str]) -> None:
    shutil.rmtree(ANSWERS, ignore_errors=True)
    ANSWERS.mkdir()
    # The workers of a `local-cluster` need these to start their executors.
    os.environ.update(SPARK_HOME=pyspark.__path__[0], SPARK_SCALA_VERSION="2.13")
    spark = SparkSession.builder.getOrCreate()
    seconds = []
    for number, job in enumerate(jobs):
        started = time.perf_counter()
        if job.endswith(".sql"):
            by_hand(spark, Path(job).read_text())
        else:
            run_app(job)
        seconds.append(time.perf_counter() - started)
        ANSWER.rename(ANSWERS / f"{number}.parquet")
    print(json.dumps({"seconds": seconds, "megabytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024}))


main(sys.argv[1:])
