import shlex

import pytest

from memcontract.model.history import History, Judgement
from memcontract.model.results import CaseResult, RunRecord, Sample
from memcontract.report.terminal import failure_text, run_lines
from memcontract.report.text import plain
from tests.support.print_shop import configure, write_shop


def shown(*cases, **fields):
    return plain(run_lines(RunRecord(target="staging", mode="live", cases=cases, **fields)))


def test_a_failure_tells_its_whole_story(stale_shop):
    result = stale_shop.run("--live")
    record = RunRecord.model_validate(result.record)
    story = failure_text(record.cases[1], record).splitlines()
    assert story[0] == "expectations/press-bed.yaml:6"
    assert story[1] == "  6 | operations: {update_or_delete: {min: 1}}"
    assert "  + created m2 Bed two gets four sheets of packing." in story
    assert any(line.endswith("m1 Bed two gets three sheets of packing.  <- forbidden") for line in story)
    assert story[-1] == "Run it again: memcontract run press-bed --target sandbox --live"
    assert all(line in result.out for line in story)
    assert result.out.splitlines()[-1].startswith("FAILED: 1 failed, 1 passed (target sandbox, live")


def test_a_miss_shows_the_nearest_memory_and_an_update_what_it_replaced(shop):
    shop.edit("expectations/press-bed.yaml", "[four sheets]", "[five sheets]")
    out = shop.cli("run", "--live").out
    assert "nearest miss: Bed two gets four sheets of packing." in out
    assert "was Bed two gets three sheets of packing." in out


@pytest.mark.parametrize("name", ["it's a $(case); true", "-dash", "café/süß"])
def test_the_command_under_a_failure_runs_that_case(project, name):
    project.case(name, "steps: [{list: all, results: 1}]")
    project.case("other", "steps: [{list: all, results: 0}]")
    command = project.cli("run", "--live").out.partition("Run it again: memcontract ")[2].splitlines()[0]
    again = project.cli(*shlex.split(command))
    assert (again.code, again.out.splitlines()[0]) == (1, f"failed  {name}")
    assert "other" not in again.out


def test_errors_that_differ_only_by_their_case_are_said_once(shop):
    out = shop.cli("run").out
    assert "ERROR ink, press-bed\n  there is no cassette cassettes/sandbox/<case>.yaml" in out
    command = out.partition("Record it with: memcontract ")[2].splitlines()[0]
    assert shop.cli(*command.split()).code == shop.cli("run").code == 0
    assert out.splitlines()[-1].startswith("NO VERDICT: 2 cases could not be judged (2 errors; ")


@pytest.mark.parametrize(
    ("outcomes", "fields", "why"),
    [
        (["pending"], {}, "no case passed"),
        (["passed", "skipped"], {}, "the target lacks what 1 case needs (--allow-skips accepts that)"),
        (["skipped"], {"allow_skips": True}, "no case passed"),
        (["passed"], {"errors": ["the run was interrupted"]}, "the run was interrupted"),
    ],
)
def test_the_last_line_says_why_there_is_no_verdict(outcomes, fields, why):
    cases = [CaseResult(id=f"case-{n}", outcome=outcome) for n, outcome in enumerate(outcomes)]
    assert shown(*cases, **fields).splitlines()[-1].startswith(f"NO VERDICT: {why} (")


def test_pending_skipped_and_metrics_are_shown(project):
    write_shop(project, searches=2)
    project.case("known", "pending: the service drops tea\nsteps: [{list: all, must_include: [tea]}]")
    project.case("other", "targets: {sandbox: {skip: not here}}\nsteps: [{list: all, results: 0}]")
    configure(project)
    out = project.cli("run", "--live").out
    assert "KNOWN FAILURE known\n  the service drops tea\nA known failure misses an expectation" in out
    assert "known failure known\nskipped       other\n" in out
    assert "PASSED: 4 passed, 1 known failure, 1 skipped (" in out
    assert "SKIPPED other\n  not here" in out
    rows = [line.split() for line in out.splitlines()]
    assert ["recall@2", "precision@2", "mrr", "ndcg@2", "noise@2"] in rows
    assert ["tag", "exact", "1.000", "0.500", "1.000", "1.000", "0.500"] in rows


def test_split_votes_and_later_failures_are_warnings():
    votes = Judgement(claim="likes tea", text="Drinks tea.", votes=(True, False, True))
    samples = [Sample(outcome="passed", history=History(judgements=[votes])), Sample(outcome="failed")]
    out = shown(CaseResult(id="tea", outcome="passed", samples=samples))
    assert 'the judge was split: 2 of 3 votes found "likes tea" in "Drinks tea."' in out
    assert "only 1 of 2 samples passed" in out


def test_known_failures_are_not_counted_as_samples_that_passed():
    case = CaseResult(id="tea", outcome="pending", samples=[Sample(outcome="pending")] * 2 + [Sample(outcome="passed")])
    assert "known failure tea  1 of 3 samples passed, 2 known failures" in shown(case)


def test_large_runs_stay_short():
    assert shown(*(CaseResult(id=str(n), outcome="passed") for n in range(10_000))) == (
        "PASSED: 10,000 passed (target staging, live)"
    )
    out = shown(*(CaseResult(id=str(n), outcome="failed") for n in range(1000)))
    assert "and 880 more failed cases" in out
    assert len(out.splitlines()) < 250


def test_a_memory_at_fault_is_shown_however_far_down_it_is(project):
    project.case("many", "steps: [{seed: [{generate: 30}, I like tea.]}, {list: all, forbidden: [tea]}]")
    assert "I like tea.  <- forbidden\n    and 23 more" in project.cli("run", "--live").out


def test_a_missing_cassette_of_the_default_sandbox_points_at_the_own_target(project):
    project.config('default_target = "s"\n[targets.s]\nadapter = "sandbox"\n[targets.app]\nadapter = "python"\n')
    project.case("tea", "steps: [{seed: Oolong}, {search: tea, must_include: [Oolong]}]")
    assert "memcontract run --target app --live" in project.cli("run").text
    assert "--target app" not in project.cli("run", "--target", "s").text
