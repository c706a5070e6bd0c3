"""`--plan`: what sampling would cost, without sending anything."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from memcontract.base.errors import NoVerdict
from memcontract.base.wording import counted
from memcontract.cassettes.store import CassetteStore
from memcontract.model.case import Case
from memcontract.report.text import duration
from memcontract.suite.load import Suite

_GUESSED_ADD = 5.0


@dataclass(frozen=True)
class Plan:
    target: str
    cases: int
    samples: int
    adds: int
    seeds: int
    reads: int
    seconds: float
    concurrency: int
    measured: bool
    """The time comes from cassettes, and not from a guess."""

    def describe(self) -> str:
        basis = "going by its cassettes" if self.measured else f"guessing {_GUESSED_ADD:g} s an add"
        return (
            f"{counted(self.cases, 'case')}, {counted(self.samples, 'sample')} on {self.target}: "
            f"{counted(self.adds, 'add')}, {counted(self.seeds, 'seed')}, {counted(self.reads, 'read')}.\n"
            f"About {duration(self.seconds)} at concurrency {self.concurrency}, {basis}. Nothing was sent."
        )


def plan(
    suite: Suite,
    cases: Sequence[Case],
    samples: Mapping[str, int] | int = 1,
    target: str | None = None,
    concurrency: int | None = None,
    *,
    only_stale: bool = False,
) -> Plan:
    """`samples` is how many each case gets, or that by id."""
    name, settings = suite.target(target)
    cassettes = CassetteStore(suite.root, name, settings, suite.config, suite.watch(name))
    counts = {case.id: samples if isinstance(samples, int) else samples.get(case.id, 0) for case in cases}
    due = [c for c in cases if counts[c.id] and not c.skip_on(name) and not (only_stale and _is_fresh(cassettes, c))]
    recorded = {case.id: cassette.samples[0].elapsed for case in cases if (cassette := cassettes.stored(case.id))}
    per_add = [recorded[case.id] / case.adds for case in cases if case.id in recorded and case.adds]
    add_time = fmean(per_add) if per_add else _GUESSED_ADD
    times = {case.id: recorded.get(case.id, case.adds * add_time + _waits(case)) for case in due}
    workers = concurrency or settings.concurrency
    return Plan(
        target=name,
        cases=len(due),
        samples=sum(counts[case.id] for case in due),
        adds=sum(counts[case.id] * case.adds for case in due),
        seeds=sum(counts[case.id] * (_seeds(case) + len(settings.background) * len(case.users)) for case in due),
        reads=sum(counts[c.id] for c in due for action in c.actions if action.step.reads),
        seconds=max([sum(counts[case.id] * times[case.id] for case in due) / workers, *times.values()]),
        concurrency=workers,
        measured=bool(recorded),
    )


def _is_fresh(cassettes: CassetteStore, case: Case) -> bool:
    try:
        cassettes.fresh(case)
    except NoVerdict:
        return False
    return True


def _waits(case: Case) -> float:
    return sum(action.step.sleeps_for for action in case.actions)


def _seeds(case: Case) -> int:
    return sum(len(action.step.seeds) for action in case.actions)
