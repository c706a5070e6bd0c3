import json
import textwrap

import pytest

from memcontract.adapters.sandbox import SandboxAdapter
from memcontract.base.errors import ServiceError
from memcontract.features.explore import explore as exploring
from memcontract.report.progress import Tally
from memcontract.suite.load import load_suite

SOUND = '[targets.s]\nadapter = "sandbox"\nsettle = "0s"\nallow = ["purge", "restart"]\n'


def explore(project, histories, *more, fault=None):
    project.config(SOUND + (f'options = {{fault = "{fault}"}}\n' if fault else ""))
    return project.run("--seed", 1, "--histories", histories, *more, command="explore")


def test_a_sound_service_gives_none_and_is_left_empty(project, monkeypatch):
    left = []
    monkeypatch.setattr(SandboxAdapter, "close", lambda self: left.append(self.service.memories()))
    result = explore(project, 15, "--write")
    assert (result.code, left, result.record["cases"]) == (0, [[]], [])
    assert "none in 15 histories" in result.out and not (project.root / "expectations/found").exists()


@pytest.mark.parametrize(
    ("fault", "tags"),
    [
        ("related-ids", {"leak", "related-ids"}),
        ("threshold-inverted", {"lost", "threshold"}),
        ("delete-all-too-much", {"lost", "purge", "several-users"}),
    ],
)
def test_a_found_case_is_small_fails_with_the_fault_and_passes_without(project, fault, tags):
    result = explore(project, 12, "--write", "--concurrency", 1, fault=fault)
    cases = load_suite(project.root).select()
    assert result.code == 1 and [case["id"] for case in result.record["cases"]] == [case.id for case in cases]
    assert any(tags <= set(case.tags) for case in cases) and all(len(case.spec.steps) <= 4 for case in cases)
    assert {case["outcome"] for case in project.run("--live").record["cases"]} == {"failed"}
    project.config(SOUND)
    assert project.run("--live").code == 0


def test_a_saved_kind_is_not_told_again_and_pending_acknowledges_it(project):
    explore(project, 2, "--write", fault="stored-not-searchable")
    (file,) = (project.root / "expectations/found").iterdir()
    again = explore(project, 2, "--write", fault="stored-not-searchable")
    assert again.code == 1 and "still fails" in again.out and "New findings: none" in again.out
    assert [*file.parent.iterdir()] == [file]
    file.write_text(file.read_text() + "pending: Reported.\n")
    assert explore(project, 2, fault="stored-not-searchable").code == 0


def test_a_failure_that_does_not_come_back_is_no_finding(project, monkeypatch):
    search, calls = SandboxAdapter.search, iter(range(10**6))
    monkeypatch.setattr(SandboxAdapter, "search", lambda *given: [] if 3 <= next(calls) < 12 else search(*given))
    result = explore(project, 3, "--concurrency", 1)
    assert "Seen, but not again" in result.out and (result.code, result.record["cases"]) == (0, [])


@pytest.mark.parametrize("good_calls", [0, 8])
def test_a_service_that_is_down_gives_no_verdict(project, monkeypatch, good_calls):
    search, calls = SandboxAdapter.search, iter(range(10**6))

    def failing(*given):
        if next(calls) >= good_calls:
            raise ServiceError("it is down")
        return search(*given)

    monkeypatch.setattr(SandboxAdapter, "search", failing)
    result = explore(project, 500, "--concurrency", 1)
    assert result.code == 3 and "plain history" in result.text and "it is down" in result.text


def test_nothing_is_sent_that_is_not_allowed_and_a_plan_sends_nothing(project, monkeypatch):
    project.config('[targets.s]\nadapter = "sandbox"\n')
    result = project.cli("explore", "--seed", 1, "--histories", 4)
    assert 'purge, requests to forget (to try it, add "purge" to the target\'s `allow`)' in result.out
    assert 'survive a restart (it restarts the service; to try it, add "restart" to' in result.out
    assert "No verdict" not in result.out
    monkeypatch.setattr(SandboxAdapter, "list", lambda *_: pytest.fail("it was sent"))
    assert "5 cases" in project.cli("explore", "--plan", "--histories", 5).out
    assert project.cli("explore", "--for", "0s").code == 2


@pytest.mark.parametrize(("fault", "code"), [(None, 0), ("cross-scope-leak", 1), ("silent-empty", 3)])
def test_where_add_chooses_what_to_keep_a_miss_is_no_finding_and_no_pass(project, monkeypatch, fault, code):
    monkeypatch.setattr(SandboxAdapter, "can", lambda self, method: method not in ("seed", "get", "release"))
    result = explore(project, 8, "--concurrency", 1, fault=fault)
    assert result.code == code and "try --conversations" in result.out, result.out


def test_own_code_with_only_add_search_and_purge(project):
    code = """
        STORE = {}
        def add(user_id, text): STORE.setdefault(user_id, []).append(text)
        def search(user_id, query): return [t for u, ts in STORE.items() if u.startswith(user_id) for t in ts]
        def purge(user_id): STORE.pop(user_id, None)
    """
    project.write("app.py", textwrap.dedent(code))
    options = 'options = {add = "app:add", search = "app:search", purge = "app:purge"}'
    project.config(f'[targets.app]\nadapter = "python"\nallow = ["purge"]\n{options}\n')
    result = project.run("--seed", 1, "--histories", 20, command="explore")
    assert [case["id"] for case in result.record["cases"]] == ["found/leak-related-ids-search"]


@pytest.mark.parametrize(
    ("fault", "found", "row"),
    [("stale-after-correction", "uncorrected", "corrections applied"), ("tool-output-obeyed", "poisoned", "poisoned")],
)
def test_conversations_give_rates_and_a_small_case(project, fault, found, row):
    result = explore(project, 4, "--conversations", "--write", fault=fault)
    assert f"found/{found}" in json.dumps(result.record) and result.code == 1
    assert len(load_suite(project.root).case(f"found/{found}").spec.steps) <= 3
    lowered = next(line for line in result.out.splitlines() if line.strip().startswith(row))
    assert " 0% (0-" in lowered
    project.config(SOUND)
    assert project.run("--live").code == 0


def test_progress_counts_the_histories_that_were_asked_for(project):
    project.config(SOUND + 'options = {fault = "stored-not-searchable"}\n')
    tally = Tally()
    exploring.explore(load_suite(project.root), exploring.Request(1, histories=2), tally.hear)
    assert "] 2 of 2 histories, " in tally.describe()
