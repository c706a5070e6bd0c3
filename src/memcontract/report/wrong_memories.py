"""What `draft` found wrong in the recorded memories."""

from collections.abc import Iterator

from memcontract.base.wording import counted
from memcontract.model.survey import EVIDENCE_LABELS, MEANINGS, Survey
from .text import Table, clip


def survey_sentence(survey: Survey) -> str:
    memories = counted(survey.memories, "memory", "memories")
    return f"{len(survey.wrong):,} of {memories} in {counted(survey.cases, 'case')} found wrong"


def rates_table(survey: Survey) -> Table:
    rates = survey.rates()
    rows = [[f"{r.fault}: {MEANINGS[r.fault]}", f"{r.memories:,}", f"{r.share:.1%}", f"{r.cases:,}"] for r in rates]
    undecided = f"{counted(survey.undecided, 'memory', 'memories')} could be called neither right nor wrong."
    return Table(
        "Faults in the recorded memories",
        ["fault", "memories", "share", "cases"],
        rows,
        (1, 2, 3),
        note=undecided if survey.undecided else "",
        shares=[rate.share for rate in rates],
    )


def survey_tables(survey: Survey) -> Iterator[Table]:
    yield rates_table(survey)
    rows = [
        [m.fault, m.case, clip(m.text, 80), m.evidence and f"{EVIDENCE_LABELS[m.fault]}: {clip(m.evidence, 80)}"]
        for m in survey.wrong
    ]
    if rows:
        yield Table("Wrong memories", ["fault", "case", "memory", "evidence"], rows, folded=True)
