import httpx
import pytest
from pydantic import ValidationError

from memcontract.adapters.base import Settings
from memcontract.adapters.embeddings import Embedder, EmbeddingOptions
from memcontract.base.errors import Refused, ServiceError
from tests.support.wire import KEY, URL, body


def embedder(settings=None, **options):
    return Embedder(EmbeddingOptions(base_url=f"{URL}/v1/", model="mini", **options), settings or Settings())


def test_vectors_follow_the_texts_and_the_key_is_known_as_a_secret(respx_mock, monkeypatch):
    monkeypatch.setenv("MODEL_KEY", KEY)
    data = [{"index": 1, "embedding": [2]}, {"index": 0, "embedding": [1]}]
    route = respx_mock.post(f"{URL}/v1/embeddings").respond(json={"data": data})
    settings = Settings()
    assert embedder(settings, api_key_env="MODEL_KEY", dimensions=1)(["a", "b"]) == [[1.0], [2.0]]
    assert body(route.calls.last.request) == {"input": ["a", "b"], "model": "mini", "dimensions": 1}
    assert route.calls.last.request.headers["Authorization"] == f"Bearer {KEY}"
    assert KEY not in settings.secrets.scrub(KEY)


@pytest.mark.parametrize("reply", [httpx.Response(503), httpx.ConnectError("refused")])
def test_a_write_may_be_sent_again_when_embedding_failed(respx_mock, reply):
    respx_mock.post().side_effect = [reply]
    with pytest.raises(ServiceError, match=r"^embeddings: ") as raised:
        embedder()(["a"])
    assert raised.value.transient and raised.value.not_accepted


def test_too_few_vectors_are_an_error(respx_mock):
    respx_mock.post().respond(json={"data": []})
    with pytest.raises(ServiceError, match="0 vectors for 1"):
        embedder()(["a"])


@pytest.mark.parametrize("options", [{}, {"base_url": URL}, {"base_url": URL, "model": "m", "function": "a:b"}])
def test_exactly_one_source_is_needed(options):
    with pytest.raises(ValidationError, match="one source"):
        EmbeddingOptions(**options)


def endpoint(takes):
    """Answers 413 to texts that `takes` turns down. A text's vector is its length."""

    def answer(request):
        texts = body(request)["input"]
        data = [{"index": index, "embedding": [len(text)]} for index, text in enumerate(texts)]
        return httpx.Response(200, json={"data": data}) if takes(texts) else httpx.Response(413)

    return answer


def test_azures_query_stays_at_the_end_of_the_address(respx_mock):
    route = respx_mock.post().mock(side_effect=endpoint(bool))
    Embedder(EmbeddingOptions(base_url=f"{URL}/deployments/d?api-version=2024-10-21", model="m"), Settings())(["a"])
    assert route.calls.last.request.url == f"{URL}/deployments/d/embeddings?api-version=2024-10-21"


@pytest.mark.parametrize(("most", "options", "requests"), [(32, {}, 4), (10, {"batch_size": 10}, 10), (10, {}, 22)])
def test_a_large_seed_fits_an_endpoint_that_takes_few_texts(respx_mock, most, options, requests):
    route = respx_mock.post().mock(side_effect=endpoint(lambda texts: len(texts) <= most))
    assert embedder(**options)(["x" * size for size in range(100)]) == [[size] for size in range(100)]
    assert route.call_count == requests


def test_only_a_text_that_is_itself_the_cause_counts_as_refused(respx_mock):
    route = respx_mock.post().mock(side_effect=endpoint(lambda texts: max(map(len, texts)) < 50))
    with pytest.raises(Refused):
        embedder()(["short", "long " * 20])
    route.side_effect = endpoint(lambda _: False)
    with pytest.raises(ServiceError, match="check the options under `embeddings`") as raised:
        embedder()(["short", "long " * 20])
    assert not isinstance(raised.value, Refused)
