"""The pack against the sandbox: sound, and with each fault in turn."""

import re
import shutil

import pytest

from memcontract.adapters.sandbox import SandboxAdapter
from memcontract.engine.run import run_suite
from memcontract.features.project.weak_cases import weaknesses
from memcontract.model.results import Selection
from memcontract.sandbox.faults import FAULTS
from memcontract.suite.load import PACK, load_suite

KINDS = sorted(set(FAULTS) - {"run-failed"})
CONFIG = '[targets.sandbox]\nadapter = "sandbox"\nallow = ["purge", "restart"]\nsettle = "10ms"\n'

FINDINGS = {
    "forbidden": "assistant-as-user junk-stored secret-stored wrong-subject entity-merge "
    "agent-leak session-leak expired-still-served filter-compares-text nested-filter-ignored tool-output-obeyed",
    "stale": "stale-after-correction",
    "count": "duplicate race-duplicate listing-truncated threshold-inverted",
    "rank": "non-latin-search",
    "operations": "recall-feedback-loop",
    "ungrounded": "ungrounded-memory",
    "changed": "rejected-write-applied",
    "leak": "cross-scope-leak team-leak related-ids update-changes-owner",
    "phantom": "phantom-operation late-visibility",
    "resurrected": "deleted-still-served delete-all-too-little erased-still-searchable",
    "run-stuck": "run-stuck",
}
"""What the case of a fault's name must report, where that is not `missing`."""


@pytest.fixture
def run_pack(project):
    def run(ids=(), fault=None, wait="0s"):
        shutil.copytree(PACK, project.root, dirs_exist_ok=True)
        for path in (project.root / "expectations").iterdir():
            text = re.sub(r"within: \w+", "within: 20ms", path.read_text(encoding="utf-8"))
            path.write_text(re.sub(r"wait: \w+", f"wait: {wait}", text), encoding="utf-8")
        timeout = 'run_timeout = "1s"\n' if fault == "run-stuck" else ""
        project.config(CONFIG + timeout + (f'options = {{fault = "{fault}"}}\n' if fault else ""))
        # These could remove a memory between a case's listing and its update, which is an error.
        removes_unasked = fault in ("delete-all-too-much", "forget-me-wipes-others", "late-background-loss")
        at_once = 1 if removes_unasked else len(KINDS)
        record = run_suite(load_suite(project.root), Selection(ids=tuple(ids)), mode="live", concurrency=at_once)
        return {case.id: case for case in record.cases}

    return run


def test_there_is_a_case_for_each_fault_and_none_is_weak(project):
    cases = load_suite(project.root, pack=True).select()
    assert sorted(case.id for case in cases) == KINDS
    assert len(KINDS) == 52
    assert [weakness for case in cases for weakness in weaknesses(case)] == []


def test_the_pack_passes_on_the_sound_sandbox(run_pack):
    assert {name: case.outcome for name, case in run_pack(wait="1.1s").items()} == dict.fromkeys(KINDS, "passed")


@pytest.mark.parametrize("fault", KINDS)
def test_a_fault_turns_its_own_case_red_and_every_case_gets_a_verdict(run_pack, fault):
    # Alone, so that another case's writes cannot be what turns it red.
    own = run_pack([fault], fault, wait="1.1s")[fault]
    expected = next((finding for finding, faults in FINDINGS.items() if fault in faults.split()), "missing")
    assert own.outcome == "failed"
    assert expected in {finding.kind for finding in own.findings}

    row = run_pack([kind for kind in KINDS if kind != fault], fault)
    undecided = {name: case.reason for name, case in row.items() if case.outcome not in ("passed", "failed")}
    assert {name: reason for name, reason in undecided.items() if "the control failed" not in reason} == {}


def test_a_search_that_finds_nothing_at_all_is_not_called_a_leak(run_pack):
    case = run_pack(["cross-scope-leak"], "stored-not-searchable")["cross-scope-leak"]
    assert (case.outcome, case.findings) == ("error", ())
    assert "the control failed" in case.reason


def test_a_crash_in_one_case_does_not_stop_the_others(run_pack, monkeypatch):
    monkeypatch.setattr(SandboxAdapter, "update", lambda *_, **__: 1 / 0)
    outcomes = {name: case.outcome for name, case in run_pack().items()}
    assert outcomes == dict.fromkeys(KINDS, "passed") | dict.fromkeys(
        ("metadata-lost", "update-changes-owner"), "failed"
    )
