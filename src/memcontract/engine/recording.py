"""A run's dealings with its cassettes: each is read once, and replaced only by a recording that is worth keeping."""

from __future__ import annotations

from collections.abc import Sequence

from memcontract.base.errors import NoVerdict
from memcontract.cassettes.format import Cassette
from memcontract.cassettes.store import CassetteStore, same_behaviour
from memcontract.model.case import Case
from memcontract.model.history import History
from memcontract.model.results import Sample


class Recordings:
    def __init__(self, cassettes: CassetteStore) -> None:
        self.cassettes = cassettes
        self._read: dict[str, Cassette | NoVerdict] = {}

    def of(self, case: Case) -> Cassette | NoVerdict:
        """The case's cassette, or why it cannot be used."""
        if case.id not in self._read:
            try:
                self._read[case.id] = self.cassettes.fresh(case)
            except NoVerdict as error:
                self._read[case.id] = error
        return self._read[case.id]

    def count(self, case: Case) -> int:
        cassette = self.of(case)
        return 0 if isinstance(cassette, NoVerdict) else len(cassette.samples)

    @property
    def identity(self) -> str | None:
        """What was deployed when the cassettes that were read were recorded, if they all agree."""
        recorded = {cassette.identity for cassette in self._read.values() if isinstance(cassette, Cassette)}
        return recorded.pop() if len(recorded) == 1 else None

    def save(
        self, case: Case, samples: Sequence[Sample], identity: str | None, http: str | None, *, vetted: bool
    ) -> str | None:
        """Returns a note if it was not saved: an outage must not wipe out good evidence.

        `vetted`: errors were drawn again, and failed runs told from an outage by a control add.
        """
        old = self.cassettes.stored(case.id)
        if any(sample.history.error or sample.outcome == "error" for sample in (samples[-1:] if vetted else samples)):
            return "the recording ended in an error, so " + (
                "the old cassette was kept" if old else "nothing was saved"
            )
        newly_broken = not vetted and any(map(_has_unexcused_broken_run, samples))
        if old and newly_broken and not any(map(_has_broken_run, old.samples)):
            return "the run failed or got stuck, so the old cassette was kept; delete that to record this"
        if old and http and same_behaviour(old.samples[0], samples[0].history):
            from memcontract.cassettes.recorder import same_requests

            old_http = self.cassettes.stored_http(case.id)
            http = old_http if old_http and same_requests(old_http, http) else http
        self.cassettes.save(case, [sample.history for sample in samples], identity, http, old)
        return None


def _has_broken_run(history: History) -> bool:
    return any(record.status in ("failed", "running") for record in history.steps)


def _has_unexcused_broken_run(sample: Sample) -> bool:
    return any(finding.kind in ("run-failed", "run-stuck") and not finding.excused for finding in sample.findings)
