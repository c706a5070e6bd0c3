"""Pairs the texts that are gone with those that took their place, and says whether the meaning changed."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from pathlib import Path

from memcontract.base.errors import NoVerdict, UsageError
from memcontract.checks.grounded import ungrounded
from memcontract.checks.normal_forms import normalise
from memcontract.judges import local_judge
from memcontract.judges.claims import plain_text
from memcontract.judges.local_judge import LocalJudge
from memcontract.judges.subjects import about_user
from memcontract.model.events import Listener
from memcontract.model.llm_settings import LocalJudgeSettings
from memcontract.suite.load import Suite
from memcontract.suite.phrases import meaning

CHANGED_FACT = "now gives another fact:"
_REWORDED = "now words it differently:"
_UNKNOWN = "now has another text, perhaps another fact:"
_BY_WHAT_FOLLOWS = {
    (True, True): _REWORDED,
    (True, False): "now says more:",
    (False, True): "now says less:",
    (False, False): CHANGED_FACT,
}
"""By whether the old text follows from the new, and the new from the old."""
_NO_JUDGE = "With the judge extra installed, a changed fact is told from new wording."

_ALIKE = 0.6
"""The share of words that two texts have in common if one took the place of the other, whatever they mean."""
_MOST_PAIRS = 2500
_MOST_TRIES = 2
"""How many unlike texts the judge is shown for each one that is gone."""


def local_judge_of(suite: Suite | None, listener: Listener) -> LocalJudge | None:
    """Never a chat judge, since a report sends nothing anywhere."""
    if not local_judge.is_installed():
        return None
    settings = suite.config.judge if suite else None
    chosen = settings if isinstance(settings, LocalJudgeSettings) else LocalJudgeSettings()
    return LocalJudge(chosen, suite.root if suite else Path(), listener)


class Rewrites:
    def __init__(self, judge: LocalJudge | None = None) -> None:
        self._judge, self._why_no_judge = judge, _NO_JUDGE
        self.caveat: str | None = None

    def between(self, gone: Sequence[str], new: Sequence[str]) -> Iterator[tuple[str, str, str]]:
        """The old text, the new one, and the change in words. The same meaning pairs first, then the same words."""
        if len(gone) * len(new) > _MOST_PAIRS:
            return
        likeness = {(was, now): _likeness(was, now) for was in gone for now in new}
        ranked = sorted(likeness, key=lambda pair: -likeness[pair])
        pairs: dict[str, str] = {}
        for was in dict.fromkeys(gone) if self._judge else ():
            near = sorted(dict.fromkeys(new), key=lambda now: -len(meaning(was) & meaning(now)) - likeness[was, now])
            free = [now for now in near if now not in pairs.values()][:_MOST_TRIES]
            if same := next((now for now in free if self._describe(was, now) == _REWORDED), None):
                pairs[was] = same
        for was, now in ranked:
            if likeness[was, now] >= _ALIKE and was not in pairs and now not in pairs.values():
                pairs[was] = now
        yield from ((was, now, self._describe(was, now)) for was, now in pairs.items())

    def _describe(self, was: str, now: str) -> str:
        if _words(was) == _words(now):
            return _REWORDED
        old, new = about_user(plain_text(was)), about_user(plain_text(now))
        # A model may overlook one name or number in a long sentence, or a tense. It is not shown a service's fields.
        swaps_value = _swaps(_digits(was), _digits(now)) or bool(
            ungrounded(old, [new], ()) and ungrounded(new, [old], ())
        )
        is_suspect = swaps_value or _puts_in_past(old, new) or _puts_in_past(new, old)
        if self._judge:
            try:
                keeps, adds_nothing = self._judge.ask([(old, new), (new, old)])
            except UsageError as error:
                self._judge, self._why_no_judge = None, f"The judge could not be asked: {error.problems[0].cause}"
            except NoVerdict:  # a text that is too long for it
                return _UNKNOWN
            else:
                words = _BY_WHAT_FOLLOWS[keeps.holds, adds_nothing.holds]
                if keeps.unsure or adds_nothing.unsure:
                    return CHANGED_FACT if swaps_value and words == CHANGED_FACT else _UNKNOWN
                return _UNKNOWN if is_suspect and words != CHANGED_FACT else words
        self.caveat = self._why_no_judge
        return _UNKNOWN


def _digits(text: str) -> set[str]:
    return set(re.findall(r"(?:(?<!\S)[-.])?\d+(?:\.\d+)?", normalise(text)))


def _swaps(old: set[str], new: set[str]) -> bool:
    return bool(old - new and new - old)


def _puts_in_past(present: str, past: str) -> bool:
    gone, come = set(_words(present)) - set(_words(past)), set(_words(past)) - set(_words(present))
    forms = {"is": "was", "has": "had"}
    return any(forms.get(word, f"{word[:-1].removesuffix('e')}ed") in come for word in gone if word.endswith("s"))


def _likeness(was: str, now: str) -> float:
    return SequenceMatcher(None, _words(was)[:200], _words(now)[:200], autojunk=False).ratio()


def _words(text: str) -> list[str]:
    words = [word.rstrip(".,;:") for word in text.casefold().split()]
    return words if len(words) > 1 else list(text)
