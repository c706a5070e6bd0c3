import itertools

import pytest

from memcontract.adapters.sandbox import SandboxAdapter
from memcontract.base.errors import ServiceError
from tests.support.proxy import Reply

CASE = "steps: [{seed: [I like tea.]}, {search: 50% tea, must_include: [tea]}, {list: all}]"


def run_where(project, monkeypatch, breaks, error=KeyError, mode="--live"):
    search = SandboxAdapter.search

    def failing(self, scope, query):
        if breaks(query.text):
            raise error("percent")
        return search(self, scope, query)

    monkeypatch.setattr(SandboxAdapter, "search", failing)
    project.case("x", CASE)
    return project.run(mode)


def test_a_request_that_always_raises_is_a_finding_that_can_be_recorded(project, monkeypatch):
    result = run_where(project, monkeypatch, lambda query: "%" in query, mode="--record")
    assert (result.code, result.findings) == (1, [("crashed", 2)]) and "KeyError" in result.out
    assert project.run().findings == [("crashed", 2)]


@pytest.mark.parametrize("error", [ServiceError, ConnectionError])
def test_an_outage_is_no_crash(project, monkeypatch, error):
    assert run_where(project, monkeypatch, lambda query: "%" in query, error).code == 3


def test_it_is_no_crash_if_a_plain_request_raises_too_or_one_try_works(project, monkeypatch):
    tries = itertools.count()
    assert run_where(project, monkeypatch, lambda query: "%" in query and next(tries) != 3).code == 3
    assert run_where(project, monkeypatch, lambda query: True).code == 3


@pytest.mark.parametrize(("status", "code"), [(500, 1), (503, 3)])
def test_over_http_only_a_500_is_a_crash(remote, quick_retries, status, code):
    remote.project.write("expectations/tea.yaml", CASE)
    remote.proxy.on("search", lambda call: Reply(status) if b"%" in call.content else None)
    assert remote.project.run("--live").code == code
    assert remote.held() == []
