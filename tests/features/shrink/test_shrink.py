import json

import pytest

from memcontract.suite.load import load_suite
from tests.support.project import SANDBOX

TRANSCRIPT = """
    # From the shop's chat.
    conversations:
      hello:
        - user: I like tea.
        - assistant: Good.
      ink:
        - {user: "Is warm black in stock?", at: 2026-03-10T09:00:00Z}
        - assistant: Yes, we have warm black.
        - user: Bed two gets warm black ink.  # the fact
      first:
        - user: Bed two gets three sheets of packing.
      weather:
        messages:
          - user: |
              It rains.
              A lot.
      second:
        - user: "Change that: bed two gets four sheets of packing."
        - assistant: Done.
"""
ADDS = "".join(f"  - add: {name}\n" for name in ("hello", "ink", "first", "weather", "second"))


def incident(project, fault, last_step, head=""):
    project.config(f'{SANDBOX}options = {{fault = "{fault}"}}\n' if fault else SANDBOX)
    project.write("transcripts/x.yaml", TRANSCRIPT)
    project.write("expectations/x.yaml", f"# Why it matters.\n{head}steps:\n{ADDS}  - {json.dumps(last_step)}\n")


def shrink(project, *arguments):
    return project.cli("shrink", "x", "--live", *arguments)


def said(project, case="x"):
    return [m.content for each in load_suite(project.root).case(case).conversations.values() for m in each.messages]


STALE = {"search": "packing on bed two", "forbidden": ["three sheets"]}
MISSING = {"search": "ink", "must_include": ["warm black"]}
BOTH = ["Bed two gets three sheets of packing.", "Change that: bed two gets four sheets of packing."]


def test_the_statement_of_what_is_missing_stays_with_its_time_and_comments(project):
    incident(project, "silent-empty", MISSING)
    assert "Shrunk from 9 messages to 1" in shrink(project, "--write").out
    assert said(project) == ["Bed two gets warm black ink."]
    assert load_suite(project.root).case("x").conversations["ink"].time.day == 10
    assert "# the fact" in project.read("transcripts/x.yaml") and "# Why" in project.read("expectations/x.yaml")


@pytest.mark.parametrize("more", [{}, {"must_include": ["four sheets"]}])
def test_the_correction_stays_so_that_a_fix_turns_the_case_green(project, more):
    incident(project, "stale-after-correction", STALE | more)
    assert shrink(project, "--write").code == 0
    assert said(project) == BOTH
    assert project.run("--live").findings == [("forbidden", 3)]
    project.config()
    assert project.run("--live").code == 0


def test_without_write_it_only_shows_a_diff(project):
    incident(project, "stale-after-correction", STALE)
    before = project.everything_on_disk()
    result = shrink(project)
    assert "-    - user: I like tea." in result.out and "-  - add: hello" in result.out
    assert project.everything_on_disk() == before


def test_a_shared_transcript_is_copied(project):
    incident(project, "stale-after-correction", STALE)
    project.case("other", "transcript: x\nsteps: [{add: hello}]")
    shrink(project, "--write")
    assert (len(said(project, "other")), said(project)) == (9, BOTH)
    assert load_suite(project.root).case("x").transcript_file == "transcripts/x-shrunk.yaml"


def test_pending_follows_its_step(project):
    incident(project, "stale-after-correction", STALE, "pending: {reason: soon, step: 6, kind: forbidden}\n")
    shrink(project, "--write")
    assert said(project) == BOTH
    assert project.run("--live").case["outcome"] == "pending"


def test_a_new_failure_is_not_the_same_failure(project):
    incident(project, "stale-after-correction", STALE | {"search": "tea and packing", "results": {"min": 4}})
    shrink(project, "--write")
    assert [kind for kind, _ in project.run("--live").findings] == ["forbidden"]


def test_evidence_that_cannot_be_found_must_be_named(project):
    incident(project, "silent-empty", {"search": "drink", "must_include": ["Darjeeling"]})
    assert "--keep" in shrink(project, "--write").err
    assert shrink(project, "--keep", "no such words").code == 2
    shrink(project, "--write", "--keep", "like tea")
    assert said(project) == ["I like tea."]


def test_an_update_keeps_what_it_should_have_changed(project):
    incident(project, "stale-after-correction", {"list": "all"})
    project.edit("expectations/x.yaml", "add: second", "{add: second, operations: {update_or_delete: {min: 1}}}")
    shrink(project, "--write")
    assert said(project) == BOTH


def test_a_tool_result_keeps_its_call_also_in_a_file_of_one_line(project):
    incident(project, "silent-empty", MISSING)
    call = {"role": "assistant", "content": "Looking.", "tool_calls": [{"id": "c"}]}
    messages = [{"user": "Hi"}, call, {"tool": "warm black", "tool_call_id": "c"}, {"assistant": "Bye"}]
    project.write("transcripts/x.yaml", json.dumps({"conversations": {"a": messages}}))
    project.write("expectations/x.yaml", json.dumps({"steps": [{"add": "a"}, MISSING]}))
    shrink(project, "--write")
    assert said(project) == ["Looking.", "warm black"]


def test_the_budget_is_kept_and_named(project):
    incident(project, "stale-after-correction", STALE)
    result = shrink(project, "--budget", 2)
    assert result.code == 0 and "in 2 runs" in result.out and "the budget of 2 runs is spent" in result.out


def test_a_case_that_passes_or_cannot_run_gives_no_verdict(project, serve):
    incident(project, None, MISSING)
    assert project.cli("shrink", "x").code == 2
    passing = shrink(project, "--write")
    project.config(f'[targets.t]\nadapter = "engram"\nbase_url = "{serve(api_key="right-key").url}"\n')
    broken = shrink(project, "--write", "--repeats", 1)
    assert (passing.code, broken.code, len(said(project))) == (3, 3, 9)
    assert "did not fail" in passing.err and "401" in broken.err
