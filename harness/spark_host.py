"""
The warm local Spark of one command. It prints its gateway as `port:secret`, and runs until its input closes.

The input closes however PlanGate ends, so Spark stops after a Ctrl-C and even after a SIGKILL.
"""

from __future__ import annotations

import os
import shutil
import sys
import tempfile
import threading
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "templates"))

from spark.jars import jar_settings

# A case has a few rows, so all of its time goes into planning and starting jobs.
SETTINGS = {
    "spark.master": "local[*]",
    "spark.driver.host": "127.0.0.1",
    "spark.driver.bindAddress": "127.0.0.1",
    "spark.driver.memory": "2g",
    "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:ReservedCodeCacheSize=400m -Xss16m",
    # Each broadcast join would keep a page of many megabytes, until the JVM is full.
    "spark.buffer.pageSize": "1m",
    "spark.python.sql.dataFrameDebugging.enabled": "false",
    "spark.ui.enabled": "false",
    "spark.ui.showConsoleProgress": "false",
    "spark.ui.retainedJobs": "10",
    "spark.ui.retainedStages": "10",
    "spark.locality.wait": "0",
    "spark.log.level": "OFF",
    "spark.sql.adaptive.enabled": "false",
    "spark.sql.artifact.isolation.enabled": "false",
    "spark.sql.shuffle.partitions": "1",
    "spark.sql.ui.explainMode": "simple",
    "spark.sql.ui.retainedExecutions": "5",
    "spark.databricks.delta.snapshotPartitions": "1",
}


def serve(home: Path, settings: dict[str, str]) -> None:
    from pyspark import SparkConf
    from pyspark.sql import SparkSession

    conf = SparkConf(loadDefaults=False).setAll([*(SETTINGS | jar_settings(home / "ivy.xml") | settings).items()])
    spark = SparkSession.builder.config(conf=conf.set("spark.local.dir", str(home))).getOrCreate()
    spark.range(2).distinct().collect()  # so that the first case's time limit is not spent on loading classes
    gateway = spark.sparkContext._gateway
    assert gateway
    print(f"{gateway.gateway_parameters.port}:{gateway.gateway_parameters.auth_token}", flush=True)


def stop(home: Path, exit_code: int) -> None:
    """The JVM ends with this process, whose pipe it watches."""
    shutil.rmtree(home, ignore_errors=True)
    os._exit(exit_code)


def main() -> None:
    home = Path(tempfile.mkdtemp(prefix="plangate-spark-"))
    os.chdir(home)

    def wait_for_end() -> None:
        sys.stdin.read()
        stop(home, 0)

    threading.Thread(target=wait_for_end).start()
    try:
        serve(home, dict(one.split("=", 1) for one in sys.argv[1:]))
    except Exception as error:  # noqa: BLE001 - PlanGate shows it
        print(str(error).partition("\n\tat ")[0], file=sys.stderr, flush=True)
        stop(home, 1)


if __name__ == "__main__":
    main()
