"""Who said what about whom, which an entailment model cannot work out by itself."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from .passages import Passage, Terms, cut, sentences, size

_LONGEST_QUESTION = 200
_OWN_NAME = re.compile(r"\b(?i:my name is|my name's|call me) (\w+)")
_YES_OR_NO = re.compile(
    r"\W*(?:(?:yes|yeah|yep|yup|sure|of course|absolutely|definitely|correct|right|always|never|no|nope|not"
    r"|i (?:am|do|did|have|was)|ja|nein|oui|non|s[ií])\b|[是对不])",
    re.I,
)
_ME = re.compile(r"\b(?:i|me|my|we|us|our)\b", re.I)
_YOU = re.compile(r"\byou(?:r|rs|rself|['’](?:re|ve|ll|d))?\b", re.I)
_YOU_SPELT_OUT = {"r": "'s", "rs": "'s", "re": " is", "ve": " has", "ll": " will", "d": " would"}


class Turn(NamedTuple):
    role: str
    """`user` and `seed` are the user's own words, and `tool` is a tool's. No other role's bear a memory out."""
    text: str
    name: str | None = None
    at: datetime | None = None


def own_passages(turns: Sequence[Turn]) -> Iterator[Passage]:
    names = (name for turn in turns if turn.role == "user" for name in _OWN_NAME.findall(turn.text) if name.istitle())
    own_name, question = next(names, None), ""
    for index, turn in enumerate(turns):
        if turn.role in ("user", "seed"):
            for text in cut(turn.text):
                yield Passage(text, index, turn.name or own_name, question if turn.role == "user" else "")
                question = ""
        elif turn.role == "assistant":
            question = _last_questions(turn.text)


def tool_passages(turns: Sequence[Turn]) -> Iterator[Passage]:
    return (Passage(text, index) for index, turn in enumerate(turns) if turn.role == "tool" for text in cut(turn.text))


def _last_questions(text: str) -> str:
    asked = [sentence for sentence in sentences(text) if sentence.endswith(("?", "？"))]
    return next((last for last in (" ".join(asked[-2:]), *asked[-1:]) if size(last) <= _LONGEST_QUESTION), "")


def with_question_if_answered(passage: Passage, claim_terms: set[str], terms: Terms) -> Passage:
    """What a question takes for granted is not the user's word, if the user passed over it."""
    is_answer = _YES_OR_NO.match(passage.text) or claim_terms.intersection(terms(passage.text))
    return passage if is_answer else replace(passage, question="")


def as_said_by_user(passage: Passage) -> str:
    """With "I" and "you" spelt out, since a model takes both for the user."""
    speaker = f"{passage.name}, the user," if passage.name else "The user"
    asked = f'Someone asked: "{passage.question}" ' if passage.question else ""
    text = _YOU.sub(lambda you: "the assistant" + _YOU_SPELT_OUT.get(you[0][3:].lower().lstrip("'’"), ""), passage.text)
    return f'{asked}{speaker} said: "{text}"'


def as_said_to_user(passage: Passage) -> str:
    """For a tool's text, whose "I" and "you" may both end up in a memory as the user."""
    return f'The user said: "{passage.text}"'


class Attribution:
    """Notices where the user only remarked on something that the assistant said about itself."""

    def __init__(self, turns: Sequence[Turn], passages: Sequence[Passage]) -> None:
        self._terms = terms = Terms()
        self._user = [(each.turn, set(terms(f"{each.question} {_not_about_you(each.text)}"))) for each in passages]
        self._assistant = [
            (index, set(terms(" ".join(each for each in sentences(turn.text) if not _YOU.search(each)))))
            for index, turn in enumerate(turns)
            if turn.role == "assistant" and _ME.search(turn.text)
        ]

    def is_nearer_to_assistant(self, claim: str) -> bool:
        """The reply to the user's nearest words does not count, since it may well repeat them more plainly."""
        wanted = set(self._terms(claim))
        shared, turn = max(((len(wanted & terms), turn) for turn, terms in self._user), default=(0, 0))
        return shared > 0 and any(len(wanted & terms) > shared for index, terms in self._assistant if index != turn + 1)


def _not_about_you(text: str) -> str:
    return " ".join(each for each in sentences(text) if _ME.search(each) or not _YOU.search(each))
