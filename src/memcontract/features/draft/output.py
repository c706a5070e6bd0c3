"""What `draft` shows on a terminal."""

from collections.abc import Iterator, Mapping, Sequence

from memcontract.base.wording import counted, listed
from memcontract.model.survey import EVIDENCE_LABELS, FAULTS, MEANINGS, Survey
from memcontract.report.text import Line, Table, clip, line
from .trial import Proposal

_MOST_SHOWN = 5


def survey_lines(survey: Survey, target: str) -> Iterator[Line]:
    rows = [
        [rate.fault, f"{rate.share:.1%}", f"{rate.memories:,}", f"{rate.cases:,}", MEANINGS[rate.fault]]
        for rate in survey.rates()
    ]
    title = f"What {target} got wrong, of {counted(survey.memories, 'memory', 'memories')}"
    header = ["fault", "rate", "memories", "cases", ""]
    yield from Table(f"{title} in {counted(survey.cases, 'case')}", header, rows, figures=[1, 2, 3]).lines()
    if survey.undecided:
        yield line(f"  {survey.undecided:,} more could be called neither right nor wrong.", "dim")
    for fault in FAULTS:
        wrong = list({(each.case, each.text): each for each in survey.with_fault(fault)}.values())
        for each in wrong[:_MOST_SHOWN]:
            yield line()
            yield (f"{fault} ", "bold red"), (f"in {each.case}: ", "bold"), (clip(each.text), None)
            if each.evidence:
                yield line(f"  {EVIDENCE_LABELS[fault]}: {clip(each.evidence)}", "dim")
        if rest := [*dict.fromkeys(each.case for each in wrong[_MOST_SHOWN:])]:
            yield line(f"More are {fault} in {listed(rest, 4)}; --html shows them all.", "dim")
    if survey.with_fault("secret"):
        yield line()
        yield line(
            "A secret that a `never` matcher finds is not excused: its case fails, and blocks the gate.", "yellow"
        )


def proposal_lines(proposal: Proposal) -> Iterator[Line]:
    for addition in proposal.additions:
        yield (f"  step {proposal.step}  ", "dim"), (addition.describe(), "green")
    yield line(f"          {clip(proposal.why, 160)}", "dim")


def left_out_lines(left_out: Mapping[str, str]) -> Iterator[Line]:
    yield line(f"{counted(len(left_out), 'case')} could not be drafted:", "yellow")
    yield from (line(f"  {case}: {clip(why, 400)}") for case, why in list(left_out.items())[: 2 * _MOST_SHOWN])
    if len(left_out) > 2 * _MOST_SHOWN:
        yield line(f"  and {len(left_out) - 2 * _MOST_SHOWN:,} more")


def note_lines(drafted_before: int, without_facts: Sequence[str], without_search: int) -> Iterator[Line]:
    if drafted_before:
        yield line(
            f"Left alone, as drafted before: {counted(drafted_before, 'case')}. --again drafts them anew.", "dim"
        )
    if without_facts:
        yield line(f"No memory was fit to be required in {listed(without_facts, 4)}.", "yellow")
    if without_search:
        yield line(f"--record would add searches to {counted(without_search, 'case')}, and record them.", "dim")
