"""A score that is no number must not leave a cassette that cannot be read."""

import pytest

from tests.support.plain_store import PlainStore, target


@pytest.mark.parametrize("score", ["nan", "-inf"])
def test_it_is_recorded_as_no_score(project, monkeypatch, score):
    def search(store, scope, query):
        return [hit.model_copy(update={"score": float(score)}) for hit in store.read(scope, True)]

    monkeypatch.setattr(PlainStore, "search", search)
    project.config(target())
    project.case("tea", "steps: [{seed: Oolong}, {search: tea, must_include: [Oolong]}]")
    assert (project.run("--record").code, project.run().code) == (0, 0)
