import pytest

from memcontract.model.exploration import Coverage, ExtractionRate, Gap
from memcontract.model.figures import Ratio, Spread
from memcontract.model.history import History, Memory, Operation, StepRecord
from memcontract.model.results import CaseResult, RunRecord, Sample, Selection, StepSummary
from memcontract.model.survey import Survey, WrongMemory
from memcontract.model.verdict import Verdict
from memcontract.report import html, markdown
from memcontract.report.terminal import run_lines
from memcontract.report.text import plain
from memcontract.report.verdict import advice

PASSED = (CaseResult(id="tea", outcome="passed"),)


def record(cases=PASSED, **fields):
    return RunRecord(target="next", mode="live", cases=cases, **fields)


def terminal(run):
    return "\n".join(" ".join(line.split()) for line in plain(run_lines(run)).splitlines())


def test_latency_and_size_take_a_line_each_in_the_terminal_and_a_table_in_markdown():
    figures = {"add_latency": Spread(count=9, median=1.2, p95=4), "search_size": Spread(count=4, median=340, p95=900)}
    run = record(figures=figures)
    assert "Add latency: median 1.20 s, 95th percentile 4.00 s\n" in terminal(run)
    assert "results: median 340 characters, 95th percentile 900 characters\n" in terminal(run)
    assert "| add latency | 1.20 s | 4.00 s | 9 |" in markdown.render([run])


@pytest.mark.parametrize(
    ("fields", "shown"),
    [
        ({"baseline": 1, "limit": 2, "exceeded": True}, "3.00 2, exceeded"),
        ({"baseline": 1, "limit": 2}, "3.00 2, over but not proven"),
        ({"baseline": 1, "limit": 3}, "3.00 3"),
        ({"baseline": 0}, "- none"),
    ],
)
def test_a_ratio_is_set_beside_its_limit(fields, shown):
    ratio = Ratio(name="add_latency", statistic="p95", candidate=3, **fields)
    assert f"3.00 s {shown}\n" in terminal(record(gate=Verdict(verdict="passed", against="old", ratios=[ratio])))


@pytest.mark.parametrize(
    ("verdict", "fields", "words"),
    [
        ("regressed", {}, "Do not promote `next`."),
        ("incomparable", {}, "Do not promote `next` yet"),
        ("inconclusive", {}, "Do not promote `next` on this alone"),
        ("passed", {"errors": ["the run was interrupted"]}, "Do not promote `next` yet"),
        ("passed", {}, "The gate found nothing that stands against"),
        ("passed", {"selection": Selection(tags=["smoke"])}, "The gate found nothing in the selected cases"),
    ],
)
def test_only_a_clean_pass_is_not_advised_against(verdict, fields, words):
    run = record(gate=Verdict(verdict=verdict), **fields)
    assert advice(run).startswith(words) and f"**{words}" in markdown.render([run])


def test_an_exploration_without_findings_is_not_called_a_pass():
    rate = ExtractionRate(name="facts kept", sessions=5, right=3, total=4, low=0.3, high=0.95)
    gap = Gap(what="teams", why="the service has none")
    coverage = Coverage(seed=7, histories=40, command="", covered={"delete": 12}, not_covered=[gap], rates=[rate])
    out = terminal(record((), exploration=coverage))
    assert out.splitlines()[-1].startswith("NOTHING FOUND: no finding in 40 histories")
    assert {"delete 12", "teams the service has none", "facts kept, after 5 sessions 75% 3 of 4 30% to 95%"} <= {
        *out.splitlines()
    }


def test_wrong_memories_keep_a_draft_from_looking_green():
    wrong = WrongMemory(fault="stale", case="tea", step=2, text="Lives in Ghent.", evidence="I moved.")
    text = markdown.render([record(survey=Survey(cases=1, memories=4, wrong=[wrong]))])
    assert text.startswith("### ⚠️ memcontract: wrong memories") and "1 of 4 memories in 1 case found wrong" in text
    assert "| 1 | 25.0% | 1 |" in text and "| Lives in Ghent. | the user later said: I moved. |" in text


def page_size(adds):
    """Of a case that lists its memories after every add."""
    memories = [Memory(id=f"m{n}", text=f"The user keeps thing number {n} in the cellar.") for n in range(adds)]
    steps, records = [], []
    for count, memory in enumerate(memories, 1):
        created = [Operation(kind="create", id=memory.id, text=memory.text)]
        for part, verb in enumerate(("add", "list"), 1):
            steps.append(StepSummary(step=count, part=part, verb=verb, user="user"))
            records.append(StepRecord(step=count, part=part, operations=created, memories=memories[:count]))
    sample = Sample(outcome="passed", history=History(steps=records))
    return len(html.render([record([CaseResult(id="long", outcome="passed", steps=steps, samples=[sample])])]))


def test_the_page_grows_in_step_with_the_adds():
    empty = page_size(0)
    assert page_size(300) - empty <= 13 * (page_size(30) - empty)
