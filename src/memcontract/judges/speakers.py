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
ME = re.compile(r"\b(?:i|me|my|we|us|our)\b", re.I)
YOU = re.compile(r"\byou(?:r|rs|rself|['’](?:re|ve|ll|d))?\b", re.I)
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
                yield Passage(text, index, turn.name or own_name, question if turn.role == "user" else "", turn.at)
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
    return f'{asked}{speaker} said: "{with_listener(passage.text, "the assistant")}"'


def with_listener(text: str, name: str) -> str:
    return YOU.sub(lambda you: name + _YOU_SPELT_OUT.get(you[0][3:].lower().lstrip("'’"), ""), text)


def as_said_to_user(passage: Passage) -> str:
    """For a tool's text, whose "I" and "you" may both end up in a memory as the user."""
    return f'The user said: "{passage.text}"'
