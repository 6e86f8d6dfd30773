from __future__ import annotations

import os
from typing import Any

from support.errors import PipelineError
from support.http_client import http_request, reply_text
from support.plain import plain_text
from support.run import RUN
from support.web import escaped, host_of, outside


def web_search(*, query: Any) -> str:
    def live() -> str:
        template, key = os.environ.get("PLANGATE_SEARCH_URL", ""), os.environ.get("PLANGATE_SEARCH_KEY")
        if "{query}" not in template:
            raise PipelineError("set PLANGATE_SEARCH_URL to a search endpoint, with {query} where the words go.")
        RUN.secrets += [key] if key else []
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        url = template.replace("{query}", escaped(query))
        return reply_text(http_request(url, [host_of(template)], headers, 30, 5_000_000))

    return outside({"search": plain_text(query)}, live)
