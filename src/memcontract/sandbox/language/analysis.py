"""What one statement is about: its subject, the attribute that it sets, and the values that it holds."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache

from .lexicon import (
    ATTRIBUTES,
    CHOICES,
    MONTHS,
    OCCUPATION,
    RELATION,
    SAME_MEANING,
    VERB,
    VERBS,
)
from .words import NUMBER, either, pattern, stem, stems, terms

_CUE_WORDS = stems("change make instead switch update new nowadays forward longer migrate raise lower increase reduce")
_VERB_STEMS = stems(VERBS)
_NEGATIVE = pattern(r"\b(?:not|never|no|cannot|hates?|dislikes?)\b|n't\b")
_OTHER = re.compile(
    rf"^(?:(?:My|Our) (?P<relation>{RELATION})\b|(?!(?:I|We|It|This|That|Please|Always|Never|Only|Just|From|For|Now)\b)"
    rf"(?P<name>[A-Z][a-z]+)(?:'s \w+)? (?:{VERB}|now)\b)"
)
_SLOTS = {
    "home": r"\b(?:(?:lives?|living|based|settled)(?: now)? in(?! an? )"
    r"|(?:moved|relocated)(?: back| house)?(?: from .+)? to|home(?: ?town)? is)\b",
    "employer": r"\b(?:work(?:s|ing)?(?: now)? (?:at|for) (?-i:[A-Z]|an? |the )|job (?:is )?at\b|employer is\b)",
    "job": r"\b(?:work(?:s|ing)?(?: now)? as|job (?:is|as)|promoted to)\b"
    rf"|(?:\bam|\bis|'m)(?: now)? an? (?:\w+ )?{OCCUPATION}\b",
    "name": r"^(?:my name is|my name's|call me (?-i:[A-Z])\w*|i go by|i'm called)\b",
    "age": r"\b(?:years old|turned \d+|^i(?:'m| am) \d+\W*$)",
    "diet": r"(?:\b(?:am|is|went|gone|became)|'m)(?: now)?(?: an?)? (?:vegan|vegetarian|pescatarian|omnivore)\b",
    "commute": r"\b(?:(?:cycle|walk|drive|ride|bike|run|take \w+ \w+)s? to (?:work|the office)|commutes? by)\b",
    "car": r"\b(?:drives? an?|car is an?)\b",
}
_SLOT_PATTERNS = {name: pattern(source) for name, source in _SLOTS.items()}
_ATTRIBUTE = pattern(
    r"^(?:(?:change|update|set) )?(?:my|our|the) (?P<name>[\w' -]{1,50}?) (?:is|are|(?:has )?changed to|to)\b"
)
_CLOCK = r"\d{1,2}(?::\d\d)? ?[ap]\.?m\b|\d{1,2}:\d\d|\bnoon\b|\bmidnight\b"
_MONTH = either(" ".join(MONTHS))
_VALUE = pattern(
    rf"(?P<email>(?<![\w.+-])[\w.+-]+@[\w.-]*\w)|(?P<clock>{_CLOCK})"
    rf"|(?P<frequency>\b(?:once|twice|{NUMBER} times)\b)"
    rf"|(?P<day>\b\d{{1,2}}(?:st|nd|rd|th)? {_MONTH}(?: \d{{4}})?|\b{_MONTH} \d{{1,2}}(?:st|nd|rd|th)?\b)"
    rf"|(?P<money>[$€£]{NUMBER}k?)|(?<![\w-])(?P<number>{NUMBER})(?=(?:[ -]?(?P<unit>%|[^\W\d]+))?)"
)
_CHOICES = [pattern(rf"\b{either(choice)}(?=s?\b)") for choice in CHOICES]
_CURRENCIES = stems("dollar euro pound usd eur gbp")
_LABELLED = pattern(rf"\b(?P<noun>[^\W\d]+) #?(?P<label>{NUMBER}|(?-i:[B-HJ-Z])\b)(?= {VERB}\b|'s|:| now\b| to\b)")
_LEADING = pattern(r"^(?P<noun>[^\W\d]+) #?(?P<label>\d+) ")
_PLACED = pattern(rf"\b(?:on|in|for|at) (?P<noun>[^\W\d]+) #?(?P<label>{NUMBER})(?=[.,])")


@dataclass(frozen=True)
class Value:
    """A stretch of text that another of the same `kind` could replace."""

    kind: str
    text: str
    start: int
    end: int


@dataclass(frozen=True)
class Analysis:
    meaning: frozenset[str]
    negative: bool
    other: str | None
    """Whom it is about, if that is not the speaker."""
    slot: str | None
    """An attribute that has one value at a time."""
    labels: frozenset[tuple[str, str]]
    """The numbered things that it is about, such as `("locker", "41")`."""
    values: tuple[Value, ...]
    frame: frozenset[str]
    """The meaning without the values."""

    def has_other_subject_than(self, earlier: Analysis) -> bool:
        nouns = {noun for noun, _ in self.labels} & {noun for noun, _ in earlier.labels}
        if nouns and not self.labels & earlier.labels:
            return True
        if self.other == earlier.other:
            return False
        return not (self.other in earlier.meaning or earlier.other in self.meaning)


def meaning_of(text: str) -> frozenset[str]:
    return frozenset(SAME_MEANING.get(term, term) for term in terms(text) if term not in _CUE_WORDS)


@lru_cache(maxsize=20_000)
def read(text: str) -> Analysis:
    labels = [
        match
        for found in (_LABELLED, _LEADING, _PLACED)
        for match in found.finditer(text)
        if terms(match["noun"]) and stem(match["noun"].casefold()) not in _VERB_STEMS | _CUE_WORDS
    ]
    values = _values(text, {match.start("label") for match in labels})
    other = _OTHER.match(text)
    meaning = meaning_of(text)
    return Analysis(
        meaning=meaning,
        negative=bool(_NEGATIVE.search(text)),
        other=stem((other["relation"] or other["name"]).casefold()) if other else None,
        slot=_slot(text),
        labels=frozenset((stem(match["noun"].casefold()), stem(match["label"].casefold())) for match in labels),
        values=values,
        frame=meaning - meaning_of(" ".join(value.text for value in values)),
    )


def _slot(text: str) -> str | None:
    for slot, form in _SLOT_PATTERNS.items():
        if found := form.search(text):
            is_thing = text.startswith(("My ", "Our ", "The ")) and not _OTHER.match(text)
            return " ".join([*sorted(meaning_of(text[: found.start()]) if is_thing else ()), slot])
    attribute = _ATTRIBUTE.match(text)
    name = [term for term in terms(attribute["name"]) if term not in _CUE_WORDS] if attribute else []
    is_single = name and (name[-1] in ATTRIBUTES or SAME_MEANING.get(name[0]) == "prefer")
    return " ".join(name) if is_single else None


def _values(text: str, label_starts: set[int]) -> tuple[Value, ...]:
    values = [
        Value(_kind(match), match[0], *match.span())
        for match in _VALUE.finditer(text)
        if match.start() not in label_starts
    ]
    for index, choice in enumerate(_CHOICES):
        for match in choice.finditer(text):
            if not any(value.start <= match.start() < value.end for value in values):
                values.append(Value(f"choice {index}", match[0], *match.span()))
    return tuple(values)


def _kind(match: re.Match[str]) -> str:
    if not match["number"]:
        return str(match.lastgroup)
    unit = "%" if match["unit"] == "%" else "".join(terms(match["unit"] or ""))
    return "money" if unit in _CURRENCIES else f"number {unit}".strip()
