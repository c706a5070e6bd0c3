"""Makes an incident a case of the suite, and tries whether it reproduces."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from memcontract.base.errors import Location, NoVerdict, UsageError
from memcontract.base.files import MB, SUITE_FILE_LIMIT
from memcontract.base.yaml_io import OneLine, dump_yaml
from memcontract.checks.text import contains
from memcontract.engine.sampler import Sampler
from memcontract.model.base import FORMAT_VERSION
from memcontract.model.case import Case
from memcontract.model.events import Listener, ignore
from memcontract.model.matcher import Matcher
from memcontract.model.results import CaseResult, Mode, RunRecord, Sample, Selection
from memcontract.redaction.credentials import find_secrets
from memcontract.suite.cases import build_case
from memcontract.suite.documents import inside
from memcontract.suite.load import Suite
from .incident import AddPer, Incident, adds_of, steps_of, transcript_of
from .log import Session
from .safety import is_said

TAG = "incident"
SAMPLES = 5

_ID = re.compile(r"\w[\w.+-]{0,99}(?:/\w[\w.+-]{0,99})*")


@dataclass(frozen=True)
class NewCase:
    id: str
    add_per: AddPer = "turn"
    ticket: str | None = None
    tags: tuple[str, ...] = ()
    pending: str | None = None
    """The reason, if the failure is to be excused until it is fixed."""

    def __post_init__(self) -> None:
        if not _ID.fullmatch(self.id) or re.search(r"\.(?:http|ya?ml|)$", self.id, re.I):
            raise UsageError(f"`{self.id}` cannot be a case's id", "Use letters, digits, - and _, and / for folders.")
        if any(find_secrets(text) for text in (self.ticket or "", self.pending or "")):
            raise UsageError("the ticket or the reason holds a key or a token", "Give the link without it.")


@dataclass(frozen=True)
class Draft:
    case: Case
    files: dict[str, str]
    """Their texts, by their paths in the suite."""


def draft_case(incident: Incident, new: NewCase, seen: Sequence[Sample] = ()) -> Draft:
    """`seen` are live samples. `pending` then excuses what they showed, such as a leak, which needs no assertion."""
    adds = adds_of(incident, new.add_per)
    steps = steps_of(incident, adds)
    fields = {
        "version": FORMAT_VERSION,
        "description": incident.description,
        "ticket": new.ticket,
        "tags": list(dict.fromkeys((TAG, *new.tags))),
        "steps": steps,
        "pending": new.pending and _pending(new.pending, steps, seen),  # last, so a trial's findings keep their lines
    }
    return draft_from(new.id, fields, adds)


def draft_from(case_id: str, fields: dict[str, Any], adds: dict[str, Session]) -> Draft:
    spec = {key: value for key, value in fields.items() if value}
    expectations, transcript = dump_yaml(spec), dump_yaml(transcript_of(adds))
    if max(len(text.encode()) for text in (expectations, transcript)) > SUITE_FILE_LIMIT:
        cause = f"the case would be over the limit of {SUITE_FILE_LIMIT // MB} MB for a suite file"
        raise UsageError(cause, "Choose fewer conversations, or leave tool results out with --without tool.")
    case = build_case(unicodedata.normalize("NFC", case_id), expectations, transcript)
    return Draft(case, {str(case.transcript_file): transcript, case.file: expectations})


def _pending(reason: str, steps: list[dict[str, Any]], seen: Sequence[Sample]) -> Any:
    """An entry for each assertion, so that one which is added later is not excused with them."""
    kinds = {"must_include": "missing", "forbidden": "forbidden"}
    asserted = [(len(steps), kind, phrase) for key, kind in kinds.items() for phrase in steps[-1].get(key, ())]
    phrases = {Matcher(text=phrase).describe(): phrase for _, _, phrase in asserted}
    findings = [finding for sample in seen for finding in sample.findings]
    failures = [(finding.step, str(finding.kind), phrases.get(finding.matcher or "", "")) for finding in findings]
    return [
        OneLine(reason=reason, step=step, kind=kind, **({"matcher": phrase} if phrase else {}))
        for step, kind, phrase in sorted(set(failures or asserted or [(len(steps), "count", "")]))
    ]


def cautions(incident: Incident) -> Iterator[str]:
    """Why the case might be red, or green, for another reason than the incident's."""
    complaint = incident.complaint
    for phrase in complaint.must_include:
        if not is_said(phrase, incident):
            yield f'No message or seed says "{phrase}", so even a service that works may never return it.'
    for phrase in complaint.phrases:
        if any(contains(seed, phrase) for seed in incident.seeds):
            outcome = "may pass on" if phrase in complaint.must_include else "fails unless the messages replace"
            yield f'A seed says "{phrase}", so the case {outcome} that seed.'
    if complaint.probe and any(contains(text, complaint.probe) for text in incident.user_texts):
        yield (
            "The probe is in the transcript, so the service is also sent the wrong answer and all that followed. "
            "--stop-before TEXT ends the transcript where the question was asked."
        )
    if not complaint.phrases:
        yield "The case only checks that something is stored: --must-include and --forbidden say what was wrong."


def check_unused(suite: Suite, case_id: str) -> None:
    """Also on a file system that ignores case."""
    for folder, files in (("expectations", suite.expectation_files), ("transcripts", suite.transcript_files)):
        path = inside(suite.root / folder, f"{case_id}.yaml")
        taken = [found[0] for name, found in files.items() if name.casefold() == case_id.casefold()]
        if taken or path.exists() or path.is_symlink():
            place = Location(taken[0] if taken else f"{folder}/{case_id}.yaml")
            raise UsageError("this file exists already, and is never overwritten", "Choose another --id.", place)


def try_case(
    suite: Suite,
    case: Case,
    target: str | None = None,
    *,
    mode: Mode = "live",
    samples: int | None = None,
    listener: Listener = ignore,
) -> RunRecord:
    with Sampler(suite, target, mode, listener) as sampler:
        sampler.draw([case] * (samples or (1 if sampler.target.deterministic else SAMPLES)))
        return sampler.finish([case], Selection(ids=(case.id,)))


def stored_memories(record: RunRecord) -> list[str]:
    """What the last step of a trial read, which is everything if the case has no probe."""
    result = record.cases[0]
    steps = result.samples[0].history.steps if result.samples else ()
    if not steps or result.outcome in ("error", "skipped"):
        raise NoVerdict(f"cannot show what the service stores: {result.reason}")
    return [memory.text for memory in steps[-1].memories or () if not memory.owner]


@dataclass(frozen=True)
class Reproduction:
    failed: int
    judged: int
    problem: str | None
    """Why some samples gave no verdict."""
    example: CaseResult | None
    """The case with one sample that failed."""


def reproduction(record: RunRecord) -> Reproduction:
    samples = record.cases[0].samples
    failed = [sample for sample in samples if sample.findings]
    unjudged = [sample for sample in samples if sample.outcome in ("error", "skipped") and not sample.findings]
    problem = next((sample.reason for sample in unjudged), next(iter(record.errors), None))
    shown = [{"outcome": "failed", "findings": each.findings, "samples": (each,)} for each in failed[:1]]
    example = record.cases[0].model_copy(update=shown[0]) if shown else None
    return Reproduction(len(failed), len(samples) - len(unjudged), problem, example)
