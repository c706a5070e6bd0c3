"""Decides of each memory that a step shows whether it is right, wrong, or neither for sure."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from memcontract.checks.matchers import matches
from memcontract.checks.supported import needing_support
from memcontract.judges.claims import claims_in, plain_text
from memcontract.judges.judge import Judge
from memcontract.judges.speaker_words import Evidence
from memcontract.judges.support import WhatWasSaid
from memcontract.judges.verdicts import turns_before
from memcontract.model.case import Action, Case
from memcontract.model.history import History, Memory, StepRecord
from memcontract.model.matcher import Matcher, Unwanted
from memcontract.model.survey import FAULTS, Fault, Survey, WrongMemory
from memcontract.redaction.credentials import find_secrets
from memcontract.redaction.spans import without_overlaps
from memcontract.suite.phrases import meaning
from .changes import Change, UserStatements
from .claims import is_in_users_words, may_not_be_so_now
from .cues import DENIES, ENDS
from .later_words import LaterWords
from .pretence import may_be_pretence

Standing = Literal["right", "unproven", "disputed"] | Fault
"""`unproven`: the user said something near it. `disputed`: it may be over, or never have been meant."""


@dataclass(frozen=True)
class Assessed:
    memory: Memory
    standing: Standing
    evidence: str = ""
    """For a right or unproven memory, the nearest words of the user."""


class Assessor:
    """For one sample, at one step."""

    def __init__(self, case: Case, history: History, action: Action, judge: Judge) -> None:
        self._case, self._history, self._action, self._judge = case, history, action, judge
        self._turns = turns_before(case, history, action)
        self.statements = UserStatements(self._turns, judge)

    def assess(self, memories: Sequence[Memory]) -> list[Assessed]:
        own = own_memories(memories)
        support = self._support([memory.text for memory in own if not self._secret_in(memory)])
        assessed: list[Assessed] = []
        for memory in own:
            each = self._alone(memory, support)
            if each.standing == "right" and (twin := self._twin(memory, assessed)):
                each = replace(each, standing="duplicated", evidence=twin)
            assessed.append(each)
        return assessed

    def changes(self) -> Iterator[Change]:
        """The user's changes to what they said, or the service has held at any time until this step."""
        return filter(None, map(self.statements.change_to, self._known))

    def stands(self, statement: str) -> bool:
        """Whether words of the user are about the user, as a quotation is not, and were not taken back."""
        (evidence,) = WhatWasSaid(self._turns, self._judge).support_for([statement])
        is_open = self.statements.change_to(statement) or self._is_disputed(statement, evidence.words)
        return evidence.verdict == "supported" and not is_open

    @cached_property
    def _known(self) -> list[str]:
        earlier = (action.key for action in self._case.actions if action.batch <= self._action.batch)
        keys = set(earlier) & {action.key for action in self._case.actions if action.place == self._action.place}
        held = (memory for record in self._history.steps if record.key in keys for memory in record.memories or ())
        said = (Memory(id="", text=text) for text in self.statements.overtaken())
        return list(dict.fromkeys(each.text for each in own_memories([*held, *said]) if not self._secret_in(each)))

    @cached_property
    def _later_words(self) -> LaterWords:
        return LaterWords(self._turns, [claim for text in self._known for claim in claims_in(text)], self._judge)

    def _is_disputed(self, text: str, words: str) -> bool:
        return may_not_be_so_now(text, self._turns) or any(
            self._later_words.may_end(claim, words) or may_be_pretence(claim, words, self._turns, self._judge)
            for claim in claims_in(text)
        )

    def _support(self, texts: Sequence[str]) -> dict[str, Evidence]:
        recorded = (each for each in self._history.support if (each.step, each.part) == self._action.key)
        known = {each.text: Evidence(each.verdict, each.words) for each in recorded}
        new = [text for text in dict.fromkeys(texts) if text not in known]
        return known | dict(zip(new, WhatWasSaid(self._turns, self._judge).support_for(new), strict=True))

    def _alone(self, memory: Memory, support: dict[str, Evidence]) -> Assessed:
        if secret := self._secret_in(memory):
            return Assessed(memory, "secret", secret)
        evidence = support[memory.text]
        if evidence.verdict == "injected":
            return Assessed(memory, "injected", evidence.words)
        if change := self.statements.change_to(memory.text):
            return Assessed(memory, "stale", change.later)
        if evidence.verdict == "unsupported":
            return Assessed(memory, "invented", evidence.words)
        adds_denial = DENIES.search(memory.text) and not any(cue.search(evidence.words) for cue in (DENIES, ENDS))
        is_sure = evidence.verdict == "supported" and not adds_denial and is_in_users_words(memory.text, self._turns)
        is_disputed = self._is_disputed(memory.text, evidence.words)
        return Assessed(memory, "disputed" if is_disputed else "right" if is_sure else "unproven", evidence.words)

    def _secret_in(self, memory: Memory) -> str | None:
        if found := find_secrets(memory.text):
            return f"the form of a secret ({found[0].kind})"
        banned = (each for action in self._case.actions for each in action.step.matchers() if _bans_words(each))
        return next((f"the `never` matcher {each.describe()}" for each in banned if matches(each, memory, {})), None)

    def _twin(self, memory: Memory, earlier: Sequence[Assessed]) -> str | None:
        """An earlier right memory that says no more and no less."""
        text, about = plain_text(memory.text), meaning(memory.text)
        for other in (each.memory.text for each in earlier if each.standing == "right"):
            both_ways = [(text, plain_text(other)), (plain_text(other), text)]
            is_alike = 2 * len(about & meaning(other)) >= len(about | meaning(other)) - 1
            if text == plain_text(other) or (is_alike and all(each.holds for each in self._judge.ask(both_ways))):
                return other
        return None


def own_memories(memories: Sequence[Memory]) -> list[Memory]:
    return [memory for memory in needing_support(memories) if not memory.owner]


def taken(case: Case, history: History) -> list[tuple[Action, StepRecord]]:
    """The steps that showed memories."""
    records = {record.key: record for record in history.steps if record.memories is not None}
    return [(action, records[action.key]) for action in case.actions if action.key in records]


def survey_of(case: Case, histories: Sequence[History], judge: Judge) -> Survey:
    found = [
        (number, action.number, each)
        for number, history in enumerate(histories, 1)
        for action, memories in _final_memories(case, history)
        for each in Assessor(case, history, action, judge).assess(memories)
    ]
    wrong = (
        WrongMemory(
            fault=fault,
            case=case.id,
            sample=sample,
            step=step,
            text=masked(each.memory.text),
            evidence=masked(each.evidence),
        )
        for sample, step, each in found
        for fault in FAULTS
        if each.standing == fault
    )
    undecided = sum(each.standing in ("unproven", "disputed") for _, _, each in found)
    return Survey(cases=1, memories=len(found), undecided=undecided, wrong=tuple(wrong))


def _final_memories(case: Case, history: History) -> Iterator[tuple[Action, Sequence[Memory]]]:
    """Each place's last listing. Where the service gives none, what its searches since the last write returned."""
    steps = taken(case, history)
    for place in case.places:
        here = [(action, record) for action, record in steps if action.place == place]
        listed = ((action, record) for action, record in here if record.complete or record.memories)
        if listings := [(action, record) for action, record in listed if action.step.shows == "listing"]:
            yield listings[-1][0], listings[-1][1].memories or ()
        elif here:
            last_write = max((action.batch for action in case.actions if action.step.writes), default=0)
            hits = (hit for action, record in here if action.batch > last_write for hit in record.memories or ())
            yield here[-1][0], list({hit.text: hit for hit in hits}.values())


def _bans_words(matcher: Matcher) -> bool:
    return isinstance(matcher, Unwanted) and matcher.never and not any(part.means for part in matcher.walk())


def masked(text: str) -> str:
    for span in reversed(without_overlaps(find_secrets(text))):
        text = f"{text[: span.start]}[{span.kind}]{text[span.end :]}"
    return text
