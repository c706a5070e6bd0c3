"""Redacts the conversations of a log one by one, each with what the others have given away."""

from collections.abc import Sequence
from types import SimpleNamespace

from memcontract.redaction.redactor import Redactor
from ..incident import Incident
from ..safety import redacted, redactors
from .corpus import Unit


class CorpusRedactor:
    def __init__(self, options: SimpleNamespace) -> None:
        self._new_redactor = redactors(options)

    def survey(self, unit: Unit) -> None:
        pass

    def redacted(self, incident: Incident, ids: Sequence[str]) -> tuple[Incident, Redactor | None]:
        redactor = self._new_redactor()
        return (redacted(incident, redactor) if redactor else incident), redactor
