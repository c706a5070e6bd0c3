"""One comparison: draws the samples that the rule asks for, and puts the verdict together."""

from collections.abc import Iterator
from dataclasses import replace

from memcontract.base.commands import record_flag
from memcontract.base.revisions import is_checked_out
from memcontract.engine.baselines import BaselineStore
from memcontract.engine.sampler import Sampler
from memcontract.engine.setup_details import stored_settings
from memcontract.engine.setups import current_setup, differences, never_deployed, never_deployed_since_recording
from memcontract.model.baseline import Setup
from memcontract.model.case import Case
from memcontract.model.config import Target
from memcontract.model.results import RunRecord, Selection
from memcontract.model.verdict import CaseChange, Reason, Verdict
from memcontract.suite.load import Suite
from .comparable_cases import ComparableCases
from .decision.conclude import conclude
from .decision.means import LOOKS
from .decision.pairs import Terms
from .decision.ratios import RatioResult, compare_figures
from .decision.reasons import Remedies, about
from .decision.rule import Assessment, assess
from .request import GateRequest
from .same_target import refuse_same_target
from .stored_run import StoredRun
from .target_samples import Budget, TargetSamples, draw_round
from .verify import rule_digests
from .warnings import gate_warnings


class Comparison:
    def __init__(
        self,
        suite: Suite,
        request: GateRequest,
        cases: list[Case],
        samplers: list[Sampler],
        stored: StoredRun | None,
        target_then: Target | None = None,
    ) -> None:
        """`target_then` is the target as the revision of `--against-ref` writes it."""
        self.target_then = target_then
        self.suite, self.request, self.cases, self.stored = suite, request, cases, stored
        self.name = samplers[0].name
        self.migration = request.migration or len({sampler.target.adapter for sampler in samplers}) > 1
        self.budget = Budget(suite.config.gate.budget)
        self.targets = [TargetSamples(sampler, self.budget, ["operations"] * self.migration) for sampler in samplers]
        if request.against_ref:
            self.targets[1].label = f"{self.name} at {request.against_ref}"
        self.store = BaselineStore(suite.root, self.name)
        self.baselines = self.store.read_all((case.id for case in cases), skip_damaged=bool(request.other_side))
        self.comparable = ComparableCases(cases, self.targets, self.baselines, self.migration)
        # A mean over only some of the cases says nothing about a bound on the mean of all.
        complete = len(self.comparable.pairs()) == len(self.comparable.to_sample)
        bounded = complete and request.selection.is_whole and not request.answers
        self.terms = Terms(
            suite.config.gate,
            deterministic=all(sampler.target.deterministic for sampler in samplers),
            paired=bool(request.other_side),
            shard=bool(request.selection.shard),
            bounds=[(name, bound.min, bound.max) for name, bound in suite.config.thresholds.items() if bounded],
            thorough=request.strict and request.is_live,
        )

    def run(self) -> RunRecord:
        objection = self._start() if self.comparable.pairs() else None
        if self.comparable.pairs() and not objection:
            self._draw()
        record, *_ = (self._finish(target) for target in self.targets)
        faults = [f"{target.label}: {error}" for target in self.targets for error in target.sampler.errors]
        if faults and not objection and not self.targets[0].sampler.interrupted:
            objection = Reason(verdict="incomparable", message=f"On {faults[0]}.", remedy="Run the gate again.")
        return record.model_copy(update={"gate": self._verdict(record, objection), "failures": ()})

    def _start(self) -> Reason | None:
        """Gather the samples that exist already. Returns why nothing may be compared, if that is so."""
        candidate, cases = self.targets[0], self.comparable.to_sample
        if self.stored and (stale := self.stored.objection(self._setup(candidate))):
            return Reason(verdict="incomparable", message=stale, remedy="Make the record again.")
        for target in self.targets:
            target.prepare(cases)
            if not self.stored:
                target.read_cassettes(cases)
        if self.request.other_side:
            refuse_same_target(candidate.sampler, self.targets[1].sampler, self.request.against_ref)
        if self.stored and candidate.live and candidate.sampler.identity != self.stored.record.identity:
            message = "`identity` has changed since the record was made."
            return Reason(verdict="incomparable", message=message, remedy="Make the record again.")
        if self.stored:
            for case in cases:
                candidate.adopt(case, self.stored.samples(case, candidate.sampler.target))
        return None if self.request.mode == "rerun" else self._undeployed()

    def _undeployed(self) -> Reason | None:
        now, cases = self._setup(self.targets[0]), self.comparable.to_sample
        undeployed = never_deployed((baseline.setup for baseline in self.baselines.values()), now)
        if self.request.other_side and not self.migration and not undeployed:
            undeployed = never_deployed([self._setup(self.targets[1])], now, self.request.other_side)
        remedy = "Deploy it, and run the gate again."
        if undeployed:
            return Reason(verdict="incomparable", message=undeployed, remedy=remedy)
        for target in (target for target in self.targets if target.sampler.saves_cassettes):
            if why := never_deployed_since_recording(target.sampler.cassettes, cases, self._setup(target)):
                return Reason(verdict="incomparable", message=why)
        return None

    def _setup(self, target: TargetSamples) -> Setup:
        identity = self.stored.record.identity if self.stored else target.sampler.identity
        return current_setup(target.sampler.suite, target.sampler.name, identity, offline=not target.live)

    def _draw(self) -> None:
        cases = {case.id: case for case in self.comparable.to_sample}
        first = dict.fromkeys(cases, 1) | {pair.id: self.request.samples for pair in self.comparable.pairs()}
        while not self.comparable.has_grave_finding and draw_round(self.targets, cases, first):
            pass
        while not self.comparable.has_grave_finding:
            assessment = assess(self.comparable.pairs(), self.terms)
            if not draw_round(self.targets, cases, assessment.next_samples() or self._wanted_for_ratios(assessment)):
                break

    def _wanted_for_ratios(self, assessment: Assessment) -> dict[str, int]:
        """The next look at a figure that is over its limit, but not yet beyond doubt."""
        ratios, pairs = self._ratios(), [pair for pair in assessment.pairs if not pair.spent]
        is_decided = assessment.regressed or any(each.ratio and each.ratio.exceeded for each in ratios)
        if is_decided or not pairs or not any(each.wants_samples for each in ratios):
            return {}
        drawn = min(map(self.terms.drawn, pairs))
        return {pair.id: next((look for look in LOOKS if look > drawn), 0) for pair in pairs}

    def _ratios(self) -> list[RatioResult]:
        if not self.request.other_side:
            return []
        compared = {pair.id for pair in self.comparable.pairs()}
        after, before = ([t.sampler.result(case) for case in self.cases if case.id in compared] for t in self.targets)
        return compare_figures(before, after, self.terms)

    def _finish(self, target: TargetSamples) -> RunRecord:
        record = target.sampler.finish(self.cases, self.request.selection, self.request.allow_skips)
        if self.request.answers:  # [thresholds] are about the cases without an `answer` step
            record = record.model_copy(update={"thresholds": {}, "errors": target.sampler.errors})
        if not self.stored:
            return record
        earlier = self.stored.record
        kept = {"mode": earlier.mode, "started": earlier.started, "elapsed": earlier.elapsed + record.elapsed}
        setup = {name: getattr(earlier, name) for name in ("identity", "watch", "settings", "details", "access")}
        return target.with_earlier(record, self.cases).model_copy(update=kept | setup)

    def _verdict(self, record: RunRecord, objection: Reason | None) -> Verdict:
        request, comparable = self.request, self.comparable
        if objection:
            comparable.abandon()
        pairs = comparable.pairs(final=True)
        assessment = assess(pairs, self.terms)
        run = request.command("run", self.name, *["--live"] * bool(request.mode == "live" or self.stored))
        remedies = Remedies(request.command("baseline", self.name, "--live"), self._more_samples(), run)
        obstacles = [objection] if objection else [*self._errors(assessment, record, remedies)]
        others = [self._setup(self.targets[1])] if request.other_side else [b.setup for b in self.baselines.values()]
        if self.target_then:
            others = [others[0].model_copy(update={"settings": stored_settings(self.target_then)})]
        under_test = () if self.migration else tuple(differences(others, self._setup(self.targets[0])))
        whole = replace(request, selection=Selection()) if self.baselines else request
        store_all = whole.command("baseline", self.name, "--live")
        obstacles += comparable.obstacles(store_all, request.allow_skips, bool(under_test))
        ratios = self._ratios() if pairs else []
        obstacles += dict.fromkeys(each.reason for each in ratios if each.reason)
        reports_removals = request.selection.is_whole and not request.other_side
        gone = self.store.of_removed_cases(self.suite.case_ids()) if reports_removals else {}
        removed = [CaseChange(id=case_id, label="removed", note="Only the baseline has it.") for case_id in gone]
        verdict = conclude(assessment, remedies, [*comparable.left_out(), *removed], obstacles)

        sides = (side for target in self.targets for side in target.sides.values())
        runs = max(self.budget.spent, sum(len(side.passes) + side.errors for side in sides))
        rules = rule_digests(self.suite, self.name, self.cases)
        facts = {"strict": request.strict, "against": request.other_side, "answers": request.answers}
        facts["against_ref"] = bool(request.against_ref)
        measured = {"runs": runs, "ratios": tuple(each.ratio for each in ratios if each.ratio)}
        verdict = verdict.model_copy(update=facts | measured | {"under_test": under_test, "rules": rules})
        warnings = list(gate_warnings(verdict, pairs, self.migration, store_all))
        if request.against_ref and not under_test and is_checked_out(self.suite.root, request.against_ref):
            warnings.append(f"No tracked file differs from `{request.against_ref}`, so both sides ran the same code.")
        return verdict.model_copy(update={"warnings": (*verdict.warnings, *warnings)})

    def _errors(self, assessment: Assessment, record: RunRecord, remedies: Remedies) -> Iterator[Reason]:
        for error in record.errors:
            yield Reason(verdict="incomparable", message=f"{error[0].upper()}{error[1:]}.")
        lacking = assessment.lacking()
        for target in self.targets:
            # Were only the sure samples counted, a service that drifts to a doubtful wording would pass.
            if unsure := [case_id for case_id, side in target.sides.items() if side.unsure]:
                what = f"samples on {target.label} about which the judge is unsure"
                remedy = f"`{remedies.run}` shows the texts. Reword the claim, or use a chat model as the judge."
                yield about("incomparable", unsure, f"has {what}", f"have {what}", remedy)
            if ids := [case_id for case_id in lacking if case_id in target.errors and case_id not in unsure]:
                what = f"no verdict on {target.label} because of errors"
                again = "Run the gate again once that is mended." if target.live else remedies.more_samples
                remedy = f"In {ids[0]}: {target.errors[ids[0]].rstrip('.')}.\n{again}"
                yield about("incomparable", ids, f"has {what}", f"have {what}", remedy)

    def _more_samples(self) -> str:
        if self.targets[0].live:
            if self.budget.ran_out:
                return f"The budget of {self.budget.limit} case runs is used up. Raise `budget` under [gate]."
            return "Run the gate again."
        if self.stored:
            return "Add --live, and the gate draws only what the records lack."
        against = ["--against", self.request.against] if self.request.against else []
        record = self.request.command("gate", self.name, record_flag(self.request.mode), *against)
        return f"Record what the rule needs: `{record}`."
