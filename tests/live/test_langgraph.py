from concurrent.futures import ThreadPoolExecutor

import pytest

from memcontract.testing import check_adapter

pytestmark = pytest.mark.live


def test_several_runs_may_set_up_one_store_at_once(database, database_url, embeddings):
    def run(_):
        check_adapter(
            "round-trip", "langgraph", base_url=database_url, options={"setup": True, "embeddings": embeddings}
        )

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(run, range(4)))
    assert database.execute("SELECT count(*) FROM store").fetchone() == (0,)
