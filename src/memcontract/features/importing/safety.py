"""Redacts an incident as a whole, and makes sure that its expectations still mean what they did."""

from collections.abc import Callable
from types import SimpleNamespace

from memcontract.base.errors import UsageError
from memcontract.base.files import read_text
from memcontract.checks.text import contains
from memcontract.redaction.exchanges import Said, questions
from memcontract.redaction.names import DEFAULT_MODEL, NameModel
from memcontract.redaction.redactor import Redactor
from .incident import Incident


def redactors(options: SimpleNamespace) -> Callable[[], Redactor | None]:
    """Makes a redactor for each case, as the command's options ask. A term is written `TERM`, or `TERM=STAND-IN`."""
    lines = read_text(options.redact_file, str(options.redact_file)).split("\n") if options.redact_file else []
    listed = [*options.terms, *(line for line in lines if line.strip() and not line.startswith("# "))]
    with_model = options.names or options.names_model
    if options.no_redact:
        if listed or with_model:
            raise UsageError("--no-redact cannot be used with --redact or --names")
        return lambda: None
    pairs = (term.partition("=") if term.partition("=")[2].strip("= ") else (term, "", "") for term in listed)
    terms = {term.strip(): stand_in.strip() or None for term, _, stand_in in pairs}
    finder = NameModel(options.names_model or DEFAULT_MODEL) if with_model else None
    return lambda: Redactor(terms, options.keep, finder)


def redacted(incident: Incident, redactor: Redactor) -> Incident:
    texts: list[str] = []

    def collect(text: str) -> str:
        texts.append(text)
        return text

    incident.with_texts(collect, collect)
    speakers = (entry.name for entry in incident.entries() if entry.name and entry.role == "user")
    redactor.learn(texts, dict.fromkeys(speakers))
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
