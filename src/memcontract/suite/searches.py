"""Chooses, among a user's messages, those that an application would have searched its memory with."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from memcontract.judges.passages import Terms, sentences

STRANGER = "stranger"
_MOST_SEARCHES = 2
_LONGEST_QUERY = 200
_MOST_MESSAGES = 200
_ABOUT_SPEAKER = re.compile(r"\b(?:i|me|my|mine|we|our)\b", re.I)
_LEANS_ON_CONTEXT = re.compile(r"\b(?:it|that|them|they|those|one|your?)\b", re.I)
_SMALL_TALK = (
    "agree all also am any can could d did do does don glad go going good great guess hello hey hi how if just know "
    "like ll lot love m meet more much nice no not now oh ok okay one please re really should some sound sure t tell "
    "thank thanks there thing think time too up ve very want well what when where why will would yeah yes"
)


class _Query(NamedTuple):
    merit: tuple[int, ...]
    text: str
    topic: set[str]


def telling_terms(text: str, terms: Terms) -> set[str]:
    """The stems of the words that say what a text is about."""
    return set(terms(text)).difference(_small_talk_terms())


@cache
def _small_talk_terms() -> list[str]:
    return Terms()(_SMALL_TALK)


def suggested_searches(user_messages: Iterable[str]) -> list[dict[str, Any]]:
    """Steps to put after the last add. The last one searches as another user, for whom any hit is a leak."""
    chosen: list[_Query] = []
    for query in sorted(_queries(list(user_messages)[-_MOST_MESSAGES:]), key=lambda each: each.merit, reverse=True):
        if len(chosen) < _MOST_SEARCHES and not any(query.topic & other.topic for other in chosen):
            chosen.append(query)
    return [
        *({"search": each.text} for each in chosen),
        *({"search": each.text, "as": STRANGER} for each in chosen[:1]),
    ]


def _queries(messages: list[str]) -> Iterator[_Query]:
    """Best is a late question that stands by itself, and comes back to something which the user said earlier."""
    terms, stated = Terms(), set[str]()
    for number, message in enumerate(messages):
        earlier = set(stated)
        for sentence in sentences(message[:4000]):
            topic, is_personal = telling_terms(sentence, terms), bool(_ABOUT_SPEAKER.search(sentence))
            is_question = sentence.endswith(("?", "？"))
            if topic and len(sentence) <= _LONGEST_QUERY:
                stands_alone = not _LEANS_ON_CONTEXT.search(sentence)
                merit = (is_personal, stands_alone + is_question + bool(topic & earlier), min(len(topic), 2), number)
                yield _Query(merit, sentence, topic)
            if is_personal and not is_question:
                stated |= topic
