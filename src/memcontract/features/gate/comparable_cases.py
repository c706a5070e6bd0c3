"""Sorts the selected cases into those that can be compared, and those that cannot and why."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from memcontract.cassettes.fingerprint import case_fingerprint
from memcontract.checks.metrics import metric_names
from memcontract.model.baseline import CaseBaseline
from memcontract.model.case import Case
from memcontract.model.config import Target
from memcontract.model.verdict import CaseChange, Label, Reason, Tally
from .decision.grave import ALWAYS_GRAVE, grave_kinds
from .decision.pairs import Pair
from .decision.reasons import about
from .decision.sides import from_baseline
from .target_samples import TargetSamples

NEW = "It has no baseline."
EDITED = "Its requests or assertions differ from the baseline's."
RESET = "The target's `deterministic` or search limit differs from the baseline's."


def mismatch(case: Case, target: Target, baseline: CaseBaseline | None) -> str | None:
    """Why a stored baseline says nothing about this case."""
    if baseline is None:
        return NEW
    if baseline.fingerprint != case_fingerprint(case):
        return EDITED
    searches = (action.step.search_settings(target.search) for action in case.actions if action.step.shows == "hits")
    names = {name for search in searches if search for name in metric_names(search.size)}
    if bool(baseline.setup.settings.get("deterministic")) != target.deterministic or set(baseline.metrics) - names:
        return RESET
    return None


class ComparableCases:
    def __init__(
        self,
        cases: Sequence[Case],
        targets: Sequence[TargetSamples],
        baselines: Mapping[str, CaseBaseline],
        migration: bool,
    ) -> None:
        """The first target is the candidate's. A second is the other side, in place of `baselines`."""
        self._targets, self._candidate, self._baselines = targets, targets[0], baselines
        self._left_out: dict[str, tuple[Label, str]] = {}
        self._undeclared_skips: set[str] = set()
        self._pairs: dict[str, Pair] = {}
        self.to_sample: list[Case] = []
        """Cases without a baseline are run once too: they may leak, or turn out to be skipped."""
        for case in cases:
            if skip := self._declared_skip(case, migration):
                self._left_out[case.id] = ("skipped", skip)
                continue
            self.to_sample.append(case)
            why = mismatch(case, self._candidate.sampler.target, baselines.get(case.id)) if len(targets) == 1 else None
            if why:
                self._left_out[case.id] = ("new" if why == NEW else "edited", why)
                continue
            before = targets[1].sides[case.id] if len(targets) > 1 else from_baseline(baselines[case.id])
            pending = any(case.pending_on(target.sampler.name) for target in targets)
            after = self._candidate.sides[case.id]
            self._pairs[case.id] = Pair(case.id, before, after, case.tags, case.spec.critical, pending)

    def _declared_skip(self, case: Case, migration: bool) -> str | None:
        if migration and not any(action.step.reads for action in case.actions):
            return "It reads no memory, and `operations` are not compared between different services."
        return next(filter(None, (case.skip_on(target.sampler.name) for target in self._targets)), None)

    def pairs(self, *, final: bool = False) -> list[Pair]:
        """The cases that can still be compared. With `final`, none will get another sample."""
        for target in self._targets:
            for case_id, reason in target.skipped.items():
                if case_id not in self._undeclared_skips:
                    self._pairs.pop(case_id, None)
                    self._left_out[case_id] = ("skipped", f"On {target.label}, {reason}.")
                    self._undeclared_skips.add(case_id)
        for pair in self._pairs.values():
            pair.spent = final or not all(target.can_draw(pair.id) for target in self._targets)
        return list(self._pairs.values())

    def abandon(self) -> None:
        """Compare nothing: the samples are not of what the verdict would name."""
        self._left_out |= dict.fromkeys(self._pairs, ("error", "It was not compared."))
        self._pairs.clear()

    @property
    def has_grave_finding(self) -> bool:
        return any(map(grave_kinds, self._candidate.sides.values()))

    def left_out(self) -> Iterator[CaseChange]:
        for case_id, (label, note) in self._left_out.items():
            stored, side = self._baselines.get(case_id), self._candidate.sides[case_id]
            grave = grave_kinds(side)
            yield CaseChange(
                id=case_id,
                label="broken" if grave else label,
                baseline=stored and Tally(passed=stored.passed, samples=stored.samples),
                candidate=side.tally if side.passes or side.errors else None,
                note=f"It {ALWAYS_GRAVE[grave[0]]}." if grave else note,
            )

    def obstacles(self, baseline: str, allow_skips: bool, setup_changed: bool) -> Iterator[Reason]:
        """`baseline` is the command that stores one."""
        for kind, words in ALWAYS_GRAVE.items():
            if ids := sorted(case_id for case_id in self._left_out if kind in self._candidate.sides[case_id].sighted):
                yield about("regressed", ids, words, words)
        by_note: defaultdict[str, list[str]] = defaultdict(list)
        for case_id, (_, note) in self._left_out.items():
            by_note[note].append(case_id)
        changed = f"Run `{baseline}{' --changed' if self._baselines else ''}`, and commit the files."
        if setup_changed:
            changed = (
                f"The service's config has changed too. Run `{baseline} --changed` without that change, "
                f"or accept it with `{baseline}`."
            )
        if ids := by_note[NEW]:
            yield about("incomparable", ids, "has no baseline", "have no baseline", changed)
        if ids := by_note[EDITED]:
            yield about("incomparable", ids, "was edited since the baseline", "were edited since the baseline", changed)
        if ids := by_note[RESET]:
            what = "a baseline from another `deterministic` or search limit"
            yield about("incomparable", ids, f"has {what}", f"have {what}", f"Run `{baseline}`, and commit the files.")
        if self._undeclared_skips and not allow_skips:
            remedy = "Declare that with `targets: {<name>: {skip: <reason>}}`, or pass --allow-skips."
            yield about("incomparable", sorted(self._undeclared_skips), "was skipped", "were skipped", remedy)
