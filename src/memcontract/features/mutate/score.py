"""Every fault against every case."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from memcontract.features.mutate.kinds import Kind
from memcontract.features.mutate.result import KindResult, MutationReport, Suggestion
from memcontract.features.mutate.suggest import suggest
from memcontract.features.mutate.trial import Subject

_MOST_TRIES = 20
"""How many cases are searched for a suggestion, for each missed fault; and how many idle cases get one."""


def score(subjects: Sequence[Subject], kinds: Sequence[Kind], target: str) -> MutationReport:
    noticed = {subject.case.id: {kind.name: subject.notices(kind) for kind in kinds} for subject in subjects}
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
    idle = [subject for subject in subjects if reds[subject.case.id] == {False}]

    suggestions: list[Suggestion] = []
    for kind in missed:
        likeliest = sorted(subjects, key=lambda subject: not noticed[subject.case.id][kind.name])
        suggestions += _first(suggest(subject, kind) for subject in likeliest[:_MOST_TRIES])
    for subject in idle[:_MOST_TRIES]:
        if all(suggestion.case != subject.case.id for suggestion in suggestions):
            suggestions += _first(suggest(subject, kind) for kind in kinds)
    return MutationReport(
        target=target,
        score=len(caught) / len(kinds),
        caught=caught,
        missed=tuple(kind.name for kind in missed),
        kinds=tuple(results),
        idle_cases=tuple(subject.case.id for subject in idle),
        untried_cases=tuple(case for case, seen in reds.items() if not seen),
        suggestions=tuple(suggestions),
    )


def _first(found: Iterable[Suggestion | None]) -> list[Suggestion]:
    return next(([suggestion] for suggestion in found if suggestion), [])
