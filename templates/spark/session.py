"""The run's Spark session, with the settings that the plan's meaning rests on."""

from __future__ import annotations

import os

from pyspark.sql import SparkSession

from spark.jars import jar_settings
from support.run import RUN

SESSION_SETTINGS = {
    "spark.sql.ansi.enabled": "true",
    "spark.sql.ansi.doubleQuotedIdentifiers": "false",
    "spark.sql.caseSensitive": "true",
    "spark.sql.decimalOperations.allowPrecisionLoss": "false",
    # Spark would otherwise set aside memory for all the rows that a limit allows.
    "spark.sql.execution.topKSortFallbackThreshold": "100000",
    "spark.sql.files.ignoreCorruptFiles": "false",
    "spark.sql.files.ignoreMissingFiles": "false",
    # Spark would otherwise round a wide decimal to compare it with one that has fewer places.
    "spark.sql.legacy.decimal.retainFractionDigitsOnTruncate": "true",
    "spark.sql.optimizer.canChangeCachedPlanOutputPartitioning": "true",
    "spark.sql.parser.escapedStringLiterals": "false",
    "spark.sql.parser.quotedRegexColumnNames": "false",
    "spark.sql.session.timeZone": "UTC",
    "spark.sql.timeType.enabled": "true",
    # Spark would otherwise replace ${env:NAME} inside a user's text.
    "spark.sql.variable.substitute": "false",
}
# Set by `main`: the jars that the plan needs, and their settings.
STARTUP_SETTINGS: dict[str, str] = {}


def own_session() -> SparkSession:
    builder = SparkSession.builder.appName(RUN.name)
    # Under spark-submit or Connect, Spark is someone else's, and has started.
    if not {"PYSPARK_GATEWAY_PORT", "SPARK_REMOTE"} & os.environ.keys():
        builder = builder.config(map=dict(STARTUP_SETTINGS))
        # With no settings of the user's, it is local. It would listen on the network, and show queries to anyone there.
        if not {"MASTER", "PYSPARK_SUBMIT_ARGS", "SPARK_CONF_DIR", "SPARK_HOME"} & os.environ.keys():
            os.environ.setdefault("SPARK_LOCAL_IP", "127.0.0.1")
            builder = builder.config("spark.ui.enabled", "false").config("spark.ui.showConsoleProgress", "false")
            builder = builder.config("spark.log.level", "ERROR")
            if STARTUP_SETTINGS:
                builder = builder.config(map=dict(jar_settings(RUN.scratch_file())))
    return builder.getOrCreate()


def started_session() -> SparkSession:
    spark: SparkSession = RUN.gate.spark_session() if RUN.gate else own_session()
    for key, value in SESSION_SETTINGS.items():
        spark.conf.set(key, value)
    return spark


def session() -> SparkSession:
    return RUN.resource("spark", "", started_session)
