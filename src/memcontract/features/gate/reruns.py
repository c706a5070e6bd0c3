"""Under `--rerun` the model says just what it said before, so a sample that got worse is the code's doing."""

from collections.abc import Collection, Sequence

from memcontract.cassettes.fingerprint import case_parts, changes
from memcontract.engine.results import judged
from memcontract.engine.sampler import Sampler
from memcontract.model.case import Case
from memcontract.model.results import Sample
from .decision.sides import finding_name, findings_that_count, has_verdict


def got_worse(sampler: Sampler, case: Case, samples: Sequence[Sample], ignoring: Collection[str]) -> bool:
    """Whether one of the samples has a finding that the one recorded with the same replies does not."""
    cassette = sampler.cassettes.stored(case.id)
    if not cassette or len(cassette.samples) != len(samples):
        return False
    requests = case_parts(case, sampler.target, sampler.suite.config)
    if changes({name: value for name, value in cassette.fingerprint.items() if name in requests}, requests):
        return False  # the recording is of other steps

    def findings(sample: Sample) -> set[str]:
        return set(map(finding_name, findings_that_count(sample, ignoring)))

    recorded = (judged(case, history, sampler.name, sampler.target) for history in cassette.samples)
    both = zip(recorded, samples, strict=True)
    return any(findings(now) - findings(then) for then, now in both if has_verdict(then) and has_verdict(now))
