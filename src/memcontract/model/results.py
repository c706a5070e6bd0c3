"""The verdicts of a run. `RunRecord` is what `--json` writes and what `report`, `gate` and `mutate` read."""

from collections import Counter
from copy import deepcopy
from datetime import datetime
from typing import Any, Literal

from pydantic import Field, model_validator

from memcontract.base.errors import Exit, Invalid, KeyPath, Location, UsageError
from .base import FORMAT_VERSION, Range, Record, T
from .case import FindingKind
from .exploration import Coverage
from .figures import Latency, Spread
from .history import History
from .listings import SHORT_LISTINGS, histories_in, restore_listings
from .survey import Survey
from .transcript import Message
from .verdict import Verdict

Outcome = Literal["passed", "failed", "error", "skipped", "pending"]
Mode = Literal["replay", "wire", "live", "record", "record-stale", "rerun"]


class Finding(Record):
    kind: FindingKind
    step: int
    part: int = 0
    message: str
    path: KeyPath = ()
    """Where the assertion (or else the step) stands in the expectations file."""
    location: Location | None = None
    memories: tuple[str, ...] = ()
    """The ids, in the history, of the memories that are at fault."""
    nearest: str | None = None
    """For a miss, the text that came closest."""
    excused: str | None = None
    """The reason of the `pending` entry that covers this finding."""
    matcher: str | None = None
    """The matcher of the assertion, in words, where it has one."""
    never: bool = False
    """It is a sighting of a matcher that has `never: true`."""

    @property
    def is_grave(self) -> bool:
        """One in any sample fails the case and blocks the gate, however rarely it happens."""
        return (self.kind == "leak" or self.never) and not self.excused


class Mark(Record):
    """A memory that satisfied an assertion, for reports to point at."""

    step: int
    part: int = 0
    memory: str
    matcher: str
    spans: tuple[tuple[int, int], ...] = ()
    """Character ranges of the memory's text, where the matcher has any."""


class SearchScore(Record):
    """The retrieval metrics of one search that has `relevant`."""

    step: int
    part: int = 0
    query: str
    tags: tuple[str, ...] = ()
    """The case's tags and the search's own."""
    critical: bool = False
    metrics: dict[str, float]
    ranks: tuple[int | None, ...] = ()
    """For each `relevant` matcher, the rank (from 1) of the hit that earned it."""
    hits: tuple[str, ...] = ()


class Sample(Record):
    """One play of a case, judged."""

    outcome: Outcome
    reason: str | None = None
    """Why there is no verdict, for `error` and `skipped`. A failed sample that also broke off has one too."""
    cassette_problem: str | None = None
    """The cause alone, where the error is one that recording the case again would mend."""
    findings: tuple[Finding, ...] = ()
    metrics: dict[str, float] = Field(default_factory=dict)
    searches: tuple[SearchScore, ...] = ()
    marks: tuple[Mark, ...] = ()
    warnings: tuple[str, ...] = ()
    latencies: tuple[Latency, ...] = ()
    """Only a live sample has them: a cassette would go on reporting the day on which it was recorded."""
    history: History = Field(default_factory=History)

    @property
    def run_broke(self) -> bool:
        """The service's own run failed or got stuck, which is also what an outage looks like."""
        return any(finding.kind in ("run-failed", "run-stuck") and not finding.excused for finding in self.findings)

    @property
    def is_grave(self) -> bool:
        return any(finding.is_grave for finding in self.findings)

    @property
    def leaked(self) -> bool:
        return any(finding.kind == "leak" and not finding.excused for finding in self.findings)


class StepSummary(Record):
    """What an action asked for, so that a record can be shown without its suite."""

    step: int
    part: int = 0
    verb: str
    user: str
    labels: dict[str, str] = Field(default_factory=dict)
    """The agent, session and team that it names."""
    subject: str = ""
    """The conversation's name, the query, the matcher, ..."""
    messages: tuple[Message, ...] = ()
    said_at: datetime | None = None
    said_ago: float | None = None
    """The conversation's `at`, as a time or as seconds before the step."""
    expires_in: float | None = None
    advances_by: float | None = None


class CaseResult(Record):
    """`outcome`, `reason`, `findings` and `metrics` are those of the first sample, plus a later one's grave finding."""

    id: str
    outcome: Outcome
    reason: str | None = None
    declared: bool = False
    """The case itself asked to be skipped on this target."""
    findings: tuple[Finding, ...] = ()
    metrics: dict[str, float] = Field(default_factory=dict)
    warnings: tuple[str, ...] = ()
    file: str = ""
    description: str | None = None
    ticket: str | None = None
    tags: tuple[str, ...] = ()
    critical: bool = False
    fingerprint: str = ""
    """A digest of the case's requests and assertions."""
    requests: str = ""
    """A digest of what was sent, and of the assertions that steered it."""
    steps: tuple[StepSummary, ...] = ()
    samples: tuple[Sample, ...] = ()


class Selection(Record):
    """Which cases a command is about: those named by `ids` (or all), with one of `tags`, in shard I of N."""

    ids: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    shard: tuple[int, int] | None = None

    @property
    def is_whole(self) -> bool:
        return not (self.ids or self.tags or self.shard)

    def shard_of(self, items: list[T]) -> list[T]:
        index, count = self.shard or (1, 1)
        if len(items) < index:
            raise UsageError(f"shard {index}/{count} has no case", f"Use at most {len(items)} shards.")
        return items[index - 1 :: count]


class ModelUsage(Record):
    """The calls that a target's code made to its `models`: real ones, and those that a recording answered."""

    calls: int = 0
    tokens: int = 0
    replayed_calls: int = 0
    replayed_tokens: int = 0

    def __add__(self, other: "ModelUsage") -> "ModelUsage":
        return ModelUsage(**{name: count + getattr(other, name) for name, count in self})


class RunRecord(Record):
    version: int = FORMAT_VERSION
    target: str
    mode: Mode
    cases: tuple[CaseResult, ...]
    adapter: str = ""
    started: datetime | None = None
    elapsed: float = 0.0
    selection: Selection = Field(default_factory=Selection)
    selected: str = ""
    """A digest of the ids that the selection held before sharding, so that shards of unlike suites are not merged."""
    pack: bool = False
    """The cases are the starter pack's."""
    settings: dict[str, Any] = Field(default_factory=dict)
    """The target's settings that shape behaviour, without secrets."""
    watch: dict[str, str] = Field(default_factory=dict)
    """The digest of each `watch` file."""
    details: dict[str, str] = Field(default_factory=dict)
    """Digests of what else shapes behaviour, such as the variables in the options. None is of a credential."""
    access: dict[str, str] = Field(default_factory=dict)
    """Digests of where the target is and how it is driven."""
    identity: str | None = None
    model_usage: ModelUsage | None = None
    figures: dict[str, Spread] = Field(default_factory=dict)
    """Latencies in seconds and the size of search results, over all samples. What was not measured is left out."""
    allow_skips: bool = False
    metrics: dict[str, float] = Field(default_factory=dict)
    """Means over all searches that have `relevant`."""
    metrics_by_tag: dict[str, dict[str, float]] = Field(default_factory=dict)
    thresholds: dict[str, Range] = Field(default_factory=dict)
    failures: tuple[str, ...] = ()
    """What failed for the suite as a whole: `[thresholds]` that were missed."""
    errors: tuple[str, ...] = ()
    """What keeps the run as a whole from certifying anything: an interruption, a changed identity, ..."""
    warnings: tuple[str, ...] = ()
    gate: Verdict | None = None
    survey: Survey | None = None
    """What the recordings got wrong, in a record that `draft` wrote."""
    exploration: Coverage | None = None
    """Set by `explore`, whose `cases` are its findings alone."""

    @model_validator(mode="before")
    @classmethod
    def _with_whole_listings(cls, data: Any) -> Any:
        """With whole listings, a record of format 2 is one of format 1."""
        if isinstance(data, dict) and data.get("version") == SHORT_LISTINGS:
            data = deepcopy(data) | {"version": FORMAT_VERSION}
            try:
                for history in histories_in(data):
                    restore_listings(history)
            except (LookupError, TypeError, AttributeError, ValueError):
                raise Invalid("its listings are damaged", "Record the run again.") from None
        return data

    @property
    def counts(self) -> Counter[Outcome]:
        return Counter(case.outcome for case in self.cases)

    @property
    def undeclared_skips(self) -> tuple[CaseResult, ...]:
        return tuple(case for case in self.cases if case.outcome == "skipped" and not case.declared)

    @property
    def exit_code(self) -> Exit:
        if self.gate:
            return Exit.NO_VERDICT if self.errors and self.gate.exit_code == Exit.OK else self.gate.exit_code
        counts = self.counts
        if counts["failed"] or self.failures:
            return Exit.FAILED
        evidence = self.exploration.histories if self.exploration else counts["passed"]
        if self.errors or counts["error"] or not evidence or (self.undeclared_skips and not self.allow_skips):
            return Exit.NO_VERDICT
        return Exit.OK
