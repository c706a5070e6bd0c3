"""What a reader should know about a verdict, beyond what the rule itself sees."""

from collections.abc import Iterator, Sequence

from memcontract.base.wording import counted, listed
from memcontract.model.verdict import Verdict
from .decision.critical import CRITICAL_LOOKS
from .decision.pairs import Pair
from .decision.rule import THOROUGH_SAMPLES


def gate_warnings(verdict: Verdict, pairs: Sequence[Pair], migration: bool, baseline: str) -> Iterator[str]:
    """`baseline` is the command that stores one."""
    if removed := [case.id for case in verdict.cases if case.label == "removed"]:
        yield f"Cases in the baseline are gone from the suite: {listed(removed)}. `{baseline} --changed` drops them."
    if shaky := [pair for pair in pairs if (pair.after.errors or pair.before.errors) and pair.id not in verdict.needs]:
        errors = counted(sum(pair.after.errors + pair.before.errors for pair in shaky), "sample")
        yield f"Errors count for neither side, and were drawn again: {errors}, in {listed([p.id for p in shaky])}."
    hasty = [pair.id for pair in pairs if len(pair.after.passes) < THOROUGH_SAMPLES]
    if hasty and verdict.strict and verdict.verdict == "passed" and not verdict.deterministic:
        yield (
            f"Only a live --strict gate draws {THOROUGH_SAMPLES} samples of every case. These have fewer, so one that "
            f"now fails most of the time may have passed: {listed(hasty)}."
        )
    if migration:
        yield "These are different services, so only what they remember is compared, and `operations` are not."
    if verdict.against:
        scored = (pair for pair in pairs if pair.before.metrics and pair.after.metrics)
        if unlike := [pair.id for pair in scored if set(pair.before.metrics) != set(pair.after.metrics)]:
            yield f"The targets search with different limits, so metrics at k are not compared in: {listed(unlike)}."
    if verdict.against or verdict.deterministic:
        return
    if thin := [pair.id for pair in pairs if pair.critical and len(pair.before.passes) < CRITICAL_LOOKS[0]]:
        yield f"Critical cases have under {CRITICAL_LOOKS[0]} samples in the baseline: {listed(thin)}."
    if verdict.pass_rate and verdict.pass_rate.regressed and not verdict.broken and not verdict.under_test:
        yield (
            "No `watch` file or setting differs from the baseline's, so the service itself may have changed, or have a "
            "bad day. Run the gate again later, or --against a target that shares its models."
        )
