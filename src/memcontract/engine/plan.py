"""`--plan`: what sampling would cost, without sending anything."""

from collections.abc import Callable, Mapping, Sequence
from statistics import fmean

from memcontract.base.wording import counted
from memcontract.cassettes.store import CassetteStore
from memcontract.model.case import Case
from memcontract.report.text import duration
from memcontract.suite.load import Suite
from .sources import cassette_store

_GUESSED_ADD = 5.0


def plan(
    suite: Suite,
    cases: Sequence[Case],
    samples: Mapping[str, int] | int = 1,
    target: str | None = None,
    concurrency: int | None = None,
    *,
    only_stale: bool = False,
    rerun: bool = False,
) -> str:
    """`samples` is how many each case gets, or that by id."""
    cassettes = cassette_store(suite, target)
    name, settings = cassettes.name, cassettes.target
    counts = {case.id: samples if isinstance(samples, int) else samples.get(case.id, 0) for case in cases}
    due = [c for c in cases if counts[c.id] and not c.skip_on(name) and not (only_stale and cassettes.histories(c))]
    recorded = {case.id: cassette.samples[0].elapsed for case in cases if (cassette := cassettes.stored(case.id))}
    per_add = [recorded[case.id] / len(case.added) for case in cases if case.id in recorded and case.added]
    add_time = fmean(per_add) if per_add else _GUESSED_ADD
    waits = {case.id: sum(action.step.sleeps_for for action in case.actions) for case in due}
    times = {case.id: recorded.get(case.id, len(case.added) * add_time + waits[case.id]) for case in due}
    workers = 1 if settings.models and (only_stale or rerun) else concurrency or settings.concurrency
    seconds = max([sum(counts[case.id] * times[case.id] for case in due) / workers, *times.values()])
    basis = "going by its cassettes" if recorded else f"guessing {_GUESSED_ADD:g} s an add"

    def total(noun: str, in_one_sample: Callable[[Case], int]) -> str:
        return counted(sum(counts[case.id] * in_one_sample(case) for case in due), noun)

    adds, reads = (
        total("add", lambda case: len(case.added)),
        total("read", lambda c: sum(a.step.reads for a in c.actions)),
    )
    seeds = total("seed", lambda c: sum(len(a.step.seeds) for a in c.actions) + len(settings.background) * len(c.users))
    return (
        f"{counted(len(due), 'case')}, {total('sample', lambda _: 1)} on {name}: {adds}, {seeds}, {reads}.\n"
        f"{_model_calls(cassettes, {case.id: counts[case.id] for case in due}, only_stale, rerun)}"
        f"About {duration(seconds)} at concurrency {workers}, {basis}. Nothing was sent."
    )


def _model_calls(cassettes: CassetteStore, samples: Mapping[str, int], only_stale: bool, rerun: bool) -> str:
    if not cassettes.target.models or not samples:
        return ""
    recordings = {case_id: found for case_id in samples if (found := cassettes.recordings.usable(case_id))}
    if not recordings:
        return "Its model calls can be counted once it has been recorded.\n"
    calls = tokens = 0.0
    for case_id, recording in recordings.items():
        calls += samples[case_id] * fmean([each.calls for each in recording.usage] or [0])
        tokens += samples[case_id] * fmean([each.tokens for each in recording.usage] or [0])
    counts = f"{counted(round(calls), 'model call')} for {counted(round(tokens), 'token')}"
    unknown = len(samples) - len(recordings)
    rest = f"; {counted(unknown, 'case')} without a recording not counted" if unknown else ""
    if rerun:
        return f"No real model call: the recordings answer about {counts}{rest}.\n"
    paid = ", of which only the requests that changed are sent" if only_stale else ""
    return f"About {counts}, going by its recordings{paid}{rest}.\n"
