import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest

from memcontract.adapters.base import Fact, Query, Settings
from memcontract.adapters.langgraph import LangGraphAdapter
from memcontract.base.errors import ServiceError
from memcontract.testing import check_adapter
from tests.support.wire import SCOPE, WRITE_KEY, texts

pytestmark = pytest.mark.live


def test_several_runs_may_set_up_one_store_at_once(database, database_url, embeddings):
    def run(_):
        check_adapter(
            "round-trip", "langgraph", base_url=database_url, options={"setup": True, "embeddings": embeddings}
        )

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(run, range(4)))
    assert database.execute("SELECT count(*) FROM store").fetchone() == (0,)


def connect(database_url, embeddings, **options):
    options = {"setup": True, "embeddings": embeddings} | options
    return closing(LangGraphAdapter(Settings(base_url=database_url, options=options)))


@pytest.mark.parametrize("count", [1, 3])
@pytest.mark.parametrize(("expires_in", "minutes"), [(None, 5), (600, 10)])
def test_every_write_gets_the_stores_default_ttl_or_its_own(
    database, database_url, embeddings, count, expires_in, minutes
):
    with connect(database_url, embeddings, ttl={"default_ttl": 5, "omit_expired": True}) as adapter:
        adapter.seed(SCOPE, [Fact(text=f"fact {n}", expires_in=expires_in) for n in range(count)], WRITE_KEY)
        assert database.execute("SELECT ttl_minutes FROM store").fetchall() == [(minutes,)] * count
        database.execute("UPDATE store SET expires_at = expires_at - interval '11 minutes'")
        assert not adapter.list(SCOPE).memories


def large_vectors(texts):
    return [[1.0 + len(text)] * 3072 for text in texts]


def test_vectors_too_long_for_the_default_index_get_advice_that_works(database, database_url, monkeypatch):
    monkeypatch.setitem(sys.modules, "large", SimpleNamespace(embed=large_vectors))
    large = {"function": "large:embed"}
    with connect(database_url, large) as adapter, pytest.raises(ServiceError, match=r"3072 dimensions.*halfvec"):
        adapter.list(SCOPE)
    with connect(database_url, large, index={"ann_index_config": {"vector_type": "halfvec"}}) as adapter:
        adapter.seed(SCOPE, [Fact(text="Rows")], WRITE_KEY)
        assert texts(adapter.search(SCOPE, Query(text="sport"))) == ["Rows"]
