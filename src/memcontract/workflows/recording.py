"""Decides whether a new recording replaces the old one."""

from __future__ import annotations

from collections.abc import Sequence

from memcontract.cassettes.shelf import Shelf, same_behaviour
from memcontract.model.case import Case
from memcontract.model.history import History
from memcontract.model.results import Sample


def save_recording(
    shelf: Shelf, case: Case, samples: Sequence[Sample], identity: str | None, http: str | None, vetted: bool
) -> str | None:
    """Returns a note if it was not saved.

    An outage must not wipe out good evidence. `vetted`: failed runs were told from an outage by a control add.
    """
    old = shelf.stored(case.id)
    if samples[-1].history.error or samples[-1].outcome == "error":
        return "the recording ended in an error, so " + ("the old cassette was kept" if old else "nothing was saved")
    newly_broken = not vetted and all(_unexcused_broken_run(sample) for sample in samples)
    if old and newly_broken and not any(map(_has_broken_run, old.samples)):
        return "the run failed or got stuck, so the old cassette was kept; delete that to record this"
    if old and http and same_behaviour(old.samples[0], samples[0].history):
        from memcontract.cassettes.recorder import same_requests

        old_http = shelf.stored_http(case.id)
        http = old_http if old_http and same_requests(old_http, http) else http
    shelf.save(case, [sample.history for sample in samples], identity, http, old)
    return None


def _has_broken_run(history: History) -> bool:
    return any(record.status in ("failed", "running") for record in history.steps)


def _unexcused_broken_run(sample: Sample) -> bool:
    return any(finding.kind in ("run-failed", "run-stuck") and not finding.excused for finding in sample.findings)
