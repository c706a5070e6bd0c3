"""Tells runs that fail because of a case from runs that fail because the service is down."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import cycle, islice
from math import ceil

from memcontract.engine.sampler import Sampler
from memcontract.model.case import Case
from memcontract.suite.cases import build_case
from .decision.sides import has_verdict

DOWN = "the service is down: a run failed or got stuck, and so did a plain control add"
_PASSING = "the service had a passing outage: runs failed or got stuck, and then the same runs went through"
_UNCHECKED = "a run failed or got stuck, and it could not be told from an outage"
_BURST = 3
"""Fewer broken runs than this cannot sway the verdict on a noisy target."""

_CONTROL = "steps: [{add: control}]"
_CONTROL_SAID = "conversations: {control: [{user: My favourite colour is green.}, {assistant: Noted.}]}"


class OutageWatch:
    def __init__(self, sampler: Sampler, afford: Callable[[int], bool]) -> None:
        """`afford` is asked for leave to take so many more case runs."""
        self._sampler, self._afford = sampler, afford
        self._recurring: set[str] = set()

    def explain(self, broken: Sequence[Case], drawn: int) -> str | None:
        """Why the broken runs among `drawn` samples say nothing about their cases; None if they do."""
        if outage := self._control(broken[0]):
            return outage
        # The control comes after the samples, and an outage may have ended in between.
        fresh = [case for case in broken if case.id not in self._recurring]
        deterministic = self._sampler.target.deterministic
        if len(fresh) < (1 if deterministic else _BURST):
            return None
        # Enough runs that, were they to break as often as before, one would: 19 times in 20.
        count = len(fresh) if deterministic else max(len(fresh), min(drawn, ceil(3 * drawn / len(fresh))))
        if not self._afford(count):
            return f"{_UNCHECKED} within the budget"
        again = self._sampler.draw(list(islice(cycle(fresh), count)), keep=False)
        if not any(sample and sample.run_broke for sample in again):
            return _PASSING if all(sample and has_verdict(sample) for sample in again) else _UNCHECKED
        self._recurring.update(case.id for case in fresh)
        return self._control(broken[0])

    def _control(self, broken: Case) -> str | None:
        control = build_case("control", _CONTROL, _CONTROL_SAID)
        (sample,) = self._sampler.draw([control], keep=False)
        scope = broken.spec.scope.model_copy(update={"id_suffix": ""})
        if sample and not has_verdict(sample) and scope != control.spec.scope:
            # The service may insist on a group or on properties, which only the cases give.
            scoped = replace(control, spec=control.spec.model_copy(update={"scope": scope}))
            (sample,) = self._sampler.draw([scoped], keep=False)
        if sample and sample.run_broke:
            return DOWN
        if sample and has_verdict(sample):
            return None
        return _UNCHECKED + (f", since a control add had no result: {sample.reason}" if sample else "")
