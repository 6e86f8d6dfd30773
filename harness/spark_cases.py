"""A case's session on the warm Spark, and its tables as Polars frames. Imported only for a Spark program."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any

import polars as pl
from py4j.finalizer import ThreadSafeFinalizer
from pyspark import SparkConf, SparkContext
from pyspark.sql import DataFrame, SparkSession, types

PLAIN_TYPES: dict[type[types.DataType], pl.DataType] = {
    types.BooleanType: pl.Boolean(),
    types.BinaryType: pl.Binary(),
    types.DateType: pl.Date(),
    types.DayTimeIntervalType: pl.Duration("us"),
    types.DoubleType: pl.Float64(),
    types.FloatType: pl.Float32(),
    types.NullType: pl.Null(),
    types.StringType: pl.String(),
    types.TimeType: pl.Time(),
    types.TimestampNTZType: pl.Datetime("us"),
    types.TimestampType: pl.Datetime("us", "UTC"),
}


@cache
def attached(gateway: str) -> tuple[SparkContext, Any]:
    """The context of the JVM behind `port:secret`, and the Java class of its sessions."""
    os.environ["PYSPARK_GATEWAY_PORT"], _, os.environ["PYSPARK_GATEWAY_SECRET"] = gateway.partition(":")
    SparkContext._ensure_initialized()
    jvm: Any = SparkContext._jvm
    sessions = jvm.org.apache.spark.sql.classic.SparkSession
    context = jvm.JavaSparkContext(sessions.getDefaultSession().get().sparkContext())
    return SparkContext(gateway=SparkContext._gateway, jsc=context, conf=SparkConf(_jconf=context.getConf())), sessions


def new_session(job: dict[str, Any]) -> SparkSession:
    context, sessions = attached(job["spark"]["gateway"])
    context.setJobGroup(job["spark"]["group"], "A case", interruptOnCancel=True)
    session = sessions.getDefaultSession().get().newSession()
    sessions.setActiveSession(session)
    return SparkSession(context, session)


@contextmanager
def released(job: dict[str, Any]) -> Iterator[None]:
    """The JVM keeps every object that Python was given until it is told otherwise, and a killed process tells it nothing."""
    context, _ = attached(job["spark"]["gateway"])
    kept = set(ThreadSafeFinalizer.finalizers)
    try:
        yield
    finally:
        SparkSession._instantiatedSession = SparkSession._activeSession = None
        for key, reference in list(ThreadSafeFinalizer.finalizers.items()):
            if key not in kept and (one := reference()) is not None:
                one._detach()
        client: Any = context._gateway
        with suppress(IndexError):
            while waiting := client._gateway_client.finalizer_deque.pop():
                waiting[0].garbage_collect_object(waiting[1], enqueue=False)


def cancel_jobs(job: dict[str, Any]) -> None:
    """Killing a case's process does not end what it has asked of the JVM."""
    context, _ = attached(job["spark"]["gateway"])
    context._jsc.sc().cancelJobGroupAndFutureJobs(job["spark"]["group"])


def polars_type(dtype: types.DataType) -> pl.DataType:
    match dtype:
        case types.IntegralType():
            return pl.Int64()
        case types.DecimalType():
            return pl.Decimal(38, dtype.scale)
        case types.ArrayType():
            return pl.List(polars_type(dtype.elementType))
        case types.StructType():
            return pl.Struct(polars_schema(dtype))
    return PLAIN_TYPES.get(type(dtype), pl.Object())


def polars_schema(schema: types.StructType) -> pl.Schema:
    return pl.Schema({field.name: polars_type(field.dataType) for field in schema})


def polars_frame(frame: DataFrame) -> pl.DataFrame:
    rows = [row.asDict(recursive=True) for row in frame.collect()]
    schema = polars_schema(frame.schema)
    return pl.DataFrame([pl.Series(name, [row[name] for row in rows], dtype) for name, dtype in schema.items()])
