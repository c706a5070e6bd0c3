"""Redacts an incident as a whole, and makes sure that its expectations still mean what they did."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from types import SimpleNamespace

from memcontract.base.errors import UsageError
from memcontract.base.files import read_text
from memcontract.checks.text import contains
from memcontract.redaction.exchanges import Said, questions
from memcontract.redaction.name_cues import find_names
from memcontract.redaction.names import DEFAULT_MODEL, NameModel
from memcontract.redaction.redactor import Redactor
from memcontract.redaction.spans import Span
from .incident import Incident


@dataclass(frozen=True)
class Redaction:
    """What the user has asked to be replaced, or kept."""

    terms: dict[str, str | None]
    keep: tuple[str, ...]
    model: NameModel | None

    def redactor(self) -> Redactor:
        return Redactor(self.terms, self.keep, self.model)

    def thorough_redactor(self, text: str, ids: Iterable[str]) -> Redactor:
        """For one of many cases, whose texts are all in `text`. The log's `ids` are replaced too."""
        terms = dict.fromkeys(each for each in ids if each in text) | self.terms_in(text)
        return Redactor(terms, self.keep, self._find_names, thorough=True)

    def terms_in(self, text: str) -> dict[str, str | None]:
        """Those that may occur. A list may have thousands, and each needs a pattern."""
        folded = unicodedata.normalize("NFC", text).casefold() if self.terms else ""
        return {
            term: to for term, to in self.terms.items() if not term.isascii() or term.casefold().split()[0] in folded
        }

    def _find_names(self, texts: Sequence[str]) -> list[list[Span]]:
        by_model = self.model(texts) if self.model else [[] for _ in texts]
        return [found + cued for found, cued in zip(by_model, find_names(texts), strict=True)]


def redaction_for(options: SimpleNamespace) -> Redaction | None:
    """`options` are the command's. A term is written `TERM`, or `TERM=STAND-IN`."""
    lines = read_text(options.redact_file, str(options.redact_file)).split("\n") if options.redact_file else []
    listed = [*options.terms, *(line for line in lines if line.strip() and not line.startswith("# "))]
    with_model = options.names or options.names_model
    if options.no_redact:
        if listed or with_model:
            raise UsageError("--no-redact cannot be used with --redact or --names")
        return None
    pairs = (term.partition("=") if term.partition("=")[2].strip("= ") else (term, "", "") for term in listed)
    terms = {term.strip(): stand_in.strip() or None for term, _, stand_in in pairs if term.strip()}
    return Redaction(terms, options.keep, NameModel(options.names_model or DEFAULT_MODEL) if with_model else None)


def texts_of(incident: Incident) -> list[str]:
    texts: list[str] = []

    def collect(text: str) -> str:
        texts.append(text)
        return text

    incident.with_texts(collect, collect)
    return texts


def redacted(incident: Incident, redactor: Redactor, names: Iterable[str] = ()) -> Incident:
    """`names` are known to be people's."""
    speakers = (entry.name for entry in incident.entries() if entry.name and entry.role == "user")
    redactor.learn(texts_of(incident), dict.fromkeys((*speakers, *names)))
    said = [Said(entry.role, entry.name, entry.text) for entry in incident.entries()]
    redactor.learn_answers(zip(questions(said), (each.text for each in said), strict=True))
    safe = incident.with_texts(redactor.apply, lambda phrase: redactor.apply(phrase, expectation=True))
    for number, (before, after) in enumerate(zip(incident.complaint.phrases, safe.complaint.phrases, strict=True), 1):
        if is_said(before, incident) and not is_said(after, safe):
            raise UsageError(
                f"expectation {number} is part of a value that is redacted, so it would no longer match",
                "Give the whole value, or exempt that value with --keep.",
            )
    return safe


def is_said(phrase: str, incident: Incident) -> bool:
    return any(contains(text, phrase) for text in (*incident.seeds, *(entry.text for entry in incident.entries())))
