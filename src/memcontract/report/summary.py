"""What every format says about a run as a whole."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from memcontract.base.errors import Exit, Problem
from memcontract.base.wording import counted
from memcontract.model.results import CaseResult, Outcome, RunRecord, Sample
from memcontract.model.verdict import CaseChange
from . import verdict
from .commands import record_command
from .figures import model_calls
from .states import state_count
from .text import clip, duration
from .wrong_memories import survey_sentence

Tone = Literal["good", "bad", "unsure"]

_TONES: dict[Exit, Tone] = {Exit.OK: "good", Exit.FAILED: "bad"}
_EVIDENCE = {
    "replay": "replayed from cassettes",
    "wire": "replayed from HTTP cassettes",
    "live": "live",
    "record": "live, recorded",
    "record-stale": "stale cassettes recorded, the rest replayed",
    "rerun": "code run on recorded model replies",
}
_ORDER: tuple[Outcome, ...] = ("failed", "error", "passed", "pending", "skipped")


@dataclass(frozen=True)
class Conclusion:
    word: str
    tone: Tone
    why: str
    """Empty where the counts say it all."""
    counts: str
    context: str


@dataclass(frozen=True)
class Remark:
    """Something to say once, about any number of cases. With none, it is about the run."""

    kind: Literal["failure", "error", "skipped", "pending", "warning", "note"]
    text: str
    cases: tuple[str, ...] = ()


def conclusion(record: RunRecord) -> Conclusion:
    code, counts, gate = record.exit_code, record.counts, record.gate
    tone = _TONES.get(code, "unsure")
    word = {"good": "passed", "bad": "failed", "unsure": "no verdict"}[tone]
    tally = ", ".join(state_count(counts[o], o) for o in _ORDER if counts[o]) or "no cases"
    why = "; ".join(_why_no_verdict(record)) if code == Exit.NO_VERDICT else ""
    if gate:
        tally = verdict.label_counts(gate) or tally
        if code == gate.exit_code:
            word, why = gate.verdict, gate.reasons[0].message.rstrip(".") if gate.reasons else ""
            tone = "unsure" if word == "inconclusive" else tone
    elif record.failures:
        why = f"the suite missed {counted(len(record.failures), 'threshold')}"
    elif record.survey and record.survey.memories:
        why = "; ".join(filter(None, (survey_sentence(record.survey), why)))
        if record.survey.wrong and tone == "good":  # cases that expect little pass beside wrong memories
            word, tone = "wrong memories", "unsure"
    elif record.exploration:
        nothing = "nothing new found" if record.cases else "nothing found"
        word = {"good": nothing, "bad": "failures found"}.get(tone, word)
        found = counted(counts["failed"], "finding") if counts["failed"] else "no finding"
        known = f", and {state_count(counts['pending'], 'pending')}" if counts["pending"] else ""
        tally = f"{found} in {counted(record.exploration.histories, 'history', 'histories')}{known}"
    return Conclusion(word, tone, why, tally, _context(record))


def _context(record: RunRecord) -> str:
    parts = [f"target {record.target}", _EVIDENCE[record.mode]]
    if record.gate:
        parts[0] += f" against {record.gate.against or 'its baseline'}"
    if record.exploration:
        parts.append(f"explored with seed {record.exploration.seed}")
    if record.selection.tags:
        parts.append(f"tag {' or '.join(record.selection.tags)}")
    if record.selection.shard:
        parts.append("shard {}/{}".format(*record.selection.shard))
    if record.model_usage:
        parts.append(model_calls(record.model_usage))
    return ", ".join([*parts, duration(record.elapsed)] if record.elapsed else parts)


def _why_no_verdict(record: RunRecord) -> Iterator[str]:
    yield from (error.partition("\n")[0].rstrip(".") for error in record.errors)
    if record.gate or record.exploration:
        return
    counts, skips = record.counts, record.undeclared_skips
    if counts["error"]:
        yield f"{counted(counts['error'], 'case')} could not be judged"
    if skips and not record.allow_skips:
        yield f"the target lacks what {counted(len(skips), 'case needs', 'cases need')} (--allow-skips accepts that)"
    if not counts["passed"] and not counts["error"]:
        yield "no case passed"


def telling_sample(case: CaseResult, prefer_failed: bool = False) -> Sample:
    """The sample behind the case's outcome or, for a gate, one that failed; a leak before all others."""
    if prefer_failed and (failed := [sample for sample in case.samples if sample.outcome == "failed"]):
        return max(failed, key=lambda sample: sample.leaked)
    if case.samples and case.samples[0].findings == case.findings:
        return case.samples[0]
    history = {"history": case.samples[0].history} if case.samples else {}
    return Sample(outcome=case.outcome, reason=case.reason, findings=case.findings, **history)


def failing_cases(record: RunRecord) -> list[CaseResult]:
    """The cases that turn the check red. Under a gate, one failed sample is not enough for that."""
    if not record.gate:
        return [case for case in record.cases if case.outcome == "failed"]
    broken = {*record.gate.broken, *(change.id for change in record.gate.cases if change.label == "broken")}
    return [case for case in record.cases if case.id in broken]


def case_changes(record: RunRecord) -> dict[str, CaseChange]:
    return {change.id: change for change in record.gate.cases} if record.gate else {}


def sample_tally(case: CaseResult) -> str:
    if len(case.samples) < 2:
        return ""
    outcomes = [sample.outcome for sample in case.samples]
    others = [state_count(outcomes.count(state), state) for state in ("pending", "error") if state in outcomes]
    return ", ".join([f"{outcomes.count('passed')} of {len(outcomes)} samples passed", *others])


def remarks(record: RunRecord) -> list[Remark]:
    """All that is not a failed case, gravest first."""
    cases = record.cases
    skips = ((c.id, c.reason or "no reason is recorded") for c in cases if c.outcome == "skipped")
    excuses = ((c.id, f.excused) for c in cases if c.outcome == "pending" for f in c.findings if f.excused)
    gate = record.gate
    return [
        *(Remark("failure", text) for text in record.failures if not gate),
        *(Remark("error", text) for text in record.errors),
        *(Remark("error", *group) for group in _grouped(_errors(record))),
        *(Remark("skipped", *group) for group in _grouped(skips)),
        *(Remark("pending", *group) for group in _grouped(excuses)),
        *(Remark("warning", text) for text in dict.fromkeys((*record.warnings, *(gate.warnings if gate else ())))),
        *(Remark("warning", *group) for group in _grouped((c.id, t) for c in cases for t in _warnings(c, record))),
        *(Remark("warning", text) for text in (record.exploration.doubts if record.exploration else ())),
        *(Remark("note", text) for text in (verdict.notes(gate) if gate else ())),
    ]


def _warnings(case: CaseResult, record: RunRecord) -> Iterator[str]:
    yield from case.warnings
    if not record.gate and case.outcome == "passed" and any(s.outcome in ("failed", "error") for s in case.samples):
        yield f"the first sample passed, but only {sample_tally(case)}"
    for judgement in case.samples[0].history.judgements if case.samples else ():
        if judgement.split:
            votes = f"{sum(judgement.votes)} of {len(judgement.votes)} votes"
            yield f'the judge was split: {votes} found "{clip(judgement.claim, 100)}" in "{clip(judgement.text, 100)}"'


def _grouped(said: Iterable[tuple[str, str]]) -> list[tuple[str, tuple[str, ...]]]:
    """Join texts that are the same, or that differ only by naming their own case."""
    by_text: dict[str, dict[str, None]] = defaultdict(dict)
    for case, text in said:
        by_text[text][case] = None
    by_shape: dict[str, list[str]] = defaultdict(list)
    for text, ids in by_text.items():
        by_shape[_without(next(iter(ids)), text) if len(ids) == 1 else text].append(text)
    return [
        (shape if len(texts) > 1 else texts[0], tuple(case for text in texts for case in by_text[text]))
        for shape, texts in by_shape.items()
    ]


def _errors(record: RunRecord) -> Iterator[tuple[str, str]]:
    """Cases and their errors. Those that lack a usable cassette get one command that records them all."""
    if record.gate:  # it draws again after an error, and speaks of the rest in its reasons
        lasting = {change.id for change in record.gate.cases if change.label == "error"}
        found = [(c.id, sample) for c in record.cases if c.id in lasting for sample in c.samples if sample.reason]
    else:
        found = [(case.id, telling_sample(case)) for case in record.cases if case.outcome == "error"]
    remedy = f"Record it with: {record_command([case for case, sample in found if sample.cassette_problem], record)}"
    if record.adapter == "python" and record.mode == "replay":
        remedy += "\nOr add --rerun, to run the code as it is now on recorded model replies."
    for case, sample in found:
        cause = sample.cassette_problem
        yield case, Problem(cause, remedy).in_one_line() if cause else sample.reason or "no reason is recorded"


def _without(case: str, text: str) -> str:
    return re.sub(rf"(?<![\w-]){re.escape(case)}(?![\w-])", "<case>", text) if case and case in text else text


def states(record: RunRecord) -> dict[str, str]:
    """Each case's outcome or, under a gate, its label."""
    found: dict[str, str] = {case.id: case.outcome for case in record.cases}
    return found | {id: change.label for id, change in case_changes(record).items()}
