"""From the rule's last assessment to the verdict."""

from collections.abc import Iterator, Sequence
from typing import get_args

from memcontract.base.commands import command_line
from memcontract.base.wording import counted, listed
from memcontract.model.verdict import GRAVEST_FIRST, CaseChange, Label, Reason, Verdict
from .changes import case_changes, mean_changes, ranking_changes
from .grave import ALWAYS_GRAVE
from .means import PASS_RATE
from .pairs import Side
from .power import detectable, repeats_by_case
from .reasons import Remedies, about, explain
from .rule import Assessment


def conclude(
    assessment: Assessment,
    remedies: Remedies | None = None,
    left_out: Sequence[CaseChange] = (),
    obstacles: Sequence[Reason] = (),
) -> Verdict:
    """`left_out` are the cases that never reached the rule. `obstacles` are further things that bar a pass."""
    remedies = remedies or Remedies()
    pairs, terms = assessment.pairs, assessment.terms
    place = {label: index for index, label in enumerate(get_args(Label))}
    cases = sorted([*case_changes(assessment), *left_out], key=lambda case: (place[case.label], case.id))
    repeats = repeats_by_case(pairs, terms)
    sensitivity = detectable(pairs, terms, repeats)
    blind = not any((sensitivity.overall, sensitivity.one_case, sensitivity.critical_case))
    drawn = {pair.id: terms.drawn(pair) for pair in (*pairs, *assessment.unsampled)}
    needs = {case: count - drawn[case] for case, count in sorted(assessment.lacking().items())}

    reasons = [*explain(assessment, cases, remedies), *obstacles]
    excused = {case for obstacle in obstacles for case in obstacle.cases}
    if (waiting := [case for case in needs if case not in excused]) and not assessment.regressed:
        more = "at least " + counted(sum(needs[case] for case in waiting), "more sample")
        reasons.append(about("incomparable", waiting, f"needs {more}", f"need {more}", remedies.more_samples))
    if all(reason.verdict == "inconclusive" for reason in reasons):
        reasons += _want_of_evidence(assessment, blind, remedies)
    reasons = sorted(reasons or [_all_clear(assessment)], key=lambda reason: GRAVEST_FIRST.index(reason.verdict))

    def labelled(label: Label) -> tuple[str, ...]:
        return tuple(case.id for case in cases if case.label == label)

    means = mean_changes(assessment)
    rates = [change for change in means if change.name == PASS_RATE]
    unsteady = (pair for pair in pairs if 0 < sum(pair.before.passes) < len(pair.before.passes))
    return Verdict(
        verdict=reasons[0].verdict,
        reasons=tuple(reasons),
        warnings=tuple(_warnings(assessment, blind, remedies)),
        deterministic=terms.deterministic,
        broken=labelled("broken"),
        flaky=labelled("flaky"),
        fixed=labelled("fixed"),
        too_flaky=tuple(pair.id for pair in unsteady if repeats[pair.id] is None),
        pass_rate=next((change for change in rates if change.tag is None), None),
        tags=tuple(change for change in rates if change.tag is not None),
        detectable=sensitivity,
        metrics=tuple(change for change in means if change.name != PASS_RATE),
        rankings=tuple(ranking_changes(assessment)),
        cases=tuple(cases),
        needs=needs,
    )


def _want_of_evidence(assessment: Assessment, blind: bool, remedies: Remedies) -> Iterator[Reason]:
    """No drop was found. That is a pass only if something passed, and if a drop could have shown."""
    pairs = assessment.pairs
    if not pairs:
        yield Reason(verdict="incomparable", message="No case could be compared.", remedy="Select a case that runs.")
    elif not any(pair.after.passed_outright for pair in pairs):
        message = "No case passed, so there is no evidence that the service works."
        yield Reason(verdict="incomparable", message=message, remedy=f"`{remedies.run}` shows why the cases fail.")
    elif all(_finds_nothing(pair.after) for pair in pairs if pair.after.passed_outright):
        message = "No search found a relevant memory, so there is no evidence that the service works."
        yield Reason(verdict="incomparable", message=message, remedy="Check the `relevant` matchers, and the service.")
    elif blind and not all(all(pair.after.passes) for pair in pairs):
        message = "Cases fail, and the other side has too few passes for any drop to show."
        remedy = None if assessment.terms.paired else f"Mend the cases, or store more samples: `{remedies.baseline}`."
        yield Reason(verdict="incomparable", message=message, remedy=remedy)


def _finds_nothing(side: Side) -> bool:
    """A case that only scores its searches passes whatever they return."""
    return "mrr" in side.metrics and not any(side.metrics["mrr"])


def _all_clear(assessment: Assessment) -> Reason:
    cases = counted(len(assessment.pairs), "case")
    if assessment.terms.shard:
        remedy = f"For the pass rate and the metrics, run `{command_line('gate')}` on the records of all shards."
        return Reason(verdict="passed", message=f"Nothing is broken in this shard's {cases}.", remedy=remedy)
    return Reason(verdict="passed", message=f"No drop that matters in {cases}.")


def _warnings(assessment: Assessment, blind: bool, remedies: Remedies) -> Iterator[str]:
    pairs, terms = assessment.pairs, assessment.terms
    if pairs and blind and not terms.paired:
        yield f"The baseline has too few passes for any drop to show. Store a new one: `{remedies.baseline}`."
    if dead := [pair.id for pair in pairs if not any(pair.before.passes) and not any(pair.after.passes)]:
        yield f"Cases that fail on both sides block only by failing in a new way: {listed(dead)}."
    if empty := [pair.id for pair in pairs if _finds_nothing(pair.before) and _finds_nothing(pair.after)]:
        yield f"Searches that find no relevant memory on either side protect nothing: {listed(empty)}."
    if terms.deterministic and (varied := [pair.id for pair in pairs if len(set(pair.after.passes)) > 1]):
        yield f"The target is set as `deterministic`, but these cases both passed and failed: {listed(varied)}."
    for kind, words in ALWAYS_GRAVE.items() if terms.paired else ():
        if ids := [pair.id for pair in pairs if kind in pair.before.sighted]:
            yield f"On the other target, these cases {words}: {listed(ids)}."
    if vague := [pair.id for pair in pairs if not pair.before.findings_known and pair.after.findings]:
        yield (
            f"The baseline does not say how these cases failed, so a new finding in them cannot be told from an old "
            f"one: {listed(vague)}. Store it again on the main branch: `{remedies.baseline}`."
        )
