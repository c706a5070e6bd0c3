"""`baseline`: sample each case, and store its counts for the gate to compare with."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from memcontract.base.commands import record_flag
from memcontract.base.errors import Exit, NoVerdict, Problem, UsageError
from memcontract.base.wording import counted, listed
from memcontract.cassettes.fingerprint import case_fingerprint
from memcontract.engine.baselines import BaselineStore
from memcontract.engine.plan import plan
from memcontract.engine.setups import current_setup, differences, never_deployed, never_deployed_since_recording
from memcontract.model.baseline import MOST_SAMPLES, CaseBaseline, Setup
from memcontract.model.case import Case
from memcontract.model.events import Listener, Notice, SamplesPlanned, ignore
from memcontract.model.results import RunRecord
from memcontract.suite.load import Suite
from .baseline_result import BaselineResult, cautions
from .comparable_cases import mismatch
from .decision.grave import ALWAYS_GRAVE
from .decision.lowered import lowered
from .decision.pairs import Pair, Side, Terms
from .decision.sides import from_baseline, to_baseline
from .journal import Journal
from .request import BaselineRequest
from .target_samples import Budget, TargetSamples, draw_round

SAMPLES = 10
_ROUND = 8
"""Samples for each worker between two checks for an outage."""
_RESUME = "Once that is mended, add --resume: the samples so far are kept."


class BaselineJob:
    """Works out what is to be sampled, and sends nothing until `run`."""

    def __init__(self, suite: Suite, request: BaselineRequest) -> None:
        self.suite, self.request = suite, request
        self.name, self.target = suite.target(request.target)
        self.store = BaselineStore(suite.root, self.name)
        self.old = self.store.read_all(suite.case_ids(), skip_damaged=True)
        self.gone = self.store.of_removed_cases(suite.case_ids())
        self.removed = list(self.gone) if request.changed or request.selection.is_whole else []
        cases = request.cases(suite)
        if not request.accept_drop:  # a damaged file would hide how far its case has fallen
            self.store.read_all(case.id for case in cases if case.id not in self.old)
        self.cases = self._changed(cases) if request.changed else cases
        self.wanted = {case.id: self._samples(case) for case in self.cases if not case.skip_on(self.name)}

    def _setup(self, identity: str | None = None) -> Setup:
        return current_setup(self.suite, self.name, identity, offline=not self.request.is_live)

    def _samples(self, case: Case) -> int:
        if self.target.deterministic:
            return self.request.samples or 1
        return min(MOST_SAMPLES, (self.request.samples or SAMPLES) * (2 if case.spec.critical else 1))

    def _changed(self, cases: Sequence[Case]) -> list[Case]:
        stored = self.suite.cases(self.old)
        setups = (self.old[case.id].setup for case in stored if case.asks_model == self.request.answers)
        if changes := differences(setups, self._setup()):
            raise UsageError(
                f"--changed would mix samples of two setups, as more than cases changed: {listed(changes)}",
                "Change the cases and the service in separate steps, or store it all anew without --changed.",
            )

        def is_due(case: Case) -> bool:
            old = self.old.get(case.id)
            thin = old and case.spec.critical and not self.target.deterministic and old.samples < self._samples(case)
            return bool(thin or mismatch(case, self.target, old)) and not case.skip_on(self.name)

        return list(filter(is_due, cases))

    def plan(self) -> str:
        counts = dict(self.wanted)
        if self.request.resume and not self.target.identity:
            journal = Journal(self.suite.root, self.name, current_setup(self.suite, self.name))
            counts = {c.id: max(0, counts.get(c.id, 0) - len(journal.resume(c))) for c in self.cases}
        return plan(self.suite, self.cases, counts, self.name, self.request.concurrency)

    def run(self, listener: Listener = ignore) -> BaselineResult:
        request = self.request
        if self.wanted and request.mode not in ("live", "record") and not self.target.deterministic:
            cause = f"`{self.name}` is not `deterministic`, so its baseline cannot come from cassettes"
            raise UsageError(cause, "Add --live. With --plan, it says what that would cost.")
        due = {case.id: case for case in self.cases if case.id in self.wanted}
        with request.sampler(self.suite, self.name, listener) as sampler:
            sampler.prepare(list(due.values()))
            journal = Journal(self.suite.root, self.name, self._setup(sampler.identity))
            drawn = TargetSamples(sampler, Budget(), on_sample=journal.add)
            if not drawn.live:
                drawn.read_cassettes(due.values())
            setup = self._setup(sampler.identity)
            if undeployed := never_deployed((self.old[i].setup for i in due if i in self.old), setup):
                raise NoVerdict(undeployed, f"Deploy it. If it needs no deploy, remove {self.store.folder}/ first.")
            recording = due.values() if sampler.saves_cassettes else ()
            if undeployed := never_deployed_since_recording(sampler.cassettes, recording, setup):
                raise NoVerdict(undeployed)
            if drawn.live:
                self._draw(drawn, journal, due)
            record = drawn.with_earlier(sampler.finish(self.cases, request.selection, request.allow_skips), self.cases)
        result = self._store(drawn, record, setup)
        finished = all(case_id in result.stored or case_id in drawn.skipped for case_id in due)
        spoilt = sampler.errors and not sampler.interrupted  # the deployment changed under way
        for case in due.values() if finished or spoilt else ():
            journal.discard(case)
        return result

    def _draw(self, drawn: TargetSamples, journal: Journal, due: Mapping[str, Case]) -> None:
        sampler = drawn.sampler
        for case in due.values():
            if self.request.resume:
                drawn.adopt(case, journal.resume(case)[: self.wanted[case.id]])
            else:
                journal.discard(case)
        have = sum(len(side.passes) for side in drawn.sides.values())
        if self.request.resume:
            sampler.listener(Notice(f"Carrying on from {counted(have, 'saved sample')} of these cases and this setup."))
        sampler.listener(SamplesPlanned(self.name, sum(self.wanted.values()) - have, True))
        # Large suites take larger rounds, since laying out a round takes a pass over all cases.
        while draw_round([drawn], due, self.wanted, most=max(_ROUND * sampler.concurrency, len(due) // 10)):
            pass

    def _store(self, drawn: TargetSamples, record: RunRecord, setup: Setup) -> BaselineResult:
        if errors := drawn.sampler.errors:
            remedy = "Add --resume to carry on." if drawn.sampler.interrupted and drawn.live else None
            return BaselineResult(record, self.store.folder, Exit.NO_VERDICT, [Problem(errors[0], remedy)])
        enough = (c for c in self.cases if len(drawn.sides[c.id].passes) >= self.wanted.get(c.id, MOST_SAMPLES + 1))
        sure = [case for case in enough if not drawn.sides[case.id].unsure]
        fingerprints = {case.id: case_fingerprint(case) for case in sure}
        pairs = [self._pair(case, fingerprints[case.id], drawn) for case in sure]
        if self.target.deterministic and (varied := [pair.id for pair in pairs if len(set(pair.after.passes)) > 1]):
            cause = f"the target is not deterministic, as cases both passed and failed: {listed(varied)}"
            return BaselineResult(
                record, self.store.folder, Exit.NO_VERDICT, [Problem(cause, "Unset `deterministic`.")]
            )
        terms = Terms(self.suite.config.gate, self.target.deterministic)
        edited = {
            i for i, fingerprint in fingerprints.items() if i in self.old and self.old[i].fingerprint != fingerprint
        }
        drops = lowered([pair for pair in pairs if pair.before.passes], terms, edited)
        if drops and not self.request.accept_drop:
            cause = "\n".join(["the new baseline is lower by more than noise", *drops[:20]])
            remedy = f"If that is intended, add --accept-drop{' --resume, which reuses these samples' * drawn.live}."
            return BaselineResult(record, self.store.folder, Exit.FAILED, [Problem(cause, remedy)])

        stored = {pair.id: to_baseline(pair.after, fingerprints[pair.id], setup) for pair in pairs}
        for case_id, baseline in stored.items():
            self.store.write(case_id, baseline)
        for case_id in self.removed:
            self.store.remove(case_id)
        problems = list(self._gaps(drawn, stored))
        code = Exit.NO_VERDICT if problems else Exit.OK
        for kind, words in ALWAYS_GRAVE.items():
            if not (ids := [case_id for case_id, side in drawn.sides.items() if kind in side.sighted]):
                continue
            cause = f"{counted(len(ids), 'case')} {words}: {listed(ids)}"
            code, problems = Exit.FAILED, [Problem(cause, "No baseline excuses that from the gate."), *problems]
        kept = {case_id: old for case_id, old in self.old.items() if case_id not in stored}
        warnings = [*cautions(pairs, terms, kept, setup), *(f"Accepted a drop in {drop}" for drop in drops)]
        return BaselineResult(record, self.store.folder, code, problems, warnings, stored, self.old, self.removed)

    def _pair(self, case: Case, fingerprint: str, drawn: TargetSamples) -> Pair:
        renamed = (old for old in self.gone.values() if old.fingerprint == fingerprint)
        old = self.old.get(case.id) or next(renamed, None)
        before = from_baseline(old) if old else Side()
        if old and old.fingerprint != fingerprint:
            # Its searches may be others now, but a lower count must still be owned up to.
            before = replace(before, metrics={}, searches={})
        return Pair(case.id, before, drawn.sides[case.id], pending=bool(case.pending_on(self.name)))

    def _gaps(self, drawn: TargetSamples, stored: Mapping[str, CaseBaseline]) -> Iterator[Problem]:
        if missing := [case_id for case_id in self.wanted if case_id not in stored and case_id not in drawn.skipped]:
            why = drawn.errors.get(missing[0], "its cassette has too few samples")
            if drawn.sides[missing[0]].unsure and missing[0] not in drawn.errors:
                why = "the judge was unsure of some samples, and the others alone would give a false count"
            cause = f"nothing was stored for {counted(len(missing), 'case')}: {listed(missing)}\nIn {missing[0]}: {why}"
            record = self.request.command("baseline", self.name, record_flag(self.request.mode))
            yield Problem(cause, _RESUME if drawn.live else f"Record it with: {record}")
        if drawn.skipped and not self.request.allow_skips:
            first, why = next(iter(drawn.skipped.items()))
            cause = f"the target cannot run: {listed(list(drawn.skipped))}\nIn {first}: {why}"
            yield Problem(cause, "Declare that with `targets: {<name>: {skip: <reason>}}`, or pass --allow-skips.")
        passing = any(drawn.sides[case_id].passed_outright for case_id in stored)
        if not missing and not passing and not any(old.passed for i, old in self.old.items() if i not in stored):
            run = self.request.command("run", self.name, *["--live"] * drawn.live)
            yield Problem("no case passed, so this baseline protects nothing", f"`{run}` shows why.")
