"""A latency that seems within its limit must rest on enough evidence."""

from memcontract.features.gate.decision.pairs import Terms
from memcontract.features.gate.decision.ratios import compare_figures
from memcontract.model.figures import Latency
from memcontract.model.gate_settings import GateSettings
from memcontract.model.results import CaseResult, Sample, StepSummary

FROM_CASSETTE = Sample(outcome="passed")


def live(at_least, seconds):
    return Sample(outcome="passed", latencies=(Latency(call="add", seconds=seconds, at_least=at_least),))


def compared(*samples):
    """The median add latency of two sides that were seen alike, with one sample a case."""
    steps = (StepSummary(step=1, verb="add", user="ann"),)
    cases = [CaseResult(id=str(n), outcome="passed", steps=steps, samples=(each,)) for n, each in enumerate(samples)]
    return compare_figures(cases, cases, Terms(GateSettings(max_ratios={"add_latency": 1.5}), paired=True))[0]


def test_a_few_live_cases_do_not_vouch_for_those_from_cassettes():
    assert compared(live(1, 1), *[FROM_CASSETTE] * 9).reason.verdict == "inconclusive"
    assert compared(*[live(1, 1)] * 9, FROM_CASSETTE).reason is None


def test_runs_that_ended_between_two_distant_polls_are_sampled_again():
    assert compared(live(0.15, 0.35)).wants_samples
    assert not any(compared(sample).wants_samples for sample in (live(0.31, 0.35), live(0, 0.05), live(5, 5.5)))
