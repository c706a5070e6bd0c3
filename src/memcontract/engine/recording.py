"""Which recordings are worth keeping: an outage must not wipe out good evidence."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from memcontract.base.errors import MemcontractError
from memcontract.cassettes.store import CassetteStore
from memcontract.model.case import Case
from memcontract.model.history import History
from memcontract.model.results import Sample

if TYPE_CHECKING:
    from memcontract.cassettes.models.store import SampleRecording
    from .saving import PlayHttp


class RecordingPolicy:
    def __init__(self, cassettes: CassetteStore, outages_ruled_out: bool) -> None:
        """With `outages_ruled_out`, errors were drawn again, and failed runs told from an outage by a control add."""
        self._cassettes, self._outages_ruled_out = cassettes, outages_ruled_out
        self.notes: dict[str, list[str]] = {}
        """For each case that was offered, why it was not saved, if so."""
        self.errors: list[str] = []

    def offer(
        self,
        case: Case,
        samples: Sequence[Sample],
        identity: str | None,
        http: str | None,
        model_calls: Sequence[SampleRecording | None],
        play_http: PlayHttp | None = None,
    ) -> None:
        """Save the samples as the case's cassette, unless they are worth less than the one that it has."""
        old = self._cassettes.stored(case.id)
        final = samples[-1:] if self._outages_ruled_out else samples
        newly_broken = not self._outages_ruled_out and any(sample.run_broke for sample in samples)
        self.notes[case.id] = notes = []
        if any(map(_is_spoilt, final)):
            kept = "the old cassette was kept" if old else "nothing was saved"
            notes.append(f"the recording ended in an error, so {kept}")
        elif old and newly_broken and not any(map(_has_broken_run, old.samples)):
            notes.append("the run failed or got stuck, so the old cassette was kept; delete that to record this")
        else:
            from .saving import save_recording  # replaying has no use for it

            histories = [sample.history for sample in samples]
            try:
                save_recording(self._cassettes, case, old, histories, identity, http, model_calls, play_http)
            except MemcontractError as error:
                self.errors.append(str(error))


def _is_spoilt(sample: Sample) -> bool:
    """Where the judge is unsure, the recording is good: a reworded claim can be judged from it."""
    return bool(sample.history.error) or (sample.outcome == "error" and not sample.history.has_unsure_verdict)


def _has_broken_run(history: History) -> bool:
    return any(record.status in ("failed", "running") for record in history.steps)
