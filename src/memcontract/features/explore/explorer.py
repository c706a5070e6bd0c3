"""Plays generated histories, and looks into each failure that is of a new kind."""

import re
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass, field, replace

from memcontract.engine.crashes import further_tries
from memcontract.engine.sampler import Sampler
from memcontract.model.case import Case
from memcontract.model.events import Listener, Notice, SampleFinished
from memcontract.model.results import Finding, Sample
from memcontract.replay.clock import Interrupted
from .discoveries import FAULTS, FOLDER, Discovery, explains, free_id, head_of, is_declined, sentence, signature_in
from .draft import Draft, Histories, Signature
from .investigating import Investigation, Shrunk
from .known import KnownFailures
from .script import Script

_ERRORS_BEFORE_A_CHECK = 5
_MOST_REASONS = 50
_LAST_TRIES, _LAST_FAILURES = 8, 2
_MOST_LOOKS = 3
"""How often a failure that does not come back is looked into."""
_ALONE_AFTER_INTERFERENCE = 40


@dataclass
class Exploration:
    played: int = 0
    judged: int = 0
    """Histories that passed or failed."""
    failed: int = 0
    turned_down: int = 0
    """Histories that ended at something that the service does not support. They are not among the judged."""
    unexplained: Counter[str] = field(default_factory=Counter)
    """By fault, how many histories showed one that no confirmed finding accounts for."""
    no_verdict: Counter[str] = field(default_factory=Counter)
    """How many histories gave none, by reason."""
    discoveries: list[Discovery] = field(default_factory=list)
    saved: list[tuple[Case, Sample]] = field(default_factory=list)
    """The cases of earlier explorations that still have a finding."""
    declined: list[tuple[Signature, str]] = field(default_factory=list)
    """What the service does not support, in its own words."""
    unconfirmed: dict[str, str] = field(default_factory=dict)
    """By fault, a finding that did not come back in new scopes."""
    stopped: str | None = None
    """Why it ended early."""


def play(sampler: Sampler, case: Case) -> Sample:
    return _result(sampler.submit(case, keep=False))


def _result(future: Future[Sample | None]) -> Sample:
    if (sample := future.result()) is None:
        raise Interrupted
    return sample


class Explorer:
    def __init__(
        self, sampler: Sampler, histories: Histories, result: Exploration, seconds_to_shrink: float, listener: Listener
    ) -> None:
        self._sampler, self._histories, self._result, self._listener = sampler, histories, result, listener
        self._seconds_to_shrink = seconds_to_shrink
        self._known = KnownFailures(histories)
        self._looks: Counter[str] = Counter()
        self._errors_in_a_row = 0
        self._alone_until = 0
        self._side_by_side = False

    def learn_saved(self) -> None:
        """A saved case stands for its kind only while it fails, so that a bug's return is news."""
        suite = self._sampler.suite
        for case in suite.cases(name for name in suite.case_ids() if name.startswith(f"{FOLDER}/")):
            if (signature := signature_in(case)) and case.skip_on(self._sampler.name):
                self._known.add(signature)
            elif signature and (sample := self._play(case)).findings:
                self._known.add(signature)
                self._result.saved.append((case, sample))

    def run(self, most: int | None, deadline: float, is_enough: Callable[[Exploration], bool]) -> None:
        """Histories play side by side until one shows something new. That waits for the others to end."""
        result, under_way = self._result, deque[tuple[Draft, Future[Sample | None]]]()
        suspects: list[tuple[Draft, Sample]] = []
        while not (is_done := bool(result.stopped) or is_enough(result)) or under_way:
            is_over = is_done or time.monotonic() > deadline or result.played == most
            goes_on = not (suspects or is_over)
            width = self._sampler.concurrency if result.played >= self._alone_until else 1
            if goes_on and len(under_way) < width:
                self._side_by_side = width > 1
                draft = self._histories.draft(self._known.without_crashing_searches(self._histories.next_script()))
                result.played += 1
                with further_tries(1):
                    under_way.append((draft, self._sampler.submit(draft.case(), keep=False)))
            elif under_way:
                draft, future = under_way.popleft()
                if next(self._news(draft, sample := _result(future)), None):
                    suspects.append((draft, sample))
                else:
                    self._count(draft, sample)
            elif suspects:
                for news in self._news(*suspects[0]):
                    self._look_into(*news)
                self._count(*suspects.pop(0))
            else:
                return

    def _play(self, case: Case) -> Sample:
        return play(self._sampler, case)

    def _count(self, draft: Draft, sample: Sample) -> None:
        result = self._result
        self._listener(SampleFinished(self._sampler.name, "", sample))
        if sample.outcome in ("passed", "failed"):
            self._errors_in_a_row = 0
            seen = [signature for signature, _, _ in self._failures(draft, sample)]
            result.unexplained.update({signature.fault for signature in seen if not self._known.explain(signature)})
            if any(map(self._known.is_unsupported, seen)):
                result.turned_down += 1
            else:
                result.judged, result.failed = result.judged + 1, result.failed + (sample.outcome == "failed")
                self._histories.note(draft, sample)
            return
        self._histories.note(draft, sample)
        reason = re.sub(r"^step \d+: |memcontract-\S+", "", sample.reason or "")
        result.no_verdict[reason if len(result.no_verdict) < _MOST_REASONS else "other reasons"] += 1
        self._errors_in_a_row += 1
        if self._errors_in_a_row % _ERRORS_BEFORE_A_CHECK == 0:
            plain = self._play(self._histories.draft(self._histories.plain_script()).case())
            if plain.history.error:
                result.stopped = f"the service no longer answers a plain history: {plain.reason}"

    def _failures(self, draft: Draft, sample: Sample) -> Iterator[tuple[Signature, Script, Finding]]:
        """Each with the history up to its step."""
        for fault, finding in self._histories.failures(draft, sample):
            script = replace(draft.script, moves=draft.script.moves[: finding.step])
            yield Signature(fault, self._histories.ingredients(script)), script, finding

    def _news(self, draft: Draft, sample: Sample) -> Iterator[tuple[Signature, Script, Finding]]:
        """The failures that nothing known explains."""
        for signature, script, finding in self._failures(draft, sample):
            if (
                not self._known.explain(signature)
                and self._looks[signature.fault] < _MOST_LOOKS + self._result.played // 50
            ):
                yield signature, script, finding

    def _look_into(self, seen: Signature, script: Script, finding: Finding) -> None:
        fault, result = seen.fault, self._result
        self._tell(f"{FAULTS[fault]}, it seems. Confirming and shrinking that.")
        shrunk = Investigation(self._histories, self._play, fault, self._seconds_to_shrink).shrink(script)
        signature = Signature(fault, self._histories.ingredients(shrunk.script)) if shrunk else seen
        if shrunk and not self._known.explain(signature):
            discovery = self._discovery(signature, shrunk)
            shrunk = shrunk if discovery else None
            if discovery and is_declined(signature, discovery.finding):
                result.declined.append((signature, discovery.finding.message.partition(": ")[2]))
            elif discovery:
                others = (each for each in result.discoveries if not explains(signature, each.signature))
                result.discoveries = [*others, discovery]
                result.unconfirmed.pop(fault, None)
                self._tell(f"Confirmed: {sentence(signature)}")
        if shrunk:
            self._learn(signature, [Signature(fault, self._histories.ingredients(s)) for s in shrunk.other_forms])
            return
        result.unconfirmed.setdefault(fault, finding.message)
        if self._side_by_side and fault in ("lost", "leak"):  # another history may have been the cause
            self._alone_until = result.played + _ALONE_AFTER_INTERFERENCE
        else:
            self._looks[fault] += 1

    def _learn(self, signature: Signature, forms: list[Signature]) -> None:
        """The other forms are the same bug with rarer ingredients, so they are only mentioned with it."""
        unsupported = any(explains(declined, signature) for declined, _ in self._result.declined)
        self._known.add(signature, *forms, unsupported=unsupported)
        rarer = frozenset().union(*(each.ingredients for each in forms)) - signature.ingredients
        for index, told in enumerate(self._result.discoveries):
            if explains(told.signature, signature):
                self._result.discoveries[index] = replace(told, also_with=told.also_with | rarer)

    def _discovery(self, signature: Signature, shrunk: Shrunk) -> Discovery | None:
        """The last word is that of the case as it would be saved."""
        script, remark = self._histories.self_contained(shrunk.script)
        draft, suite = self._histories.draft(script), self._sampler.suite
        taken = (*suite.case_ids(), *suite.transcript_files, *(each.case.id for each in self._result.discoveries))
        case, files = draft.as_written(free_id(signature, taken), head_of(signature, remark))
        failed: list[tuple[Sample, Finding]] = []
        for runs in range(1, _LAST_TRIES + 1):
            sample = self._play(case)
            failures = self._histories.failures(draft, sample)
            failed += [(sample, finding) for fault, finding in failures if fault == signature.fault][:1]
            if len(failed) == _LAST_FAILURES:
                return Discovery(signature, case, files, *failed[0], len(failed), runs, shrunk.minimal)
        return None

    def _tell(self, message: str) -> None:
        self._listener(Notice(message))
