"""Redacts the conversations of a log one by one, each with what the others have given away.

Nobody reads hundreds of cases before committing them, so more is looked for here than in a single case.
"""

import re
from collections import defaultdict
from dataclasses import replace

from memcontract.redaction.credentials import find_answers, find_credentials
from memcontract.redaction.exchanges import Said, questions
from memcontract.redaction.name_cues import find_names, name_in_reply
from memcontract.redaction.redactor import Redactor
from ..incident import Incident
from ..log import Session
from ..safety import Redaction, redacted, texts_of
from .corpus import Unit

_LONGEST_BARE_ANSWER = 100
_UNLIKE_A_WORD = re.compile(r"(?=.*[^\W\d])(?=.*[\d!#$%&*+=?@^_])\S{6,}")
_NO_PERSON = re.compile(r"\b(?:guest|anonymous|unknown|default|test|demo|admin|customer|visitor|none|null)\b", re.I)
_TELLING_ID = re.compile(r"(?=.*[\d._])(?!\d{1,4}$)[^@\s]{4,}")


class CorpusRedactor:
    def __init__(self, redaction: Redaction) -> None:
        self._redaction = redaction
        self._secrets: dict[str | None, dict[str, str]] = defaultdict(dict)
        """Each secret's kind, by the user who said it. Under None are those that are secrets whoever says them."""
        self._names: dict[str, dict[str, None]] = defaultdict(dict)

    def survey(self, incident: Incident) -> None:
        """Notes what a user gives away, since it may come up bare in another conversation."""
        user = incident.user
        for question, text in _exchanges(incident):
            answers = find_answers(question, text) if len(text) <= _LONGEST_BARE_ANSWER else []
            for kind, start, end in (*find_credentials(text), *answers):
                if (anywhere := _UNLIKE_A_WORD.fullmatch(text, start, end)) or user:
                    self._secrets[None if anywhere else user][text[start:end]] = kind
        if user:
            texts = incident.user_texts
            names = (
                text[start:end] for text, spans in zip(texts, find_names(texts), strict=True) for _, start, end in spans
            )
            self._names[user] |= dict.fromkeys((*names, *_named_in_replies(incident)))

    def redacted(self, unit: Unit, description: str | None) -> tuple[Incident, Redactor]:
        incident = replace(unit.incident, description=description, sessions=_without_agents_names(unit.incident))
        whole = "\n".join(texts_of(incident))
        ids = [each for each in unit.ids if _TELLING_ID.fullmatch(each)]
        redactor = self._redaction.thorough_redactor(whole, ids)
        known = (self._secrets.get(user, {}) for user in {None, incident.user})
        redactor.learn_secrets(
            sorted((kind, value) for each in known for value, kind in each.items() if value in whole)
        )
        names = [*_named_in_replies(incident), *sorted(self._names.get(incident.user or "", ()))]
        names += (name for name in (*unit.people, incident.user) if name and _is_a_name(name, whole))
        folded = whole.casefold()
        names = [name for name in names if any(word in folded for word in name.casefold().split())]
        return redacted(incident, redactor, names), redactor


def _without_agents_names(incident: Incident) -> tuple[Session, ...]:
    """An assistant may be a person, and a name such as "Planner" cannot be told from theirs."""
    return tuple(
        replace(
            session,
            entries=tuple(each._replace(name=None) if each.role == "assistant" else each for each in session.entries),
        )
        for session in incident.sessions
    )


def _is_a_name(label: str, text: str) -> bool:
    """A log may call its user `ada` or `Ada Byron`, but also `guest` or `u-17`."""
    if not re.fullmatch(r"[^\W\d_]+(?:[ '’.-]+[^\W\d_]+){0,3}", label) or _NO_PERSON.search(label):
        return False
    return label.istitle() or bool(find_names([label.title()])[0]) or label.title() in text


def _exchanges(incident: Incident) -> list[tuple[str, str]]:
    """Each message of the user, with the one that it answers."""
    said = [Said(entry.role, entry.name, entry.text) for entry in incident.entries()]
    return [(asked, each.text) for asked, each in zip(questions(said), said, strict=True) if each.role == "user"]


def _named_in_replies(incident: Incident) -> list[str]:
    return [name for question, reply in _exchanges(incident) if (name := name_in_reply(question, reply))]
