"""Every fault against every case."""

from collections.abc import Iterable, Sequence

from memcontract.model.events import Listener, SampleFinished, SamplesPlanned, ignore
from memcontract.model.results import Sample
from .kinds import Kind
from .result import KindResult, MutationReport, Suggestion
from .suggest import suggest
from .trial import PassingCase

_MOST_TRIES = 20
"""How many cases are searched for a suggestion, for each missed fault; and how many idle cases get one."""


def score(
    passing_cases: Sequence[PassingCase], kinds: Sequence[Kind], target: str, listener: Listener = ignore
) -> MutationReport:
    noticed: dict[str, dict[str, list[bool]]] = {}
    listener(SamplesPlanned(target, len(passing_cases), live=False, unit="case"))
    for passing in passing_cases:
        noticed[passing.case.id] = {kind.name: passing.notices(kind) for kind in kinds}
        listener(SampleFinished(target, passing.case.id, Sample(outcome="passed")))
    results = [
        KindResult(
            kind=kind.name,
            symptom=kind.symptom,
            advice=kind.advice,
            injected=tuple(case for case, by_kind in noticed.items() if by_kind[kind.name]),
            caught_by=tuple(case for case, by_kind in noticed.items() if set(by_kind[kind.name]) == {True}),
        )
        for kind in kinds
    ]
    caught = tuple(result.kind for result in results if result.caught_by)
    missed = [kind for kind in kinds if kind.name not in caught]
    reds = {case: {red for forms in by_kind.values() for red in forms} for case, by_kind in noticed.items()}
    idle = [passing for passing in passing_cases if reds[passing.case.id] == {False}]

    suggestions: list[Suggestion] = []
    for kind in missed:
        likeliest = sorted(passing_cases, key=lambda passing: not noticed[passing.case.id][kind.name])
        suggestions += _first(suggest(passing, kind) for passing in likeliest[:_MOST_TRIES])
    for passing in idle[:_MOST_TRIES]:
        if all(suggestion.case != passing.case.id for suggestion in suggestions):
            suggestions += _first(suggest(passing, kind) for kind in kinds)
    return MutationReport(
        target=target,
        score=len(caught) / len(kinds),
        caught=caught,
        missed=tuple(kind.name for kind in missed),
        kinds=tuple(results),
        idle_cases=tuple(passing.case.id for passing in idle),
        untried_cases=tuple(case for case, seen in reds.items() if not seen),
        suggestions=tuple(suggestions),
    )


def _first(found: Iterable[Suggestion | None]) -> list[Suggestion]:
    return next(([suggestion] for suggestion in found if suggestion), [])
