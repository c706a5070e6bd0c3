"""Finds the least of a case that still fails in the same way, by trying candidates on the live service."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from memcontract.base.errors import NoVerdict, UsageError
from memcontract.base.wording import counted
from memcontract.engine.sampler import Sampler
from memcontract.model.case import Case
from memcontract.model.events import Listener, Notice, ignore
from memcontract.model.results import Sample
from memcontract.reduction.search import OutOfRuns, Search, Tally
from memcontract.reduction.subset import Items, Part, Subset, Symptom, levels_of, subset, written_steps
from memcontract.report.console import say
from memcontract.report.text import clip
from memcontract.steps.syntax import ExpectationsFile
from memcontract.suite.cases import assemble
from memcontract.suite.documents import parse_document
from memcontract.suite.load import Suite
from .needed_messages import Evidence, evidence_for
from .needed_steps import needed_parts

_FIRST_SAMPLES = 5
_HIGHEST_RATE = 0.85  # five failures in five do not prove that it always fails
_MOST_ERRORS_IN_A_ROW = 3
_WIDEST = 4  # trying more chunks at once wastes more runs than it saves time


@dataclass(frozen=True)
class ShrinkResult:
    case: Case
    """With its seeds as they are written."""
    kept: Items
    sizes: dict[str, tuple[int, int]]
    """How many messages, seeds, steps and users there were, and are now."""
    runs: int
    before: Tally
    after: Tally
    failure: tuple[str, ...]
    stopped: str | None
    """Why the search ended early. Less may then fail too."""
    broke_off: bool
    """It was not the budget that ended it, but the service or the user."""
    guesses: tuple[str, ...]

    @property
    def is_smaller(self) -> bool:
        return any(before != after for before, after in self.sizes.values())


def shrink_case(
    suite: Suite,
    case: Case,
    target: str | None = None,
    *,
    budget: int,
    repeats: int | None = None,
    keep: Sequence[str] = (),
    concurrency: int | None = None,
    listener: Listener = ignore,
) -> ShrinkResult:
    evidence_for(case, frozenset(), keep)  # a mistyped --keep is refused before anything is sent
    with Sampler(suite, target, "live", listener, concurrency) as sampler:
        if reason := case.skip_on(sampler.name):
            raise UsageError(f"{case.id} is skipped on {sampler.name}: {reason}", "Choose another --target.")
        return _Shrinker(sampler, case, budget).shrink(repeats, keep)


class _Shrinker:
    def __init__(self, sampler: Sampler, case: Case, budget: int) -> None:
        self._sampler, self._budget, self._with_seeds_read = sampler, budget, case
        self._case = _as_written(case)
        self._levels = levels_of(self._case)
        self._whole = frozenset().union(*self._levels[0])
        self._needed: set[Part] = set()
        self._runs = 0
        self._trouble: str | None = None
        self._wanted: frozenset[Symptom] = frozenset()
        self._seen: frozenset[Symptom] = frozenset()
        self._evidence = Evidence()

    def shrink(self, repeats: int | None, keep: Sequence[str]) -> ShrinkResult:
        once = repeats == 1 or (repeats is None and self._sampler.target.deterministic)
        before, failure = self._observe(1 if once else _FIRST_SAMPLES)
        self._evidence = evidence_for(self._with_seeds_read, self._wanted, keep)
        self._needed = needed_parts(self._case, self._wanted, keep, self._sampler.suite.root)
        rate = min(_HIGHEST_RATE, (before.failed + 1) / (before.runs + 2))
        search = Search(
            self._fail_alike,
            self._is_fair,
            budget=self._budget - self._runs,
            rate=1 if once else 1 - 0.01 ** (1 / repeats) if repeats else rate,
            width=min(_WIDEST, self._sampler.concurrency),
            on_smaller=self._tell_size,
        )
        shrunk = search.shrink(self._levels)
        sizes = _sizes(subset(self._case, self._whole)), _sizes(subset(self._case, shrunk.kept))
        return ShrinkResult(
            self._case,
            shrunk.kept,
            {noun: (count, sizes[1][noun]) for noun, count in sizes[0].items() if count},
            self._runs,
            before,
            before if shrunk.kept == self._whole else shrunk.tally,
            failure,
            None if shrunk.minimal else self._trouble or f"the budget of {counted(self._budget, 'run')} is spent",
            bool(self._trouble),
            tuple(dict.fromkeys(self._evidence.guesses)),
        )

    def _tell_size(self, kept: Items) -> None:
        sizes = (counted(count, noun) for noun, count in _sizes(subset(self._case, kept)).items() if count)
        self._sampler.listener(Notice(f"Still fails with {', '.join(sizes)}."))

    def _observe(self, count: int) -> tuple[Tally, tuple[str, ...]]:
        """The failure to keep is made of the findings that the whole case shows most often."""
        whole = subset(self._case, self._whole)
        samples: list[Sample] = []
        try:
            for _ in range(1 if count == 1 else 3):
                if sum(bool(sample.findings) for sample in samples) < 2 and self._runs < self._budget:
                    samples += self._draw([whole] * min(count, self._budget - self._runs))
        except OutOfRuns:
            raise NoVerdict(f"cannot run {self._case.id}: {self._trouble or 'the budget is spent'}") from None
        counts = Counter(symptom for sample in samples for symptom in whole.symptoms(sample))
        if not counts:
            runs = counted(len(samples), "run")
            raise NoVerdict(f"{self._case.id} did not fail in {runs}, so there is nothing to shrink")
        self._seen = frozenset(counts)
        commonest = frozenset(symptom for symptom, times in counts.items() if times == max(counts.values()))
        example = max(samples, key=lambda sample: len(whole.symptoms(sample) & commonest))
        self._wanted = whole.symptoms(example) & commonest
        failure = tuple(f"{finding.kind}: {finding.message}" for finding in example.findings)
        return Tally(sum(self._is_alike(whole, sample) for sample in samples), len(samples)), failure

    def _is_fair(self, kept: Items) -> bool:
        if not (self._evidence.holds_in(kept) and self._needed <= kept):
            return False
        case = subset(self._case, kept).case
        together = Counter(action.batch for action in case.actions if "parallel" in action.path)
        if 1 in together.values():  # `parallel` takes at least two steps
            return False
        try:
            assemble(case, self._sampler.suite.root)
        except UsageError:  # a step has lost the write that it looks back on
            return False
        return True

    def _is_alike(self, candidate: Subset, sample: Sample) -> bool:
        return self._wanted <= candidate.symptoms(sample) <= self._seen

    def _fail_alike(self, candidates: list[Items]) -> list[bool]:
        subsets = [subset(self._case, kept) for kept in candidates]
        return [self._is_alike(each, sample) for each, sample in zip(subsets, self._draw(subsets), strict=True)]

    def _draw(self, subsets: list[Subset]) -> list[Sample]:
        """An error says nothing about a candidate, so that one is run again."""
        samples: dict[int, Sample] = {}
        for _ in range(_MOST_ERRORS_IN_A_ROW):
            due = [index for index in range(len(subsets)) if index not in samples]
            if self._runs + len(due) > self._budget:
                raise OutOfRuns
            self._runs += len(due)
            cases = [assemble(subsets[index].case, self._sampler.suite.root) for index in due]
            drawn = self._sampler.draw(cases, keep=False)
            reason = None
            for index, sample in zip(due, drawn, strict=True):
                if sample is None:
                    self._trouble = "the run was interrupted"
                    raise OutOfRuns
                if sample.outcome in ("error", "skipped"):
                    reason = sample.reason
                else:
                    samples[index] = sample
            if len(samples) == len(subsets):
                return [samples[index] for index in range(len(subsets))]
        self._trouble = reason
        raise OutOfRuns


def _as_written(case: Case) -> Case:
    """A seed that stands for a file, or for many generated ones, is one entry again."""
    has_seeds = case.source and any(action.step.seeds for action in case.actions)
    return replace(case, spec=parse_document(ExpectationsFile, case.source, case.file)) if has_seeds else case


def _sizes(smaller: Subset) -> dict[str, int]:
    case = smaller.case
    steps = written_steps(case)
    messages = sum(len(conversation.messages) for conversation in case.conversations.values())
    seeds = sum(len(action.step.seeds) for action in steps)
    return {"message": messages, "seed": seeds, "step": len(steps), "user": len(case.users)}


def print_summary(result: ShrinkResult) -> None:
    before, after = (f"{each.failed} of {counted(each.runs, 'run')}" for each in (result.before, result.after))
    runs = counted(result.runs, "run")
    if result.is_smaller:
        cuts = (f"from {counted(was, noun)} to {now:,}" for noun, (was, now) in result.sizes.items() if was != now)
        say(f"\nShrunk {', '.join(cuts)} in {runs}.", "bold")
        say(f"It failed in {before} before, and in {after} now:")
    else:
        say(f"Could take nothing away in {runs}.", "bold")
        say(f"It failed in {before}:")
    for finding in result.failure:
        say(f"  {clip(' '.join(finding.split()))}")
    for guess in result.guesses:
        say(guess, "yellow")
    if result.stopped:
        say(f"Stopped early, so less may fail too: {result.stopped}.", "yellow")
