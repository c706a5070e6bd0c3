"""From a history that failed once to the smallest one that fails in the same way, again and again, in new scopes."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from memcontract.engine.crashes import further_tries
from memcontract.model.case import Case
from memcontract.model.results import Sample
from .draft import Histories
from .script import Parallel, Script, Search

_TRIES_TO_CONFIRM, _FAILURES_TO_CONFIRM = 8, 2
_STREAK_OF_A_RACE = 3
"""A race is shrunk only as far as it still shows reliably."""
_TRIES_OF_A_RARE_FAILURE = 4
_MOST_RUNS = 250


@dataclass(frozen=True)
class Shrunk:
    script: Script
    other_forms: tuple[Script, ...]
    """Scripts of its size, with less usual ingredients, that failed too."""
    minimal: bool


class Investigation:
    """Plays one case at a time, while nothing else is played, so that no other history can be the cause."""

    def __init__(self, histories: Histories, play: Callable[[Case], Sample], fault: str, seconds: float) -> None:
        """Shrinking stops after `seconds`."""
        self._histories, self._play, self._fault = histories, play, fault
        self._deadline = time.monotonic() + seconds
        self._runs = 0
        self._rare = False
        self._tried: set[Script] = set()

    def shrink(self, script: Script) -> Shrunk | None:
        """None if the failure does not come back."""
        script, confirmed = self._confirm(script)
        if not confirmed:
            return None
        while (smaller := self._one_pass(script, self._histories.simpler)) != script:
            script = smaller
        usual = self._one_pass(script, self._histories.commoner)
        forms = {self._histories.ingredients(each): each for each in (script, usual)}
        for rarer in self._histories.rarer(usual):
            ingredients = self._histories.ingredients(rarer)
            if ingredients not in forms and not self._is_spent and self._up_to_failure(rarer):
                forms[ingredients] = rarer
        return Shrunk(usual, tuple(forms.values()), not self._is_spent)

    def _confirm(self, script: Script) -> tuple[Script, bool]:
        failures = 0
        for tries in range(1, _TRIES_TO_CONFIRM + 1):
            if failed := self._up_to_failure(script):
                script, failures = failed, failures + 1
            self._rare = failures < tries
            # One that comes back at once is played twice more when it is small, which costs less.
            if failures in (tries, _FAILURES_TO_CONFIRM):
                return script, True
            if not failures and tries * 2 >= _TRIES_TO_CONFIRM:
                break
        return script, False

    @property
    def _is_spent(self) -> bool:
        return self._runs >= _MOST_RUNS or time.monotonic() > self._deadline

    def _one_pass(self, script: Script, candidates_of: Callable[[Script], Iterator[Script]]) -> Script:
        """After a success it goes on from the same place in the new script's candidates."""
        self._tried.add(script)
        candidates, index = list(candidates_of(script)), 0
        while index < len(candidates) and not self._is_spent:
            if failed := self._try(candidates[index]):
                script, candidates = failed, list(candidates_of(failed))
            else:
                index += 1
        return script

    def _try(self, candidate: Script) -> Script | None:
        candidate = self._histories.draft(candidate).script
        if candidate in self._tried or not self._histories.is_worth_playing(candidate):
            return None
        self._tried.add(candidate)
        tries = (self._up_to_failure(candidate) for _ in range(_TRIES_OF_A_RARE_FAILURE if self._rare else 1))
        failed = next(filter(None, tries), None)
        is_race = any(isinstance(move, Parallel) for move in candidate.moves) and not self._rare
        if not failed or (is_race and not all(self._up_to_failure(failed) for _ in range(_STREAK_OF_A_RACE - 1))):
            return None
        self._tried.add(failed)
        return failed

    def _up_to_failure(self, script: Script) -> Script | None:
        self._runs += 1
        draft = self._histories.draft(script)
        moves = draft.script.moves
        with further_tries(0):  # it is played again and again anyway
            sample = self._play(draft.case())
        for fault, finding in self._histories.failures(draft, sample):
            # A search changes nothing, so if an earlier one fails, that is a failure of its own.
            if fault == self._fault and (finding.step == len(moves) or not isinstance(moves[finding.step - 1], Search)):
                return replace(draft.script, moves=moves[: finding.step])
        return None
