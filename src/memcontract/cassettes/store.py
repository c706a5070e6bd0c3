"""One target's cassettes on disk."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from memcontract.base.commands import command_line
from memcontract.base.errors import NoVerdict, UnknownFormat, UsageError
from memcontract.base.files import MB, RECORDING_LIMIT, WriteError, read_text, write_atomic
from memcontract.model.baseline import Setup
from memcontract.model.case import Case
from memcontract.model.config import Config, Target
from memcontract.model.history import History
from .confirmations import Confirmations
from .deployments import Deployments
from .fingerprint import (
    Fingerprint,
    case_parts,
    changes,
    later_parts,
    only_files,
    requests_fingerprint,
    target_parts,
    watched,
    without_files,
)
from .format import Cassette, dump_cassette, parse_cassette
from .used_files import UsedFiles

if TYPE_CHECKING:
    from .models.store import RecordingStore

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
        self._used = UsedFiles(root, watch, code)
        self.confirmations = Confirmations(root, name)
        self.root, self.name, self.target, self.watch = root, name, target, watch
        self._config, self._pack = config, pack
        self._target_parts = target_parts(target, watch)
        self.deployments = Deployments(self.confirmations, only_files(self._target_parts), self._used)
        self._identities: dict[str, str | None] = {}
        self._known_parts: dict[str, tuple[Case, Fingerprint]] = {}
        self._read: dict[str, Cassette | NoVerdict] = {}
        self._replaceable: set[str] = set()

    @cached_property
    def recordings(self) -> "RecordingStore":
        from .models.store import RecordingStore  # replaying histories reads no model calls

        return RecordingStore(self.root, self.name)

    def note_files(self, used: Iterable[str]) -> None:
        """New cassettes depend on the target's code as it is now, and on these files that it used as it ran."""
        self._used.note(used)

    def file_texts(self) -> list[str]:
        return self._used.texts()

    def unnoted(self, case: Case) -> list[str]:
        """What shapes the case's behaviour, and yet cannot make its cassette stale, because that is an older one."""
        if isinstance(cassette := self.fresh(case), NoVerdict):
            return []
        noted = cassette.depends_on | self.deployments.nearest(case.id, cassette).files
        return [
            part for part in (*later_parts(case, self.target), *self._used.named_by_settings()) if part not in noted
        ]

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
            return read_text(f"{self.root}/{file}", file, RECORDING_LIMIT)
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
            lambda: self.confirmations.of(case_id, ""),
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
            deployment = self.deployments.nearest(case.id, cassette)
        except UsageError as error:
            return self.unreadable(case.id, error)
        except NoVerdict as error:
            return error.with_traceback(None)
        now = self.fingerprint(case)
        now |= {part: value for part, value in later_parts(case, self.target).items() if part in cassette.depends_on}
        found = [] if cassette.parts == now else changes(without_files(cassette.parts), without_files(now))
        found += self.deployments.changed_since(deployment)
        if cassette.altered and not found:
            found = ["it was edited, or merged from two recordings"]
        if found:
            more = f", and {len(found) - _MOST_CHANGES} more" if len(found) > _MOST_CHANGES else ""
            return self.unusable(case.id, f"the cassette is stale: {', '.join(found[:_MOST_CHANGES])}{more}")
        self._identities[case.id] = deployment.identity
        return cassette

    def histories(self, case: Case) -> Sequence[History]:
        """The recorded samples of the case; none unless its cassette is fresh."""
        return () if isinstance(cassette := self.fresh(case), NoVerdict) else cassette.samples

    def revise(self, case: Case, cassette: Cassette, *, save: bool) -> None:
        """Go by this from now on: the case's fresh cassette, with other verdicts of a judge."""
        self._read[case.id] = cassette
        if save:
            deployment = self.deployments.nearest(case.id, cassette)
            written = self._read[case.id] = self._write(case, cassette)
            self.deployments.confirm(case.id, written, deployment)

    @property
    def identity(self) -> str | None:
        """What was deployed when the cassettes that were read were recorded, if they all agree."""
        recorded = set(self._identities.values())
        return recorded.pop() if len(recorded) == 1 else None

    def setups(self, cases: Iterable[Case]) -> Iterator[Setup]:
        """The `watch` files and the deployment under which the cases were recorded."""
        for case in cases:
            if cassette := self.stored(case.id):
                for deployment in self.deployments.latest(case.id, cassette):
                    yield Setup(watch=watched(deployment.files), identity=deployment.identity)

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

    def remove_http(self, case_id: str) -> None:
        (self.root / self.file(case_id, ".http.yaml")).unlink(missing_ok=True)

    def asked_the_same(self, case: Case, old: Cassette) -> bool:
        """Whether it is a recording of these very steps and settings, under whichever files."""
        now = self.fingerprint(case) | later_parts(case, self.target)
        return not old.altered and without_files(old.parts) == without_files(now)

    def save(
        self, case: Case, histories: Sequence[History], identity: str | None, http: str | None, clock: int | None
    ) -> None:
        """`http` is the text of `<id>.http.yaml`; None removes it."""
        cassette = Cassette(
            adapter=self.target.adapter,
            identity=identity,
            clock=clock,
            fingerprint=self.fingerprint(case),
            depends_on=later_parts(case, self.target) | self._used.noted(),
            samples=tuple(histories),
        )
        written = self._write(case, cassette, http)
        if http is None:
            self.remove_http(case.id)
        self.confirmations.note(case.id, written.checksum, None)

    def _write(self, case: Case, cassette: Cassette, http: str | None = None) -> Cassette:
        """The cassette, with its new checksum."""
        text, checksum = dump_cassette(cassette)
        if len(text.encode()) > RECORDING_LIMIT:
            raise WriteError(f"the cassette of {case.id} would be over the limit of {RECORDING_LIMIT // MB} MB")
        if http is not None:
            write_atomic(self.root / self.file(case.id, ".http.yaml"), http)
        write_atomic(self.root / self.file(case.id), text)
        return cassette.model_copy(update={"checksum": checksum})
