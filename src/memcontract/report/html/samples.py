"""The page's data for one sample: its findings, and what each step did."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from memcontract.model.history import Judgement, Memory, Operation, StepRecord, Support
from memcontract.model.results import Finding, Mark, Sample, SearchScore
from ..failure import MOST_TRACEBACK_LINES, ending, message_and_traceback, whose, worth_showing
from ..tables import metric_order
from ..text import clip, step_number, visible
from ..word_diff import word_diff

Data = dict[str, Any]

LONGEST_TEXT = 2000
MOST_ROWS = 50


def shown(text: str | None) -> str:
    return visible(clip(text or "", LONGEST_TEXT), keep="\n\t")


def data(**fields: Any) -> Data:
    """Empty fields are left out, which halves the size of a large report."""
    return {name: shown(value) if isinstance(value, str) else value for name, value in fields.items() if value}


def metrics_data(metrics: Mapping[str, float]) -> list[list[str]]:
    return [[shown(name), f"{metrics[name]:.2f}"] for name in sorted(metrics, key=metric_order)]


def sample_data(sample: Sample, reads: set[tuple[int, int]]) -> Data:
    findings: dict[tuple[int, int], list[Finding]] = defaultdict(list)
    marks: dict[tuple[int, int], list[Mark]] = defaultdict(list)
    for finding in sample.findings:
        findings[finding.step, finding.part].append(finding)
    for mark in sample.marks:
        marks[mark.step, mark.part].append(mark)
    scores = {(score.step, score.part): score for score in sample.searches}
    support: dict[tuple[int, int], list[Support]] = defaultdict(list)
    for each in sample.history.support:
        support[each.step, each.part].append(each)
    rows, steps = _Rows(), {}
    for record in sample.history.steps:
        step = _Step(findings[record.key], marks[record.key], scores.get(record.key), support[record.key])
        steps[step_number(*record.key)] = step.data(record, record.key in reads, rows)
    return data(
        outcome=sample.outcome,
        reason=sample.reason,
        findings=[_finding(finding) for finding in sample.findings[:200]],
        moreFindings=max(len(sample.findings) - 200, 0),
        votes=[_votes(judgement) for judgement in sample.history.judgements if judgement.split],
        steps=steps,
        rows=rows.all,
    )


def _finding(finding: Finding) -> Data:
    place = finding.location
    message, traceback = message_and_traceback(finding)
    return data(
        kind=finding.kind,
        step=step_number(finding.step, finding.part),
        message=message,
        traceback=[*map(shown, traceback.splitlines()[:MOST_TRACEBACK_LINES])],
        place=place and str(place),
        source=place and place.text and place.text.strip(),
        nearest=finding.nearest,
        excused=finding.excused,
    )


def _votes(judgement: Judgement) -> Data:
    return data(claim=judgement.claim, text=judgement.text, votes=f"{sum(judgement.votes)} of {len(judgement.votes)}")


def _support(support: Support) -> Data:
    return data(verdict=support.verdict, claim=support.claim, words=support.words)


def _pieces(pieces: Iterable[tuple[str, str]]) -> list[list[str]]:
    return [[visible(text, keep="\n\t"), kind] for text, kind in pieces if text]


class _Rows:
    """A sample's rows, each kept once, since a long case lists the same memories again and again."""

    def __init__(self) -> None:
        self.all: list[Data] = []
        self._positions: dict[str, int] = {}

    def position_of(self, row: Data) -> int:
        position = self._positions.setdefault(repr(row), len(self.all))
        if position == len(self.all):
            self.all.append(row)
        return position


class _Step:
    """What the checks said about the memories of one step."""

    def __init__(
        self, findings: Sequence[Finding], marks: Sequence[Mark], score: SearchScore | None, support: Sequence[Support]
    ) -> None:
        self.score = score
        self.support = {each.text: _support(each) for each in support}
        self.nearest = {finding.nearest for finding in findings}
        self.blame: dict[str, list[Finding]] = defaultdict(list)
        self.marks: dict[str, list[Mark]] = defaultdict(list)
        for finding in findings:
            for id in finding.memories:
                self.blame[id].append(finding)
        for mark in marks:
            self.marks[mark.memory].append(mark)

    def data(self, record: StepRecord, is_read: bool, kept: _Rows) -> Data:
        operations, memories = record.operations or (), record.memories or ()
        notable = {*self.blame, *self.marks}
        if is_read:
            ranks = worth_showing([memory.id for memory in memories], notable, MOST_ROWS)
            rows = [self._memory(memories[index], index + 1) for index in ranks]
        else:
            places = worth_showing([operation.id for operation in operations], notable, MOST_ROWS)
            rows = [self._operation(operations[index]) for index in places]
        more = len(memories if is_read else operations) - len(rows)
        touched = {operation.id for operation in operations}
        others = [] if is_read else [m for m in memories if m.id in self.blame and m.id not in touched]
        rows += [self._memory(memory, None) for memory in (*others, *record.strays)[:MOST_ROWS]]
        late = [self._operation(operation) for commit in record.late for operation in commit.record.operations or ()]
        return data(
            late=[*map(kept.position_of, late[:MOST_ROWS])],
            ending=ending(record),
            rows=[*map(kept.position_of, rows)],
            more=more,
            empty=self._emptiness(record, is_read),
            capped=is_read and not record.complete,
            answer=record.answer,
            metrics=self.score and metrics_data(self.score.metrics),
            elapsed=round(record.elapsed, 2),
        )

    @staticmethod
    def _emptiness(record: StepRecord, is_read: bool) -> str:
        if is_read:
            return "Nothing came back." if record.memories == () else ""
        if record.status != "completed" or record.operations:
            return ""
        return "What was committed is not known." if record.operations is None else "Nothing was committed."

    def _faults(self, id: str) -> list[str]:
        return list(dict.fromkeys(finding.kind for finding in self.blame.get(id, ())))

    def _memory(self, memory: Memory, rank: int | None) -> Data:
        return data(
            rank=rank,
            id=memory.id,
            text=self._marked(memory.id, memory.text),
            score=f"{memory.score:.3g}" if memory.score is not None and math.isfinite(memory.score) else "",
            topic="background" if memory.background else memory.topic,
            owner=whose(memory),
            faults=self._faults(memory.id),
            matched=memory.id not in self.blame and any(not mark.spans for mark in self.marks.get(memory.id, ())),
            relevant=bool(rank and self.score and rank in self.score.ranks),
            nearest=memory.text in self.nearest,
            support=self.support.get(memory.text),
        )

    def _operation(self, operation: Operation) -> Data:
        if operation.text is None:
            text = _pieces([("No read ever showed its text.", "unknown")])
        elif operation.before is not None:
            text = _pieces(word_diff(clip(operation.before, LONGEST_TEXT), clip(operation.text, LONGEST_TEXT)))
        else:
            text = self._marked(operation.id, operation.text)
        return data(change=f"{operation.kind}d", id=operation.id, text=text, faults=self._faults(operation.id))

    def _marked(self, id: str, text: str) -> list[list[str]]:
        """The text in pieces. They are cut here because JavaScript counts characters differently."""
        text, pieces, done = clip(text, LONGEST_TEXT), [], 0
        complaints = [finding.message for finding in self.blame.get(id, ())]
        spans = [
            (start, end, "fault" if any(mark.matcher in complaint for complaint in complaints) else "match")
            for mark in self.marks.get(id, ())
            for start, end in mark.spans
            if end <= LONGEST_TEXT
        ]
        for start, end, kind in sorted(spans):
            if end > done:
                pieces += [(text[done:start], "same"), (text[max(start, done) : end], kind)]
                done = end
        return _pieces([*pieces, (text[done:], "same")])
