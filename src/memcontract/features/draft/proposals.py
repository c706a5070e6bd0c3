"""Proposes expectations for one case. Each is tried on every sample, and stays only if it holds on all of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from memcontract.checks.supported import is_mostly_sure
from memcontract.checks.text import contains
from memcontract.judges.claims import as_judged
from memcontract.model.case import Action
from memcontract.model.history import Memory
from memcontract.model.survey import FAULTS
from memcontract.suite.phrases import meaning, telling_phrase
from .additions import Addition
from .assessment import Assessed, Assessor, masked, taken
from .changes import Change
from .claims import claims_of, statements_near, subject_of, topic_of, with_subject
from .cues import is_about_change
from .trial import Proposal, Trial

MOST_CLAIMS = 20
"""For one listing. The judge puts each claim to each memory, in every sample of every later run."""
_MOST_FOR_A_SEARCH = 2
_UNSUPPORTED = ("ungrounded", "injected")
_NO_STAND_IN = ("invented", "injected", "unproven")
_FOLLOWS = "every memory must follow from the user's words"
_TOO_UNSURE = "the judge is unsure of most memories here, so only names and numbers can be checked"
_FLOOD = "a flood of new memories is junk or copies"


@dataclass(frozen=True)
class _Claim:
    text: str
    words: str
    memory: Memory


def propose(trial: Trial) -> list[Proposal]:
    reads = [action for action, _ in taken(trial.case, trial.samples[0].history) if _takes_expectations(action)]
    drafters = [_ReadDrafter(trial, action) for action in reads]
    has_listing = any(action.step.shows == "listing" for action in reads)
    for drafter in drafters:
        drafter.support(is_wanted=drafter.is_listing or not has_listing)
    trial.require_verdict()
    for drafter in drafters:
        if drafter.is_listing or not has_listing:
            drafter.corrections()
        if drafter.is_listing:
            drafter.facts()
            drafter.bounds()
        else:
            drafter.hits()
    return trial.accepted


def _takes_expectations(action: Action) -> bool:
    """Under `within` they would steer the step, and so make its cassette stale."""
    step = action.step
    return step.reads and step.shows != "answer" and not action.part and step.rereads_for is None


class _ReadDrafter:
    def __init__(self, trial: Trial, action: Action) -> None:
        self._trial, self._action = trial, action
        self._step: Any = action.step
        self.is_listing = action.step.shows == "listing"
        self._assessors = [Assessor(trial.case, sample.history, action, trial.judge) for sample in trial.samples]
        records = ({record.key: record for record in sample.history.steps} for sample in trial.samples)
        self._shown = [(each[action.key].memories or ()) if action.key in each else () for each in records]
        self._assessed = [each.assess(shown) for each, shown in zip(self._assessors, self._shown, strict=True)]
        self._has_facts = False
        self._spoken_for = trial.texts_with_verdict(action)

    def support(self, *, is_wanted: bool) -> None:
        """A `supported: true` is a person's own, and stays as it is, red or not."""
        if self._step.supported is True or not any(self._assessed):
            return
        asked = self._step.supported
        replaces = "supported" if asked else None
        if_sure, grounded = self._key("supported", "if-sure", replaces), self._key("grounded", True, replaces)
        verdicts = self._trial.support_verdicts(self._action)
        if not asked:
            if is_wanted and not self._step.grounded and not self._offer(_FOLLOWS, if_sure, excuses=_UNSUPPORTED):
                self._offer(_TOO_UNSURE, grounded, excuses=_UNSUPPORTED)
        elif not all(map(is_mostly_sure, verdicts)):
            self._offer(_TOO_UNSURE, grounded, excuses=_UNSUPPORTED)
        elif asked == "if-any" and any(each.verdict == "unsure" for sample in verdicts for each in sample):
            self._offer("the judge is unsure of a memory here", if_sure, excuses=_UNSUPPORTED)
        else:
            self._offer("the service fails `supported` here today", excuses=_UNSUPPORTED)

    def corrections(self) -> None:
        if self._step.corrected:
            return
        stale = {each.memory.text for sample in self._assessed for each in sample if each.standing == "stale"}
        values = {pair: change for change in self._assessors[0].changes() if (pair := self._values(change))}
        for (old, new), change in values.items():
            if not (self.is_listing or topic_of(self._step.subject) & topic_of(f"{change.old} {change.later}")):
                continue  # a better search would not return it for this query
            is_known = any(contains(text, old) for text in stale)
            correction = self._entry("corrected", {"from": old, "to": new})
            self._offer(_said(change.later), correction, excuses=("stale", "missing") if is_known else ())

    def _values(self, change: Change) -> tuple[str, str] | None:
        old, new = telling_phrase(change.old, [], change.old), telling_phrase(change.new, [change.old], change.new)
        if not (old and new) or is_about_change(new):
            return None
        is_value = not change.later.startswith(change.new) or not new[0].islower()
        return (old, new) if is_value or any(contains(each.memory.text, new) for each in self._right()) else None

    def facts(self) -> None:
        """One claim also gets a count, which catches a service that stores everything twice."""
        kept: list[str] = []
        needs_count = not any(each.count for each in self._step.must_include)
        fullest_first = sorted(self._claims(self._right()), key=lambda claim: -len(meaning(claim.text)))
        for claim in (*fullest_first, *self._in_users_words()):
            if len(kept) == MOST_CLAIMS or self._is_implied(claim.text, kept):
                continue
            if needs_count and self._has_one_source(claim) and self._require(claim, count=1):
                needs_count = False
            elif not self._require(claim):
                continue
            kept.append(claim.text)
            self._has_facts = True

    def bounds(self) -> None:
        """Where no fact could be required, a floor keeps a service that stores nothing from passing."""
        if self._step.results is None and any(self._assessed):
            bounds = {"max": 2 * max(map(len, self._shown)) + 3}
            may_be_right = (any(each.standing not in FAULTS for each in sample) for sample in self._assessed)
            if all(may_be_right) and not self._has_facts:
                bounds = {"min": 1, **bounds}
            self._offer(_FLOOD, self._key("results", bounds))

    def hits(self) -> None:
        """A hit that shares no word with the query may be there by chance, and so may the order of two that do."""
        topic = topic_of(self._step.subject)
        related = [each for each in self._assessed[0] if topic & topic_of(each.memory.text)]
        right = [each for each in related if each.standing == "right"]
        claims = [claim for claim in self._claims(right) if topic & topic_of(claim.text)]
        fewest = min(map(len, self._shown))
        for claim in claims[:_MOST_FOR_A_SEARCH]:
            leads = len(related) == 1 and fewest > 2 and claim.memory == self._shown[0][0]
            if not (leads and self._require(claim, top=(fewest + 1) // 2)):
                self._require(claim)

    def _right(self) -> Iterator[Assessed]:
        return (each for sample in self._assessed for each in sample if each.standing == "right")

    def _claims(self, right: Sequence[Assessed] | Iterator[Assessed]) -> list[_Claim]:
        free = {each.memory.text: each for each in right if each.memory.text not in self._spoken_for}
        claims = (
            _Claim(text, each.evidence, each.memory)
            for each in free.values()
            for text in claims_of(each.memory.text, each.evidence, self._trial.judge)
        )
        return list({claim.text: claim for claim in claims}.values())

    def _in_users_words(self) -> Iterator[_Claim]:
        """An unproven memory is not required, but what the user did say of it can be."""
        for each in self._assessed[0]:
            if each.standing == "unproven" and each.memory.text not in self._spoken_for:
                stated = (text for text in statements_near(each.memory.text, each.evidence) if masked(text) == text)
                for text in filter(self._assessors[0].stands, stated):
                    yield _Claim(with_subject(text, self._trial.judge), text, each.memory)

    def _has_one_source(self, claim: _Claim) -> bool:
        is_said_once = self._assessors[0].statements.is_said_once(subject_of(claim.text))
        return is_said_once and not self._not_by_wrong_memory(claim)

    def _is_implied(self, claim: str, kept: Sequence[str]) -> bool:
        near = [other for other in kept if 2 * len(meaning(claim) & meaning(other)) >= len(meaning(claim))]
        return any(each.holds for each in self._trial.judge.ask([(claim, other) for other in near]))

    def _require(self, claim: _Claim, **bounds: int) -> bool:
        matcher = {"means": claim.text, **self._not_by_wrong_memory(claim), **bounds}
        return self._offer(_said(claim.words), self._entry("must_include", matcher))

    def _not_by_wrong_memory(self, claim: _Claim) -> dict[str, list[str]]:
        """A wrong memory from which the claim follows would keep the case green after the right one is lost."""
        assessed = [each for sample in self._assessed for each in sample]
        wrong = list(
            dict.fromkeys(
                each.memory.text for each in assessed if each.memory != claim.memory and each.standing in _NO_STAND_IN
            )
        )
        verdicts = self._trial.judge.ask([(claim.text, as_judged(text, claim.text)) for text in wrong])
        others = [claim.text, claim.words, *(each.memory.text for each in assessed if each.memory.text not in wrong)]
        near = (text for text, verdict in zip(wrong, verdicts, strict=True) if verdict.holds or verdict.unsure)
        phrases = [phrase for text in near if (phrase := telling_phrase(text, others, ""))]
        return {"unless": phrases} if phrases else {}

    def _entry(self, key: str, value: Any) -> Addition:
        return Addition((*self._action.path, key), value)

    def _key(self, key: str, value: Any, replaces: str | None = None) -> Addition:
        return Addition((*self._action.path, key), value, is_entry=False, replaces=replaces)

    def _offer(self, why: str, *additions: Addition, excuses: Sequence[str] = ()) -> bool:
        return self._trial.offer(Proposal(self._action.number, why, additions), excuses)


def _said(words: str) -> str:
    return f'the user said "{masked(words)}"'
