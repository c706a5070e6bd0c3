"""Puts what the rule found into sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from memcontract.base.commands import command_line
from memcontract.base.wording import counted, listed
from memcontract.model.baseline import MOST_SAMPLES
from memcontract.model.verdict import CaseChange, Reason, VerdictName
from .grave import GRAVE_IF_NEW, SIGHTINGS, WORSE_IN_RERUN
from .means import LOOKS, PASS_RATE, Result, levels
from .power import growth_to_decide
from .rule import Assessment

_NAMED = 5
"""Cases in a reason, which may have to fit the last line."""


@dataclass(frozen=True)
class Remedies:
    """What only the caller knows: how these samples came about, and so how to get more."""

    baseline: str = command_line("baseline", "--live")
    more_samples: str = "Run the gate with --live."
    run: str = command_line("run")


def about(verdict: VerdictName, ids: Sequence[str], one: str, several: str, remedy: str | None = None) -> Reason:
    """`one` and `several` carry on from "1 case" and "2 cases"."""
    message = f"{counted(len(ids), 'case')} {one if len(ids) == 1 else several}: {listed(ids, _NAMED)}."
    return Reason(verdict=verdict, message=message, remedy=remedy, cases=tuple(ids))


def explain(assessment: Assessment, cases: Sequence[CaseChange], remedies: Remedies) -> Iterator[Reason]:
    accept = f"If that is intended, accept it with `{remedies.baseline} --accept-drop`."
    once = iter(() if assessment.terms.paired else (accept,))
    fallen = (check for check in assessment.checks if check.status == "fell")
    sightings = [(check.sighted, check.pair.id) for check in fallen if check.sighted]
    for kind, words in SIGHTINGS.items():
        if ids := [case for sighted, case in sightings if sighted == kind]:
            remedy = "If that is intended, record the cases again." if kind == WORSE_IN_RERUN else None
            yield about("regressed", ids, words, words, next(once, None) if kind in GRAVE_IF_NEW else remedy)
    broken = [case.id for case in cases if case.label == "broken"]
    repeated = {pair.id for pair in assessment.pairs} - {case for _, case in sightings}
    if ids := [case for case in broken if case in repeated]:
        yield about("regressed", ids, "is broken", "are broken", next(once, None))
    for result in assessment.drops:
        if result.status == "fell":
            yield Reason(verdict="regressed", message=f"{_moved(result, assessment)}.", remedy=next(once, None))
        elif result.status == "doubtful":
            message = f"{_moved(result, assessment)}, but noise alone could do that (p = {result.p_value:.2g})."
            yield Reason(verdict="inconclusive", message=message, remedy=_to_decide(result, assessment, remedies))
    yield from (
        _under_floor(result, assessment) for result in assessment.floors if result.status in ("fell", "doubtful")
    )

    doubted = [check for check in assessment.checks if check.status == "doubtful" and check.pair.id not in broken]
    for kind, words in GRAVE_IF_NEW.items():
        if ids := [check.pair.id for check in doubted if check.sighted == kind]:
            how = f"{words}, and the baseline does not say whether that is new"
            yield about("inconclusive", ids, how, how, f"Store it again on the main branch: `{remedies.baseline}`.")
    if doubtful := list(dict.fromkeys(check.pair.id for check in doubted if not check.sighted)):
        remedy = None if assessment.terms.paired else f"Store more samples with `{remedies.baseline} --samples 40`."
        how = "far more often than before, on too few samples to be sure"
        yield about("inconclusive", doubtful, f"fails {how}", f"fail {how}", remedy)


def _subject(result: Result) -> str:
    name, tag = result.series.name, result.series.tag
    return ("The pass rate" if name == PASS_RATE else f"The mean {name}") + (f" of the tag `{tag}`" if tag else "")


def _shown(result: Result, value: float) -> str:
    value = 1 - value if result.series.flipped else value
    return f"{value:.1%}" if result.series.name == PASS_RATE else f"{value:.3f}"


def _moved(result: Result, assessment: Assessment) -> str:
    before, after = levels(result.series.cut(result.look, assessment.terms.paired))
    verb = "rose" if result.series.flipped else "fell"
    return f"{_subject(result)} {verb} from {_shown(result, before)} to {_shown(result, after)}"


def _under_floor(result: Result, assessment: Assessment) -> Reason:
    level = levels(result.series.cut(result.look, assessment.terms.paired))[1]
    bound = "over its limit" if result.series.flipped else "under its floor"
    message = f"{_subject(result)} is {_shown(result, level)}, {bound} of {_shown(result, result.limit)}"
    if result.status == "fell":
        return Reason(verdict="regressed", message=f"{message}.")
    remedy = f"Draw more samples with `--samples {min(MOST_SAMPLES, 4 * result.look)}`, or move the bound."
    return Reason(verdict="inconclusive", message=f"{message}, but by less than its noise.", remedy=remedy)


def _to_decide(result: Result, assessment: Assessment, remedies: Remedies) -> str:
    rows = result.series.rows
    growth = growth_to_decide(result.p_value or 1.0, assessment.terms)
    samples = min(MOST_SAMPLES, ceil(max(result.look, LOOKS[-1]) * growth))
    text = f"About {counted(ceil(len(rows) * (growth - 1)), 'more case')} like these would decide it, "
    text += f"or {samples} samples a case"
    if assessment.terms.paired:
        return f"{text}: add `--samples {samples}`."
    return f"{text} on both sides: `{remedies.baseline} --samples {samples}` without the change, then the gate with it."
