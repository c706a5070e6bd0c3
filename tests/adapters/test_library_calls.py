import sqlite3

import httpx
import pytest

from memcontract.adapters.library_calls import ExtractionFailed, extracting, library_errors, read_all, require
from memcontract.base.errors import Refused, ServiceError, UsageError


class StatusError(Exception):
    def __init__(self, status_code):
        self.status_code = status_code


def raised_through(guard, cause):
    with pytest.raises((ServiceError, ExtractionFailed)) as raised, guard():
        raise RuntimeError("wrapped by a library") from cause
    return raised.value


@pytest.mark.parametrize("guard", [extracting, library_errors])
@pytest.mark.parametrize(
    ("cause", "transient"),
    [(ConnectionResetError(), True), (StatusError(429), True), (StatusError(503), True), (StatusError(401), False)],
)
def test_an_outage_underneath_gives_no_verdict_and_no_second_write(guard, cause, transient):
    error = raised_through(guard, cause)
    assert (type(error), error.transient, error.not_accepted) == (ServiceError, transient, False)


def test_content_that_the_model_turns_down_is_refused():
    assert isinstance(raised_through(extracting, StatusError(413)), Refused)


def test_a_crash_fails_an_extraction_but_not_a_read():
    assert isinstance(raised_through(extracting, KeyError("text")), ExtractionFailed)
    assert isinstance(raised_through(library_errors, KeyError("text")), ServiceError)


@pytest.mark.parametrize(("held", "complete"), [(0, True), (200, True), (2_001, True), (10**6, False)])
def test_reading_goes_on_until_fewer_come_back_than_were_asked_for(held, complete):
    found, is_all = read_all(lambda size: range(held)[:size])
    assert (is_all, len(found) == held) == (complete, complete)


def test_a_missing_library_names_its_extra():
    with pytest.raises(UsageError, match=r"\[pgvector\]"):
        require("pgvector", "no_such_package.store")


def shaped(**attributes):
    error = Exception("from an SDK")
    vars(error).update(attributes)
    return error


def httpx_error(status):
    request = httpx.Request("POST", "http://127.0.0.1")
    return httpx.HTTPStatusError("", request=request, response=httpx.Response(status, request=request))


@pytest.mark.parametrize(
    "cause",
    [
        httpx_error(503),
        shaped(code=503, status="UNAVAILABLE"),
        shaped(status=502),
        shaped(response={"Error": {"Code": "ServiceUnavailable"}, "ResponseMetadata": {"HTTPStatusCode": 503}}),
        shaped(response={"Error": {"Code": "ThrottlingException"}, "ResponseMetadata": {"HTTPStatusCode": 400}}),
        ExceptionGroup("tasks", [KeyError(), httpx_error(429)]),
        sqlite3.OperationalError("database is locked"),
    ],
    ids=["httpx", "google-genai", "aiohttp", "botocore", "botocore-throttled", "group", "sqlite"],
)
def test_an_outage_is_known_in_each_sdks_shape_even_if_it_is_wrapped_with_no_from(cause):
    with pytest.raises(ServiceError) as raised, extracting():
        try:
            raise cause
        except Exception:
            raise RuntimeError("Failed to generate response")  # noqa: B904 - as Mem0's Bedrock provider does
    assert raised.value.transient


@pytest.mark.parametrize("cause", [shaped(code=2), shaped(status="bad"), sqlite3.OperationalError("syntax error")])
def test_an_error_that_only_resembles_an_outage_fails_the_extraction(cause):
    assert isinstance(raised_through(extracting, cause), ExtractionFailed)


@pytest.mark.parametrize("name", ["ServiceUnavailable", "SessionExpired", "TransientError", "RateLimitError"])
def test_an_outage_of_neo4j_or_of_graphitis_model_is_known_without_a_status(name):
    assert raised_through(extracting, type(name, (Exception,), {})()).transient
