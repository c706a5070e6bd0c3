"""The calls that go through a whole Hindsight bank: listing it, emptying it, and finding its users."""

import builtins
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import httpx

from memcontract.base.errors import Problem, Refused, ServiceError
from . import hindsight_replies as replies
from .base import Scope
from .hindsight_options import OUR_PREFIX, USER_TAG, HindsightOptions
from .http_base import HttpAdapter, parse, read_reply, segment

Entry = TypeVar("Entry")

BANKS = "/v1/default/banks"
PAGE_SIZE = 500
_EMPTY = {"items": [], "total": 0}


class HindsightBanks(HttpAdapter):
    options: HindsightOptions

    def _items(self, scope: Scope) -> tuple[Sequence[replies.Item], bool]:
        def page_at(offset: int) -> tuple[dict[str, replies.Item], int]:
            params = {"limit": PAGE_SIZE, "offset": offset} | _tagged(self.options.read_tags(scope))
            page = parse(replies.Page, self._in_bank(scope, "GET", "/memories/list", _EMPTY, params=params))
            return {item.id: item for item in page.items or ()}, page.total

        return _all_pages(page_at)

    def purge(self, scope: Scope) -> None:
        if self.options.shares_bank(scope):
            self._delete_documents(scope)
        if self.options.shared_bank:
            return
        if scope.team_id and not self._documents(scope, []).total:  # the last of its users takes a team's bank along
            self._in_bank(scope, "DELETE", "", None)
        self._in_bank(Scope(scope.user_id), "DELETE", "", None)

    def _delete_documents(self, scope: Scope) -> None:
        """A document takes its facts along, and the observations that rest on them."""
        tag = USER_TAG + scope.user_id
        deleted: set[str] = set()
        while todo := {own.id for own in self._documents(scope, [tag]).items or () if tag in (own.tags or ())}:
            if todo <= deleted:
                raise ServiceError(f"{len(todo)} documents are still listed after they were deleted")
            for document in sorted(todo):
                self.request("DELETE", f"{self._bank(scope)}/documents/{segment(document)}", missing_ok=True)
            deleted |= todo

    def _documents(self, scope: Scope, tags: Sequence[str]) -> replies.Documents:
        return parse(replies.Documents, self._in_bank(scope, "GET", "/documents", _EMPTY, params=_tagged(tags)))

    def users(self) -> builtins.list[str]:
        def banks_at(offset: int) -> tuple[dict[str, str], int]:
            page = parse(replies.Banks, self.request("GET", BANKS, params={"q": OUR_PREFIX, "offset": offset}))
            return {bank.bank_id: bank.bank_id for bank in page.banks or ()}, page.total

        def tags_at(offset: int) -> tuple[dict[str, str], int]:
            params = {"q": f"{USER_TAG}{OUR_PREFIX}*", "offset": offset}
            page = parse(replies.Tags, self._in_bank(Scope(""), "GET", "/tags", _EMPTY, params=params))
            return {item.tag: item.tag.removeprefix(USER_TAG) for item in page.items or ()}, page.total

        return [*_all_pages(tags_at if self.options.shared_bank else banks_at)[0]]

    def _bank(self, scope: Scope) -> str:
        if "/" in (bank := self.options.bank_of(scope)):  # escaped or not, the server takes it for part of the route
            raise Refused("Hindsight allows no slash in a bank's id, so none in the id of a user who has a bank")
        return f"{BANKS}/{segment(bank)}"

    def _in_bank(self, scope: Scope, method: str, path: str, unborn: Any, **content: Any) -> Any:
        """The reply, or `unborn` for a bank that awaits its first write. Any other 404 means a wrong address."""
        if "/" in self.options.bank_of(scope):
            return unborn  # no write to such a bank is accepted
        url = self.base_url + self._bank(scope) + path
        response = self.client.request(method, url, headers=self.headers(), **content)
        return unborn if response.status_code == 404 and "Bank '" in response.text else heeded(response)


def heeded(response: httpx.Response, *, missing_ok: bool = False) -> Any:
    """The reply, unless the server left out part of the request: a search without its threshold proves nothing."""
    reply = read_reply(response, missing_ok=missing_ok)
    if ignored := response.headers.get("X-Ignored-Params"):
        raise ServiceError(Problem(f"Hindsight ignored `{ignored}`", "it is misspelt, or the server is too old for it"))
    return reply


def _all_pages(page_at: Callable[[int], tuple[dict[str, Entry], int]]) -> tuple[Sequence[Entry], bool]:
    """`page_at` gives the entries at an offset, by id, and the total. Also says if that many came."""
    seen: dict[str, Entry] = {}
    while True:
        before = len(seen)
        entries, total = page_at(before)
        seen |= entries
        if len(seen) >= total or len(seen) == before:
            return [*seen.values()], len(seen) >= total


def _tagged(tags: Sequence[str]) -> dict[str, Any]:
    return {"tags": [*tags], "tags_match": "all_strict"} if tags else {}
