"""Follows an API from page to page. It ends where the API says so, and any other end is an error."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from support.api_client import ApiRequest, at_home
from support.api_page import ABSENT, MAY_SAY_MORE, SAYS_MORE, Page, value_at
from support.errors import PipelineError, counted, shown
from support.run import RUN


class Pager:
    def __init__(self, request: ApiRequest, paging: Mapping[str, Any]) -> None:
        self.paging, self.by = paging, paging.get("by")
        self.start = paging.get("first", 1 if self.by == "page" else 0)
        if "size" in paging:
            request = request.given(paging["size_parameter"], paging["size"])
        self.first = request.given(paging["parameter"], self.start) if self.by in ("page", "offset") else request
        self.pages = self.rows = 0
        self.seen: set[bytes] = set()

    def is_repeat(self, text: str) -> bool:
        digest = hashlib.sha256(text.encode(errors="replace")).digest()
        was_seen = digest in self.seen
        self.seen.add(digest)
        return was_seen

    def stated(self, page: Page, setting: str, kind: type) -> Any:
        """What a reply has where a setting points, or None without the setting."""
        if setting not in self.paging:
            return None
        value = value_at(page.document, self.paging[setting])
        if type(value) is not kind:
            what = "true or false" if kind is bool else "whole number"
            raise PipelineError(f"{page.name} has no {what} at {shown(self.paging[setting])}, which `{setting}` names.")
        return value

    def at_url(self, request: ApiRequest, page: Page, target: object) -> ApiRequest:
        if self.by == "cursor" and not (isinstance(target, str) and target.startswith(("http:", "https:", "/", "?"))):
            raise PipelineError(f"the cursor of {page.name} is not a URL. Name the `parameter` that takes it.")
        following = ApiRequest(at_home(request.url, str(target), "the next page"), request.body)
        # A next URL has the rest of the query, but servers leave keys out of it.
        for name, values in self.first.query().items():
            if any(RUN.hidden(value) != value for value in values) and following.query().get(name) != values:
                following = following.given(name, values)
        return following

    def by_pointer(self, request: ApiRequest, page: Page) -> ApiRequest | None:
        pointer = page.link if self.by == "link" else value_at(page.document, self.paging["next"])
        if pointer is ABSENT or pointer is None or pointer is False or pointer == "":
            # A last page may leave its cursor out, so only another sign tells that from a misspelt `next`.
            is_doubtful = self.pages == 1 and page.count and (pointer is ABSENT or self.by == "link")
            if is_doubtful and (sign := page.sign_of_more(MAY_SAY_MORE if pointer is ABSENT else SAYS_MORE)):
                wanted = "no next link" if self.by == "link" else f"no {shown(self.paging['next'])}"
                raise PipelineError(f"{page.name} has {wanted}, but {sign} points to more pages. Correct `paging`.")
            return None
        parameter = self.paging.get("parameter")
        if parameter and isinstance(pointer, list | dict) and not parameter.startswith("body."):
            raise PipelineError(f"{page.name} has more than a cursor at {shown(self.paging['next'])}.")
        following = self.first.given(parameter, pointer) if parameter else self.at_url(request, page, pointer)
        if self.is_repeat(repr(following)):
            raise PipelineError(f"{page.name} repeats an earlier page's cursor, so the pages would never end.")
        return following

    def by_count(self, page: Page, has_more: bool | None) -> ApiRequest | None:
        """A short page is not the last: the server may cap the size. Only an empty one is."""
        if not page.count and not (has_more and self.by == "page"):
            return None
        return self.first.given(self.paging["parameter"], self.start + (self.pages if self.by == "page" else self.rows))

    def after(self, request: ApiRequest, page: Page) -> ApiRequest | None:
        self.pages, self.rows = self.pages + 1, self.rows + page.count
        if self.by in (None, "none"):
            if not self.by and (sign := page.sign_of_more(SAYS_MORE)):
                raise PipelineError(f"{page.name} says in {sign} that more pages follow. Set `paging` to read them.")
            return None
        if page.count and self.is_repeat(page.records):
            raise PipelineError(
                f"{page.name} repeats the records of an earlier page. Check the name of the paging `parameter`, "
                "or name the reply's `has_more` or `total` in `paging`."
            )
        has_more, total = self.stated(page, "has_more", bool), self.stated(page, "total", int)
        is_counted = self.by in ("page", "offset")
        if has_more is False or (is_counted and not has_more and total is not None and self.rows >= total):
            following = None
        else:
            following = self.by_count(page, has_more) if is_counted else self.by_pointer(request, page)
        if not following and has_more:
            raise PipelineError(f"{page.name} says that more pages follow, but gives no way to the next.")
        if not following and total is not None and self.rows < total:
            raise PipelineError(f"{page.name} is the last, with {self.rows:,} of {counted(total, 'record')} read.")
        return following


def all_pages(
    first: ApiRequest, paging: Mapping[str, Any], most: int, fetch_page: Callable[[ApiRequest, int], Page]
) -> Iterator[Page]:
    pager = Pager(first, paging)
    request: ApiRequest | None = pager.first
    while request:
        page = fetch_page(request, pager.pages + 1)
        request = pager.after(request, page)
        # One empty page past the limit may be all that shows the end.
        if pager.pages > most and (page.count or request):
            raise PipelineError(f"the API has over {counted(most, 'page')}. Raise `max_pages` if that is right.")
        yield page
