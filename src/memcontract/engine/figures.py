"""Gathers the latencies and the sizes of search results in a run's samples."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from memcontract.model.figures import NAMES, Spread
from memcontract.model.history import STRANGER
from memcontract.model.results import CaseResult, Sample

_SEARCHES = ("search", "answer")


def measurements(case: CaseResult, sample: Sample) -> Iterator[tuple[str, float, float]]:
    """Each is a figure's name, its value, and the least that its true value can be."""
    for latency in sample.latencies:
        yield f"{latency.call}_latency", latency.seconds, latency.at_least
    searches = {(step.step, step.part) for step in case.steps if step.verb in _SEARCHES}
    for record in sample.history.steps:
        if record.key in searches and record.memories is not None:
            size = sum(len(memory.text) for memory in record.memories if memory.owner != STRANGER)
            yield "search_size", size, size
            yield "search_hits", len(record.memories), len(record.memories)


def figures_of(cases: Iterable[CaseResult]) -> dict[str, Spread]:
    values: defaultdict[str, list[float]] = defaultdict(list)
    for case in cases:
        for sample in case.samples:
            for name, value, _ in measurements(case, sample):
                values[name].append(value)
    return {name: Spread.of(values[name]) for name in NAMES if name in values}
