"""Focused calls to a model, on one value or on each distinct value of a column."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import polars as pl

from support.columns import col, schema_with
from support.convert import text_of
from support.errors import PipelineError
from support.plain import plain_text
from support.run import RUN, fetch, settle
from support.web import host_of, outside, request_text

CALLS_AT_ONCE = 4
LONGEST_MODEL_INPUT = 400_000


def ask_model(request: Mapping[str, Any], instruction: str, text: str, model: str | None) -> str:
    def live() -> str:
        key = os.environ.get("OPENAI_API_KEY")
        if not key:
            raise PipelineError(
                "this step needs a model. Set OPENAI_API_KEY, and OPENAI_BASE_URL for another endpoint."
            )
        RUN.secrets.append(key)
        url = (os.environ.get("OPENAI_BASE_URL") or "https://api.openai.com/v1").rstrip("/") + "/chat/completions"
        messages = [{"role": "system", "content": instruction}, {"role": "user", "content": text}]
        body = {"model": model or os.environ.get("PLANGATE_MODEL") or "gpt-4o-mini", "messages": messages}
        headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}
        choice = json.loads(request_text(url, [host_of(url)], headers, 180, 2**22, body))["choices"][0]
        if choice["message"].get("refusal") or choice.get("finish_reason") in ("length", "content_filter"):
            raise PipelineError("the model refused, or its reply was cut off.")
        return str(choice["message"].get("content") or "")

    if len(text) > LONGEST_MODEL_INPUT:
        raise PipelineError(f"the text for the model has over {LONGEST_MODEL_INPUT:,} characters.")
    return outside({**request, "text": text, **({"model": model} if model else {})}, live).strip()


def on_value_or_column(
    source: Any, answer: Callable[[str], str | None], column: str | None, into: str, max_calls: int
) -> Any:
    if not isinstance(source, pl.LazyFrame):
        return answer(plain_text(source))
    if column is None:
        raise PipelineError("on a table, this step needs a `column`.")
    table = settle(source)
    text = text_of(col(column), schema_with(table, [column])[column])
    texts = fetch(table.select(text.drop_nulls().unique(maintain_order=True))).to_series().to_list()
    if len(texts) > max_calls:
        raise PipelineError(
            f"column {column!r} has {len(texts):,} different values, and each costs a call. Raise `max_calls` if that is right."
        )
    pool = ThreadPoolExecutor(CALLS_AT_ONCE)
    try:
        answers = pl.Series(list(pool.map(answer, texts)), dtype=pl.String)
    finally:
        pool.shutdown(cancel_futures=True)
    return table.with_columns(text.replace_strict(pl.Series(texts, dtype=pl.String), answers, default=None).alias(into))
