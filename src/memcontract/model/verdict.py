"""What the gate decided, with all that a report shows. Rates and drops are fractions: 0.05 is 5 points."""

from typing import Literal

from pydantic import Field

from memcontract.base.errors import Exit
from .base import Record
from .figures import Ratio

VerdictName = Literal["passed", "regressed", "inconclusive", "incomparable"]
GRAVEST_FIRST: tuple[VerdictName, ...] = ("regressed", "incomparable", "inconclusive", "passed")
Label = Literal[
    "broken",  # a supported drop in this very case, a lost critical memory, a new finding, or a grave one
    "unconfirmed",  # it failed, and the samples do not yet say whether it is broken
    "flaky",
    "fixed",
    "unchanged",
    "pending",
    "skipped",
    "new",
    "edited",
    "removed",
    "error",
]


class Tally(Record):
    """One side of one case. `samples` counts those with a verdict, so it leaves `errors` out."""

    passed: int = 0
    samples: int = 0
    errors: int = 0

    def __str__(self) -> str:
        return f"{self.passed}/{self.samples}"


class CaseChange(Record):
    id: str
    label: Label
    baseline: Tally | None = None
    candidate: Tally | None = None
    note: str | None = None
    """A sentence on why it has this label."""
    critical: bool = False
    p_value: float | None = None
    remembered_before: tuple[str, ...] | None = None
    """What the other side held at the end of a sample; None where that is not known, or not worth showing."""
    remembered_after: tuple[str, ...] | None = None


class Change(Record):
    """A mean on both sides: the pass rate or a retrieval metric, over the suite or over one tag."""

    name: str
    """`pass rate`, or a metric's name."""
    tag: str | None = None
    cases: int
    baseline: float
    candidate: float
    drop: float
    """How much worse the candidate is; negative if it is better. For `noise@k`, a rise is a drop."""
    interval: tuple[float, float]
    """An approximate 95% interval for `drop`."""
    margin: float
    p_value: float | None = None
    """None where no test was made: for a tag, a deterministic target, or a drop under the margin."""
    regressed: bool = False


class Detectable(Record):
    """The smallest drops that this suite catches four times in five. None: it would catch no such drop."""

    overall: float | None = None
    one_case: float | None = None
    """In the best-protected ordinary case."""
    critical_case: float | None = None
    """In the best-protected `critical` case."""


class Hit(Record):
    text: str
    relevant: bool = False


class RankingChange(Record):
    """A search that got worse, with one ranking from each side."""

    case: str
    step: int
    part: int = 0
    query: str
    critical: bool = False
    lost: bool = False
    """It is `critical` and lost a relevant memory, which blocks."""
    before: tuple[Hit, ...] = ()
    after: tuple[Hit, ...] = ()
    metrics_before: dict[str, float] = Field(default_factory=dict)
    metrics_after: dict[str, float] = Field(default_factory=dict)


class Reason(Record):
    """Why the verdict is what it is. `message` is a full sentence that already names the first few `cases`."""

    verdict: VerdictName
    """The verdict that this reason alone leads to."""
    message: str
    remedy: str | None = None
    """What to do or run."""
    cases: tuple[str, ...] = ()


class Verdict(Record):
    verdict: VerdictName
    strict: bool = False
    reasons: tuple[Reason, ...] = ()
    """The weightiest first. The gate always gives at least one."""
    warnings: tuple[str, ...] = ()
    against: str | None = None
    """The target on the other side; None for the stored baseline."""
    against_ref: bool = False
    """`against` names a git revision, and not a target."""
    answers: bool = False
    """It is about the cases with an `answer` step, which the gate otherwise leaves out."""
    deterministic: bool = False
    """One sample decided everything, so intervals have no width."""
    broken: tuple[str, ...] = ()
    flaky: tuple[str, ...] = ()
    fixed: tuple[str, ...] = ()
    too_flaky: tuple[str, ...] = ()
    """Cases that pass so seldom on the other side that even their total failure could not be told from noise."""
    pass_rate: Change | None = None
    """None if no case could be compared."""
    tags: tuple[Change, ...] = ()
    """The pass rate of each tag."""
    detectable: Detectable = Field(default_factory=Detectable)
    metrics: tuple[Change, ...] = ()
    """Each metric over the suite (`tag` is None), then by tag."""
    ratios: tuple[Ratio, ...] = ()
    """Latencies and the size of search results, where the other side is a target."""
    rankings: tuple[RankingChange, ...] = ()
    """The worst first."""
    cases: tuple[CaseChange, ...] = ()
    """In the order of `Label`, then by id."""
    needs: dict[str, int] = Field(default_factory=dict)
    """How many more samples of each case the rule asks for next."""
    runs: int = 0
    """The samples drawn on both sides, errors included."""
    under_test: tuple[str, ...] = ()
    """The `watch` files and settings that differ from the other side's."""
    rules: dict[str, str] = Field(default_factory=dict)
    """Digests of what the samples were judged by, apart from the cases' steps: `[gate]`, `pending` and the like."""

    @property
    def exit_code(self) -> Exit:
        if self.verdict == "regressed":
            return Exit.FAILED
        if self.verdict == "incomparable" or (self.verdict == "inconclusive" and self.strict):
            return Exit.NO_VERDICT
        return Exit.OK
