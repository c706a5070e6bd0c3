"""One target's cassettes on disk."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from memcontract.base.commands import command_line
from memcontract.base.errors import NoVerdict, UnknownFormat, UsageError
from memcontract.base.files import MB, RECORDING_LIMIT, WriteError, read_text, text_digest, write_atomic
from memcontract.model.baseline import Setup
from memcontract.model.case import Case
from memcontract.model.config import Config, Target
from memcontract.model.history import History
from .fingerprint import (
    WATCH_DIGEST_LENGTH,
    Fingerprint,
    case_parts,
    changes,
    later_parts,
    requests_fingerprint,
    target_parts,
    watched,
)
from .format import Cassette, dump_cassette, parse_cassette

if TYPE_CHECKING:
    from .models.store import RecordingStore

_FILE = "the file "
_MOST_CHANGES = 4


class UnusableCassette(NoVerdict):
    """A cassette is missing, stale or damaged, and recording the case again would mend that."""


class CassetteStore:
    def __init__(
        self,
        root: Path,
        name: str,
        target: Target,
        config: Config,
        watch: Mapping[str, str],
        *,
        pack: bool = False,
        code: Callable[[], Mapping[str, str]] = dict,
    ) -> None:
        """`code` gives the digests of the files that the target's settings lead to."""
        self._code, self._files = cache(code), dict[str, str]()
        self._on_disk = cache(self._digest_on_disk)
        self.root, self.name, self.target, self.watch = root, name, target, watch
        self._config, self._pack = config, pack
        self._target_parts = target_parts(target, watch)
        self._known_parts: dict[str, tuple[Case, Fingerprint]] = {}
        self._read: dict[str, Cassette | NoVerdict] = {}
        self._replaceable: set[str] = set()

    @cached_property
    def recordings(self) -> "RecordingStore":
        from .models.store import RecordingStore  # replaying histories reads no model calls

        return RecordingStore(self.root, self.name)

    def note_files(self, used: Iterable[str]) -> None:
        """New cassettes depend on the target's code as it is now, and on these files that it used as it ran."""
        for name in {*self._code(), *used} - self.watch.keys() - self._files.keys():
            if value := self._on_disk(name):
                self._files[name] = value

    def _digest_on_disk(self, name: str) -> str | None:
        with suppress(OSError, ValueError):
            return text_digest(self.root / name)[:WATCH_DIGEST_LENGTH] if (self.root / name).is_file() else None
        return None

    def _depends_on(self, case: Case) -> Fingerprint:
        return later_parts(case, self.target) | {
            _FILE + name: value for name, value in sorted(self._files.copy().items())
        }

    def _later_changes(self, case: Case, recorded: Mapping[str, str]) -> list[str]:
        now = later_parts(case, self.target)
        files = {key: self._on_disk(key.removeprefix(_FILE)) for key in recorded if key.startswith(_FILE)}
        now = {key: value for key, value in (now | files).items() if value and key in recorded}
        return changes(recorded, now)

    def unnoted(self, case: Case) -> list[str]:
        """What shapes the case's behaviour, and yet cannot make its cassette stale, because that is an older one."""
        cassette = self.fresh(case)
        parts = [*later_parts(case, self.target), *(_FILE + name for name in self._code() if name not in self.watch)]
        return [] if isinstance(cassette, NoVerdict) else [part for part in parts if part not in cassette.depends_on]

    def file(self, case_id: str, suffix: str = ".yaml") -> str:
        return f"cassettes/{self.name}/{case_id}{suffix}"

    def fingerprint(self, case: Case) -> Fingerprint:
        return self._target_parts | self._case_parts(case)

    def requests(self, case: Case) -> str:
        return requests_fingerprint(self._case_parts(case))

    def _case_parts(self, case: Case) -> Fingerprint:
        known = self._known_parts.get(case.id)
        if known is None or known[0] is not case:  # a variant of a case, as `shrink` makes, has the same id
            known = self._known_parts[case.id] = case, case_parts(case, self.target, self._config)
        return known[1]

    def text(self, case_id: str, suffix: str = ".yaml") -> str:
        file = self.file(case_id, suffix)
        try:
            return read_text(self.root / file, file, RECORDING_LIMIT)
        except UsageError:
            if (self.root / file).exists():
                raise
            raise self.unusable(case_id, f"there is no cassette {file}") from None

    def stored(self, case_id: str) -> Cassette | None:
        """What is on disk now, stale or not."""
        with suppress(NoVerdict, UsageError):
            return parse_cassette(self.text(case_id), self.file(case_id))
        return None

    def refuse_newer(self, case_id: str) -> None:
        """Recording may replace a damaged file, but not one that a later release wrote."""
        if case_id in self._replaceable:
            return
        for read in (
            lambda: parse_cassette(self.text(case_id), self.file(case_id)),
            lambda: self.recordings.read(case_id),
        ):
            try:
                read()
            except UnknownFormat:
                raise
            except (NoVerdict, UsageError):
                continue
        self._replaceable.add(case_id)

    def fresh(self, case: Case) -> Cassette | NoVerdict:
        """The case's cassette as it was when first asked for, or why it cannot be used."""
        if case.id not in self._read:
            self._read[case.id] = self._read_fresh(case)
        return self._read[case.id]

    def _read_fresh(self, case: Case) -> Cassette | NoVerdict:
        try:
            cassette = parse_cassette(self.text(case.id), self.file(case.id))
        except UsageError as error:
            return self.unreadable(case.id, error)
        except NoVerdict as error:
            return error.with_traceback(None)
        found = changes(cassette.fingerprint, self.fingerprint(case))
        if found := found or self._later_changes(case, cassette.depends_on):
            more = f", and {len(found) - _MOST_CHANGES} more" if len(found) > _MOST_CHANGES else ""
            return self.unusable(case.id, f"the cassette is stale: {', '.join(found[:_MOST_CHANGES])}{more}")
        return cassette

    def histories(self, case: Case) -> Sequence[History]:
        """The recorded samples of the case; none unless its cassette is fresh."""
        return () if isinstance(cassette := self.fresh(case), NoVerdict) else cassette.samples

    def revise(self, case: Case, cassette: Cassette, *, save: bool) -> None:
        """Go by this from now on: the case's fresh cassette, with other verdicts of a judge."""
        self._read[case.id] = cassette
        if save:
            write_atomic(self.root / self.file(case.id), _text_within_limit(case, cassette))

    @property
    def identity(self) -> str | None:
        """What was deployed when the cassettes that were read were recorded, if they all agree."""
        recorded = {cassette.identity for cassette in self._read.values() if isinstance(cassette, Cassette)}
        return recorded.pop() if len(recorded) == 1 else None

    def setups(self, cases: Iterable[Case]) -> Iterator[Setup]:
        """The `watch` files and the deployment under which the cases were recorded."""
        for cassette in filter(None, (self.stored(case.id) for case in cases)):
            yield Setup(watch=watched(cassette.fingerprint), identity=cassette.identity)

    def unreadable(self, case_id: str, error: UsageError) -> NoVerdict:
        problem = error.problems[0]
        cause = f"{problem.location}: {problem.cause}"
        return NoVerdict(cause, problem.remedy) if isinstance(error, UnknownFormat) else self.unusable(case_id, cause)

    def unusable(self, case_id: str, cause: str) -> UnusableCassette:
        record = "--record-stale" if self.target.models else "--record"  # which pays only for what has changed
        command = command_line("run", "--target", self.name, record, *["--pack"] * self._pack, cases=[case_id])
        return UnusableCassette(cause, f"Record it with: {command}")

    def why_no_recording(self, case_id: str) -> NoVerdict:
        """For a case whose model calls cannot be replayed."""
        try:
            self.recordings.read(case_id)
        except UsageError as error:
            return self.unreadable(case_id, error)
        return self.unusable(case_id, f"there is no recording {self.recordings.file(case_id)}")

    def stored_http(self, case_id: str) -> str | None:
        with suppress(NoVerdict, UsageError):
            return self.text(case_id, ".http.yaml")
        return None

    def save(
        self, case: Case, histories: Sequence[History], identity: str | None, http: str | None, old: Cassette | None
    ) -> None:
        """`http` is the text of `<id>.http.yaml`; None removes it. A sample that behaves as in `old` is kept."""
        old_samples = old.samples if old else ()
        samples = [
            old_samples[index] if index < len(old_samples) and same_behaviour(old_samples[index], history) else history
            for index, history in enumerate(histories)
        ]
        cassette = Cassette(
            adapter=self.target.adapter,
            identity=identity,
            fingerprint=self.fingerprint(case),
            depends_on=self._depends_on(case),
            samples=tuple(samples),
        )
        text = _text_within_limit(case, cassette)
        http_path = self.root / self.file(case.id, ".http.yaml")
        if http is not None:
            write_atomic(http_path, http)
        write_atomic(self.root / self.file(case.id), text)
        if http is None:
            http_path.unlink(missing_ok=True)


def _text_within_limit(case: Case, cassette: Cassette) -> str:
    text = dump_cassette(cassette)
    if len(text.encode()) > RECORDING_LIMIT:
        raise WriteError(f"the cassette of {case.id} would be over the limit of {RECORDING_LIMIT // MB} MB")
    return text


def same_behaviour(old: History, new: History) -> bool:
    timings = {"steps": {"__all__": {"elapsed"}}}
    return old.model_dump(mode="json", exclude=timings) == new.model_dump(mode="json", exclude=timings)
