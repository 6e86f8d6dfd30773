"""Focused calls to a model, on one value or on each distinct value of a column."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import polars as pl

from support.cell_text import text_of
from support.columns import col, schema_with
from support.default_model import DEFAULT_EFFORT, DEFAULT_MODEL
from support.errors import PipelineError
from support.http_client import http_request
from support.plain import plain_text
from support.run import RUN, fetch, settle
from support.web import host_of, outside

CALLS_AT_ONCE = 4
LONGEST_MODEL_INPUT = 400_000
LEAST_SECOND_REPLY_TOKENS = 4096


def chat_completion(body: Mapping[str, Any]) -> Any:
    key = os.environ.get("OPENAI_API_KEY")
    if not key:
        raise PipelineError("this step needs a model. Set OPENAI_API_KEY, and OPENAI_BASE_URL for another endpoint.")
    if key not in RUN.secrets:
        RUN.secrets.append(key)
    url = (os.environ.get("OPENAI_BASE_URL") or "https://api.openai.com/v1").rstrip("/") + "/chat/completions"
    headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}
    return json.loads(http_request(url, [host_of(url)], headers, 180, 2**22, body).content)


def uncut_completion(body: Mapping[str, Any]) -> Any:
    """The first call sets no limit. If the endpoint's own cuts the reply off, a second asks for twice the room."""
    reply = chat_completion(body)
    if reply["choices"][0].get("finish_reason") != "length":
        return reply
    room = max(2 * (reply.get("usage") or {}).get("completion_tokens", 0), LEAST_SECOND_REPLY_TOKENS)
    RUN.say(f"The model's reply was cut off. Asking again, with room for {room:,} tokens.")
    try:
        return chat_completion({**body, "max_completion_tokens": room})
    except PipelineError as failure:
        if "max_completion_tokens" not in str(failure):
            raise
    return chat_completion({**body, "max_tokens": room})  # Mistral knows only the older name


def ask_model(request: Mapping[str, Any], instruction: str, text: str, model: str | None) -> str:
    def live() -> str:
        name = model or os.environ.get("PLANGATE_MODEL") or DEFAULT_MODEL
        messages = [{"role": "system", "content": instruction}, {"role": "user", "content": text}]
        # Another model may refuse an effort.
        effort = {"reasoning_effort": DEFAULT_EFFORT} if name == DEFAULT_MODEL else {}
        choice = uncut_completion({"model": name, "messages": messages, **effort})["choices"][0]
        if choice.get("finish_reason") == "length":
            raise PipelineError("the model's reply was cut off, even with more room.")
        if choice["message"].get("refusal") or choice.get("finish_reason") == "content_filter":
            raise PipelineError("the model refused.")
        content = choice["message"].get("content") or ""
        # Mistral's reasoning models give a list of parts, their thinking among them.
        return content if isinstance(content, str) else "".join(part.get("text", "") for part in content)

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
