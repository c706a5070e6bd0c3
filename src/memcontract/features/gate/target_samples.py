"""Draws samples round by round. Errors are drawn again, and an outage never counts as a failure."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import replace

from memcontract.base.errors import UsageError
from memcontract.engine.results import case_result, summarise
from memcontract.engine.sampler import Sampler
from memcontract.model.case import Case
from memcontract.model.events import SamplesPlanned
from memcontract.model.results import RunRecord, Sample
from .decision.grave import WORSE_IN_RERUN
from .decision.pairs import Side
from .decision.sides import add_sample, has_verdict
from .outages import DOWN, OutageWatch
from .reruns import got_worse

MOST_ERRORS = 5
"""In a row, after which a case is given up."""
_MOST_ERRORS_WHEN_DOWN = 2
_DOWN_AFTER = 10
"""Errors in a row, of any cases."""


class Budget:
    """Counts case runs."""

    def __init__(self, limit: int | None = None) -> None:
        self.limit, self.spent, self.ran_out = limit, 0, False

    def afford(self, runs: int) -> bool:
        if self.limit is not None and self.spent + runs > self.limit:
            self.ran_out = True
            return False
        self.spent += runs
        return True


class TargetSamples:
    """One target's samples so far, and the means of getting more."""

    def __init__(
        self,
        sampler: Sampler,
        budget: Budget,
        ignoring: Collection[str] = (),
        on_sample: Callable[[Case, Sample], None] = lambda case, sample: None,
    ) -> None:
        """`on_sample` hears of each new sample with a verdict, as soon as that is sure."""
        self.sampler, self.budget = sampler, budget
        self.label = sampler.name
        self._on_recorded_replies = sampler.mode == "rerun" and bool(sampler.target.models)
        self.live = sampler.mode not in ("replay", "wire") and not self._on_recorded_replies
        """There is no end to the samples that can be drawn."""
        self.sides: defaultdict[str, Side] = defaultdict(Side)
        self.skipped: dict[str, str] = {}
        self.errors: dict[str, str] = {}
        """By case, what went wrong in its latest sample."""
        self._ignoring, self._on_sample = ignoring, on_sample
        self._earlier: dict[str, Sequence[Sample]] = {}
        self._errors_in_a_row: Counter[str] = Counter()
        self._streak = self._rounds_down = 0
        self._given_up: set[str] = set()
        self._outages = OutageWatch(sampler, budget.afford)

    def prepare(self, cases: Sequence[Case]) -> None:
        try:
            self.sampler.prepare(cases)
        except UsageError as error:
            if self.label == self.sampler.name:
                raise
            raise UsageError(
                replace(p, cause=f"in {self.label}: {p.cause}", location=None) for p in error.problems
            ) from None

    def can_draw(self, case_id: str) -> bool:
        return self.live and not self.sampler.interrupted and case_id not in self._given_up

    def adopt(self, case: Case, samples: Sequence[Sample]) -> None:
        """Start from samples that an earlier run drew."""
        self._earlier[case.id] = samples
        for sample in samples:
            self._count(case, sample)

    def read_cassettes(self, cases: Iterable[Case]) -> None:
        """All that is stored counts, so the offline gate sees just what the live one saw."""
        cases = list(cases)
        left = [] if self.live else cases
        if self.sampler.mode == "record-stale":
            # Stored samples cost no budget and need no control add: the service that made them may be gone.
            self._read([case for case in cases for _ in self.sampler.cassettes.histories(case)])
        while left:
            left = [case for case, sample in self._read(left) if sample.outcome != "skipped"]
        # A deterministic target's baseline tells a regression already, and may have accepted it.
        for case in cases if self._on_recorded_replies and not self.sampler.target.deterministic else ():
            if got_worse(self.sampler, case, self.sampler.samples(case), self._ignoring):
                self.sides[case.id].sighted.add(WORSE_IN_RERUN)

    def _read(self, cases: Sequence[Case]) -> list[tuple[Case, Sample]]:
        drawn = [(case, sample) for case, sample in zip(cases, self.sampler.draw(cases), strict=True) if sample]
        for case, sample in drawn:
            self._count(case, sample)
        return drawn

    def collect(self, futures: Sequence[tuple[Case, Future[Sample | None]]]) -> list[tuple[Case, Sample]]:
        drawn = []
        for case, future in futures:
            if sample := future.result():
                drawn.append((case, sample))
                if has_verdict(sample) and not _may_be_outage(sample):
                    self._on_sample(case, sample)
        return drawn

    def absorb(self, drawn: Sequence[tuple[Case, Sample]]) -> None:
        broken = [case for case, sample in drawn if _may_be_outage(sample)]
        outage = self._outages.explain(broken, len(drawn)) if broken else None
        for case, sample in drawn:
            erred = sample.outcome != "skipped" and not has_verdict(sample)
            if _may_be_outage(sample) and outage:
                said = next(f.message for f in sample.findings if f.kind in ("run-failed", "run-stuck"))
                sample, erred = self.sampler.void(case, sample, f"{outage} ({said})"), True
            elif _may_be_outage(sample):
                self._on_sample(case, sample)
            elif outage == DOWN and has_verdict(sample) and not sample.is_grave:
                # Were only the broken runs drawn again, a service that fails every other run would pass.
                sample = self.sampler.void(case, sample, outage)
            self._count(case, sample)
            self._streak = self._streak + 1 if erred else 0
            self._errors_in_a_row[case.id] = self._errors_in_a_row[case.id] + 1 if erred else 0
        if drawn:
            self._rounds_down = self._rounds_down + 1 if outage == DOWN else 0
        most = _MOST_ERRORS_WHEN_DOWN if self._streak >= _DOWN_AFTER else MOST_ERRORS
        hopeless = self._rounds_down >= MOST_ERRORS
        self._given_up.update(case.id for case, _ in drawn if hopeless or self._errors_in_a_row[case.id] >= most)

    def _count(self, case: Case, sample: Sample) -> None:
        self.errors.pop(case.id, None)
        if sample.outcome == "skipped":
            self.skipped[case.id] = sample.reason or "the target cannot run it"
            self._given_up.add(case.id)
            return
        add_sample(self.sides[case.id], case, sample, self._ignoring)
        if not has_verdict(sample):
            self.errors[case.id] = sample.cassette_problem or sample.reason or "no reason is recorded"

    def with_earlier(self, record: RunRecord, cases: Sequence[Case]) -> RunRecord:
        """The sampler's record, with the adopted samples before its own."""
        if not any(self._earlier.values()):
            return record
        results = (
            case_result(case, [*self._earlier[case.id], *result.samples], record.target, requests=result.requests)
            if self._earlier.get(case.id)
            else result
            for case, result in zip(cases, record.cases, strict=True)
        )
        return summarise(record.model_copy(update={"cases": tuple(results)}))


def _may_be_outage(sample: Sample) -> bool:
    return has_verdict(sample) and sample.run_broke and not sample.is_grave


def draw_round(
    targets: Sequence[TargetSamples], cases: Mapping[str, Case], wanted: Mapping[str, int], most: int = 0
) -> bool:
    """Try to bring each case up to its `wanted` count on every target. False if nothing could be drawn.

    Cases and targets take turns, so that a bad spell at the service meets them all alike. `most` caps the round.
    """
    short = [
        (turn, order, target, cases[case_id])
        for order, (case_id, count) in enumerate(wanted.items())
        if all(target.can_draw(case_id) for target in targets)
        for target in targets
        for turn in range(len(target.sides[case_id].passes), count)
    ]
    short.sort(key=lambda entry: entry[:2])
    due = [(target, case) for *_, target, case in short[: most or None] if target.budget.afford(1)]
    futures: dict[TargetSamples, list[tuple[Case, Future[Sample | None]]]] = {target: [] for target in targets}
    for target in targets if not most else ():
        target.sampler.listener(SamplesPlanned(target.sampler.name, sum(owner is target for owner, _ in due), True))
    for target, case in due:
        futures[target].append((case, target.sampler.submit(case)))
    # Both targets finish before either is checked for an outage, since a control add must run alone.
    for target, drawn in [(target, target.collect(futures[target])) for target in targets]:
        target.absorb(drawn)
    return bool(due)
