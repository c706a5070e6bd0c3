import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memcontract.adapters.http_options import HttpOptions
from memcontract.adapters.mapped.options import MemoryPaths
from memcontract.adapters.mapped.paging import NOT_FOUND, all_pages
from memcontract.base.errors import ServiceError

ListCall = HttpOptions.model_fields["list"].annotation
PATHS = MemoryPaths(current="valid")
HINTS = st.sampled_from([{}, {"total": "total"}, {"more": "more"}, {"total": "total", "more": "more"}])


def call(style=None, **more):
    query = {"size": "{{page_size}}"} | ({"from": f"{{{{{style}}}}}"} if style else {})
    cursor = {"next_cursor": "next"} if style == "cursor" else {}
    return ListCall(request="GET /", query=query, memories="items", **cursor, **more)


def service(valid, style, most, *, deaf=False):
    """Pages of at most `most`. A deaf service gives its first page whatever it is asked."""
    items = [{"id": number, "text": "a", "valid": flag} for number, flag in enumerate(valid)]

    def fetch(values, missing_ok):
        size = min(most, values["page_size"])
        starts = {"offset": values["offset"], "page": (values["page"] - 1) * size, "cursor": values["cursor"] or 0}
        start = 0 if deaf else starts.get(style, 0)
        if style == "page" and start >= len(items) > 0:
            assert missing_ok
            return NOT_FOUND
        more = start + size < len(items)
        following = start + size if more else None
        return {"items": items[start : start + size], "total": len(items), "more": more, "next": following}

    return fetch


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.booleans(), max_size=12), st.sampled_from(["offset", "page", "cursor"]), st.integers(1, 6), HINTS)
def test_every_current_memory_is_read_even_where_pages_are_smaller_than_asked(valid, style, most, hints):
    listing = all_pages(call(style, page_size=4, **hints), PATHS, service(valid, style, most))
    assert [memory.id for memory in listing.memories] == [str(number) for number, flag in enumerate(valid) if flag]
    assert listing.complete


@settings(derandomize=True, deadline=None, database=None)
@given(st.integers(5, 12), st.sampled_from(["offset", "page", "cursor", None]), HINTS)
def test_a_service_that_never_gets_past_its_first_page_is_incomplete(count, style, hints):
    listing = all_pages(call(style, page_size=4, **hints), PATHS, service([True] * count, style, 4, deaf=True))
    assert (len(listing.memories), listing.complete) == (4, False)


@pytest.mark.parametrize(("count", "hints", "complete"), [(3, {}, True), (4, {}, False), (4, {"total": "total"}, True)])
def test_without_paging_a_full_page_is_complete_only_if_the_service_says_so(count, hints, complete):
    assert all_pages(call(page_size=4, **hints), PATHS, service([True] * count, None, 4)).complete is complete


@pytest.mark.parametrize("hint", ["total", "more"])
def test_a_hint_that_finds_nothing_is_an_error(hint):
    with pytest.raises(ServiceError, match=f"list.{hint}"):
        all_pages(call("offset", **{hint: "misspelt"}), PATHS, service([True], "offset", 4))


@pytest.mark.parametrize("style", [None, "cursor"])
@pytest.mark.parametrize(
    ("signs", "complete"),
    [
        ({"nextCursor": "c2"}, False),
        ({"meta": {"has_more": True}}, False),
        ({"next_page_token": ""}, True),
        ({"has_more": False, "next_cursor": "c2"}, True),
    ],
)
def test_a_further_page_that_the_options_do_not_name_makes_a_listing_incomplete(style, signs, complete):
    reply = {"items": [{"id": 1, "text": "a", "valid": True}], **signs}
    assert all_pages(call(style), PATHS, lambda *_: reply).complete is complete
