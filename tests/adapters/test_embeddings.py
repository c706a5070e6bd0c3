import httpx
import pytest
from pydantic import ValidationError

from memcontract.adapters.base import Settings
from memcontract.adapters.embeddings import Embedder, EmbeddingOptions
from memcontract.base.errors import ServiceError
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
