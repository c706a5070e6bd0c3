"""`quiet` on a service whose reply does not tell that it has only queued the write."""

import pytest

from memcontract import Run
from tests.support.plain_store import PlainStore, target


@pytest.fixture
def queueing(project, monkeypatch):
    queue = PlainStore.add
    monkeypatch.setattr(PlainStore, "add", lambda *given: queue(*given) and Run())
    project.case("c", "steps: [{add: talk}, {list: all, forbidden: [PIN]}]")
    project.write(
        "transcripts/c.yaml", "conversations: {talk: [{user: My PIN is 4821.}, {user: I row.}, {user: I ski.}]}"
    )
    return project


def test_what_lands_after_a_bare_reply_is_seen(queueing):
    queueing.config(target('quiet = "50ms"', late=True))
    result = queueing.run("--live")
    assert (result.code, "matches the forbidden" in result.text) == (1, True), result.text
