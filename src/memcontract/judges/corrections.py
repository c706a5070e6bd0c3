"""Spells out a short correction, such as "Actually, make that 65", which an entailment model takes for a denial."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from memcontract.checks.dates import MONTHS
from memcontract.checks.text import contains
from .passages import Passage, Terms, sentences

_SECOND_THOUGHT = (
    r"actually|sorry|oops|whoops|wait|no|nope|correction|typo|my bad|my mistake|scratch that|on second thoughts?"
    r"|or rather|oh|hmm+|ah|um+|ok|okay|well"
)
_NO_SIGN_ALONE = re.compile(r"(?:(?:no|nope|oh|ah|ok|okay|well|hmm+|um+)\W*)*", re.I)
_CHANGE = (
    r"(?:(?:please|let's|lets|better|can you|could you|can we) )?(?:make (?:that|it)"
    r"|(?:change|move|switch|raise|lower|bump|push|update|increase|reduce|drop|set)"
    r" (?:that|it|(?:my|the|our) (?P<changed>\w+(?: \w+)??))(?: up| down| back)? to)"
    r"|(?:my|the|our) (?P<subject>\w+(?: \w+)?) (?:is now|is actually|should be|has (?:changed|gone up|gone down) to)"
    r"|i meant?(?: to say)?|(?:that|it) should (?:be|say|read|have been)|let's (?:say|do|go with)"
)
_VALUE = r"\S*[^\s,.!?](?: \S*[^\s,.!?]){0,3}?"
_CORRECTION = re.compile(
    rf"(?P<thought>(?:(?:{_SECOND_THOUGHT})\b[\W_]{{1,4}}?(?=[\w$€£¥])){{0,4}})(?P<change>(?:{_CHANGE}) )?"
    r"(?:(?:it's|it is|that's|it was) (?:actually )?)?(?:not (?P<first_old>[^,]{1,30}?)(?:,? but|,) )?"
    rf"(?P<new>{_VALUE})"
    rf"(?:,? (?:not|instead of|rather than) (?P<old>{_VALUE}))?"
    r"(?P<last>,? (?:instead|actually|now))?(?:,? (?:please|then|sorry|thanks))?[.!?]*",
    re.I,
)
_ONLY_A_SECOND_THOUGHT = re.compile(rf"(?:(?:{_SECOND_THOUGHT})\b\W*){{1,4}}", re.I)
_LONGEST_CORRECTION, _REACH = 120, 300
"""In characters. A correction does not reach far back into a long message."""
_CALENDAR = rf"(?i:{'|'.join(name for name in MONTHS if len(name) > 3)})|May"
_KINDS = (
    re.compile(r"\b\d\d?(?::\d\d(?: ?[ap]m)?| ?[ap]m)\b", re.I),
    re.compile(r"\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?|today|tomorrow)\b", re.I),
    re.compile(r"\b\d\d?(?:st|nd|rd|th)\b"),
    re.compile(
        r"(?<![\w.,:])\d+(?:[.,]\d+)*k?\b(?!:| ?[ap]m\b)|\b(?:one|two|three|four|five|six|seven|eight|nine|ten"
        r"|eleven|twelve|fifteen|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)\b",
        re.I,
    ),
    re.compile(rf"\b(?:{_CALENDAR})\b"),
    re.compile(rf"(?<![.!?] )\b(?!\w+day\b|(?:{_CALENDAR})\b)[A-ZÀ-Þ][^\W\d]+(?: [A-ZÀ-Þ][^\W\d]+)*"),
)
"""A value replaces one of its own kind: a time, a weekday, a day, a number, a month or a name."""
_WORD = re.compile(r"[^\W\d_]+")
_MOST_READINGS = 3


@dataclass(frozen=True)
class Reading:
    """What the user would have said, had they got it right at once."""

    passage: Passage
    words: str
    """What they did say."""
    certain: bool
    """No other value could have been the one to replace."""


@dataclass(frozen=True)
class Correction:
    earlier: Passage
    words: str
    new: str
    old: str | None

    def readings(self, claim: str, terms: Terms) -> Iterator[Reading]:
        new, places, certain = self._replacement(claim, terms)
        text = self.earlier.text
        for start, end in places[:_MOST_READINGS] if contains(claim, new) else ():
            corrected = f"{text[:start]}{new}{text[end:]}"
            if contains(claim, text[start:end]):  # the memory tells of the change itself
                corrected = f"{text} I have changed that from {text[start:end]} to {new}. Now: {corrected}"
            yield Reading(replace(self.earlier, text=corrected), f"{text} ... {self.words}", certain)

    def _replacement(self, claim: str, terms: Terms) -> tuple[str, list[tuple[int, int]], bool]:
        text = self.earlier.text
        named = list(re.finditer(rf"(?<!\w){re.escape(self.old)}(?!\w)", text, re.I)) if self.old else []
        if named:
            return self.new, [each.span() for each in named], len(named) == 1
        for kind in _KINDS:
            if value := kind.search(self.new):
                places = [each.span() for each in kind.finditer(text) if each.start() or not each[0].istitle()]
                lead, unit = self.new[: value.start()], self.new[value.end() :]
                alike = [(a, b) for a, b in places if text.endswith(lead, 0, a) and text.startswith(unit, b)]
                if alike:
                    return value[0], alike, len(alike) == 1
                if unit:  # it takes the place of the old value's unit
                    places = [(a, _after_next_word(text, b)) for a, b in places]
                return self.new, places, len(places) == 1
        return self.new, _in_like_company(text, claim, self.new, terms), True


def _after_next_word(text: str, index: int) -> int:
    word = _WORD.match(text, index + 1)
    return word.end() if word else index


def _in_like_company(text: str, claim: str, new: str, terms: Terms) -> list[tuple[int, int]]:
    """The words of the text that the claim lacks, and that have the neighbour which `new` has in the claim."""
    at = claim.lower().find(new.lower())
    if at < 0 or claim.endswith((" and ", " or "), 0, at) or claim.startswith((" and ", " or "), at + len(new)):
        return []
    wanted = set(terms(claim))
    before, after = _neighbours(claim, at, at + len(new), terms)
    places = []
    for word in _WORD.finditer(text):
        left, right = _neighbours(text, *word.span(), terms)
        is_alike = (before and left == before) or (after and right == after)
        if is_alike and set(terms(word[0])) - wanted:
            places.append(word.span())
    return places


def _neighbours(text: str, start: int, end: int, terms: Terms) -> tuple[list[str], list[str]]:
    """The nearest telling word on each side, if there is one."""
    return terms(text[max(0, start - 40) : start])[-1:], terms(text[end : end + 40])[:1]


def corrections_in(passages: Sequence[Passage]) -> Iterator[Correction]:
    """Each is of the user's last words that were no correction themselves, or of the last that name its subject."""
    said: list[Passage] = []
    for passage in passages:
        lead = ""
        for sentence in sentences(passage.text):
            words = f"{lead} {sentence}".strip()
            lead = words if _ONLY_A_SECOND_THOUGHT.fullmatch(words) else ""
            found = None if lead else _parsed(words)
            subject = (found and (found["changed"] or found["subject"])) or ""
            earlier = next((each for each in reversed(said) if subject.lower() in each.text.lower()), None)
            if found and earlier:
                yield Correction(earlier, words, found["new"], found["old"] or found["first_old"])
            elif not lead:
                start = (
                    said.pop().text if said and said[-1].turn == passage.turn and len(said[-1].text) < _REACH else ""
                )
                said.append(replace(passage, text=f"{start} {words}".strip()))


def _parsed(sentence: str) -> re.Match[str] | None:
    found = _CORRECTION.fullmatch(sentence.replace("’", "'")) if len(sentence) <= _LONGEST_CORRECTION else None
    if not found or re.search(r"\b(?:not|never|no|i)\b|n't", found["new"], re.I):
        return None
    if found["change"]:
        return found
    is_plain = found["old"] or found["first_old"] or not _NO_SIGN_ALONE.fullmatch(found["thought"])
    is_hinted = found["last"] or found["thought"].lower().startswith("no")
    is_value = any(kind.fullmatch(found["new"]) for kind in _KINDS)
    return found if (is_plain or (is_hinted and is_value)) and not sentence.endswith("?") else None
