"""One target's recordings of model calls on disk."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from memcontract.base.errors import UsageError
from memcontract.base.files import MB, RECORDING_LIMIT, WriteError, read_text, write_atomic
from memcontract.model.base import digest
from memcontract.model.results import ModelUsage
from .format import SUFFIX, Call, Recording, dump_recording, parse_recording


@dataclass(frozen=True)
class SampleRecording:
    calls: Sequence[Call]
    usage: ModelUsage
    on_start: Sequence[Call] = ()
    key_variables: Sequence[str] = ()


class RecordingStore:
    def __init__(self, root: Path, target: str) -> None:
        self._root, self._folder = root, f"cassettes/{target}"
        self._read: dict[str, Recording | None] = {}

    def file(self, case_id: str) -> str:
        return f"{self._folder}/{case_id}{SUFFIX}"

    def read(self, case_id: str) -> Recording | None:
        """As it was when first asked for. None if there is none; raises `UsageError` if it is damaged."""
        if case_id not in self._read:
            file = self.file(case_id)
            exists = (self._root / file).exists()
            text = read_text(self._root / file, file, RECORDING_LIMIT) if exists else None
            self._read[case_id] = None if text is None else parse_recording(text, file)
        return self._read[case_id]

    def usable(self, case_id: str) -> Recording | None:
        with suppress(UsageError):
            return self.read(case_id)
        return None

    def all_but(self, case_id: str | None) -> list[Recording]:
        folder = self._root / self._folder
        ids = sorted(path.relative_to(folder).as_posix().removesuffix(SUFFIX) for path in folder.rglob(f"*{SUFFIX}"))
        return [recording for each in ids if each != case_id and (recording := self.usable(each))]

    def save(self, case_id: str, samples: Sequence[SampleRecording | None]) -> None:
        """A sample that is None was not played again, and keeps the calls that it had."""
        old = self.usable(case_id)
        whole = [sample or kept(old, index) for index, sample in enumerate(samples)]
        vectors = _distinct(call for sample in whole for call in sample.calls if call.vector)
        places = {call.vector: index for index, call in enumerate(old.embeddings if old else ())}
        recording = Recording(
            key_variables=tuple(sorted({name for sample in whole for name in sample.key_variables})),
            usage=tuple(
                ModelUsage(calls=used.calls + used.replayed_calls, tokens=used.tokens + used.replayed_tokens)
                for used in (sample.usage for sample in whole)
            ),
            on_start=_distinct(call for sample in whole for call in sample.on_start),
            samples=tuple(tuple(call for call in sample.calls if not call.vector) for sample in whole),
            embeddings=tuple(sorted(vectors, key=lambda call: places.get(call.vector, len(places)))),
        )
        text = dump_recording(recording)
        if len(text.encode()) > RECORDING_LIMIT:
            raise WriteError(f"the model calls of {case_id} would be over the limit of {RECORDING_LIMIT // MB} MB")
        write_atomic(self._root / self.file(case_id), text)

    def remove(self, case_id: str) -> None:
        (self._root / self.file(case_id)).unlink(missing_ok=True)


def kept(old: Recording | None, index: int) -> SampleRecording:
    if not old or index >= min(len(old.samples), len(old.usage)):
        return SampleRecording((), ModelUsage())
    return SampleRecording([*old.samples[index], *old.embeddings], old.usage[index], old.on_start, old.key_variables)


def _distinct(calls: Iterable[Call]) -> tuple[Call, ...]:
    first: dict[str, Call] = {}
    for call in calls:
        first.setdefault(digest([call.variable, call.path, call.request]), call)
    return tuple(first.values())
