"""Under which files and `identity` each cassette is known to hold: those that it names, or those confirmed since."""

from .confirmations import Confirmations, Deployment
from .fingerprint import Fingerprint, changes, only_files
from .format import Cassette
from .used_files import UsedFiles


class Deployments:
    def __init__(self, confirmations: Confirmations, watch_parts: Fingerprint, used: UsedFiles) -> None:
        self._confirmations, self._watch_parts, self._used = confirmations, watch_parts, used

    def latest(self, case_id: str, cassette: Cassette) -> list[Deployment]:
        """What the case was last recorded under. After a merge, there may be one for each branch."""
        return self._confirmations.of(case_id, cassette.checksum) or [_named_by(cassette)]

    def nearest(self, case_id: str, cassette: Cassette) -> Deployment:
        """The one that differs least from today's files."""
        own, confirmed = _named_by(cassette), self._confirmations.of(case_id, cassette.checksum)
        if not confirmed:
            return own
        # A later recording may have used a file that the cassette does not name, and that must go on counting.
        names_all = all(part in own.files for each in confirmed for part in self._used.now(each.files))
        return min([*confirmed, own] if names_all else confirmed, key=lambda each: len(self.changed_since(each)))

    def changed_since(self, deployment: Deployment) -> list[str]:
        """In words, how today's files differ."""
        now = self._watch_parts | self._used.now(deployment.files)
        return [] if now == deployment.files else changes(deployment.files, now)

    def confirm(self, case_id: str, cassette: Cassette, deployment: Deployment) -> None:
        self._confirmations.note(case_id, cassette.checksum, None if deployment == _named_by(cassette) else deployment)

    def confirm_today(self, case_id: str, cassette: Cassette, identity: str | None) -> None:
        before, files = self.nearest(case_id, cassette), self._watch_parts | self._used.noted()
        if not self.changed_since(before):
            files = before.files | files  # code that is loaded on demand may not have been loaded this time
        self.confirm(case_id, cassette, Deployment(identity=identity, files=files))


def _named_by(cassette: Cassette) -> Deployment:
    return Deployment(identity=cassette.identity, files=only_files(cassette.parts))
