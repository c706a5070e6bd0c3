"""Run records as the gate's input."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from memcontract.base.errors import UsageError
from memcontract.base.wording import listed
from memcontract.cassettes.fingerprint import case_fingerprint
from memcontract.engine.merge import merge
from memcontract.engine.results import case_result, judged
from memcontract.engine.setups import differences, setup_of
from memcontract.model.baseline import Setup
from memcontract.model.case import Case
from memcontract.model.config import Target
from memcontract.model.results import CaseResult, RunRecord, Sample
from .decision.grave import GRAVE_IF_NEW

_MAY_BE_OUTAGE = "a run failed or got stuck, and `run` does not tell that from an outage"


@dataclass(frozen=True)
class StoredRun:
    record: RunRecord
    results: dict[str, CaseResult]
    drawn_by_gate: frozenset[str]
    """The cases that a gate drew, whose failed runs it has told from outages."""
    answers: bool

    @classmethod
    def of(cls, records: Sequence[RunRecord]) -> StoredRun:
        record = merge(records)
        if record.pack:
            raise UsageError("this is a record of the starter pack, which has no baseline", "Gate the suite's cases.")
        drawn_by_gate = frozenset(case.id for part in records if part.gate for case in part.cases)
        answers = any(part.gate and part.gate.answers for part in records)
        return cls(record, {case.id: case for case in record.cases}, drawn_by_gate, answers)

    def objection(self, now: Setup) -> str | None:
        """Why none of it can be used."""
        if changed := differences([setup_of(self.record)], now):
            return f"The record is stale. Changed since it was made: {listed(changed)}."
        if self.record.errors:
            return f"The record certifies nothing: {self.record.errors[0]}."
        return None

    def samples(self, case: Case, target: Target) -> list[Sample]:
        """The case's samples, or else one error that says why they cannot be used."""
        result = self.results.get(case.id)
        if result is None:
            return [Sample(outcome="error", reason="the record does not have this case")]
        if result.fingerprint != case_fingerprint(case):
            return [Sample(outcome="error", reason="the case was edited after the record was made")]
        if not result.samples:
            return [Sample(outcome="error", reason="the record has no sample of this case")]
        samples = [self._judged_again(case, sample, target) for sample in result.samples]
        stated = [result.outcome, *(sample.outcome for sample in result.samples)]
        follows = [case_result(case, samples, self.record.target).outcome, *(sample.outcome for sample in samples)]
        if stated != follows and not any(sample.is_grave for sample in samples):
            reason = "the record's outcomes do not follow from its histories: it was edited, or `pending` was"
            return [Sample(outcome="error", reason=reason)]
        return samples if case.id in self.drawn_by_gate else list(map(_doubting_broken_runs, samples))

    def _judged_again(self, case: Case, sample: Sample, target: Target) -> Sample:
        if sample.outcome == "error" and not sample.history.steps:
            return sample
        return judged(case, sample.history, self.record.target, target, sample.warnings)


def _doubting_broken_runs(sample: Sample) -> Sample:
    if not sample.run_broke or sample.is_grave or any(f.kind in GRAVE_IF_NEW for f in sample.findings):
        return sample
    return Sample(outcome="error", reason=_MAY_BE_OUTAGE)
