"""Stands in for the network and the model: replays a case's recording or, when asked to, makes one."""

from __future__ import annotations

import json
import threading
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any


class NotRecorded(BaseException):
    """No Exception, so that no ON_FAIL can take a missing recording for a failure of the step."""


class Recording:
    def __init__(self, exchanges: list[dict[str, Any]], app: Any, *, is_live: bool) -> None:
        self.app = app
        self.is_live = is_live
        self.replies = (
            {} if is_live else {json.dumps(one["request"], sort_keys=True): one["replies"] for one in exchanges}
        )
        self.asked: Counter[str] = Counter()
        self.lock = threading.Lock()

    def exchange(self, request: Mapping[str, Any], live: Callable[[], str]) -> str:
        """The same request gets its replies in turn, and then the last one again."""
        hidden = self.app.RUN.hidden
        reply: dict[str, Any]
        pause = 0
        if self.is_live:
            try:
                reply = {"text": hidden(live())}
            except self.app.PipelineError as error:
                reply = {"error": hidden(str(error)), **({"final": True} if error.is_final else {})}
                pause = error.pause
        key = hidden(json.dumps(request, sort_keys=True))
        with self.lock:
            if self.is_live:
                self.replies.setdefault(key, []).append(reply)
            if key not in self.replies:
                raise NotRecorded(key)
            reply = self.replies[key][min(self.asked[key], len(self.replies[key]) - 1)]
            self.asked[key] += 1
        if "error" in reply:
            failure = self.app.PipelineError(reply["error"])
            failure.is_final, failure.pause = reply.get("final", False), pause
            raise failure
        return str(reply["text"])

    def exchanges(self) -> list[dict[str, Any]]:
        return [{"request": json.loads(key), "replies": self.replies[key]} for key in sorted(self.replies)]
