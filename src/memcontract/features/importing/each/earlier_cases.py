"""What the transcripts that a folder holds already can tell, beyond their digests."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from memcontract.base.errors import UsageError
from memcontract.redaction.stand_ins import MADE_UP_WORD
from memcontract.suite.load import Suite
from ..incident import Incident


@dataclass(frozen=True)
class EarlierCase:
    id: str
    user_texts: tuple[str, ...]
    around_stand_ins: tuple[list[str], ...]
    """Each message, cut at its stand-ins. Empty if the case has none."""


def earlier_cases(suite: Suite, ids: Sequence[str]) -> Iterator[EarlierCase]:
    for case_id in ids:
        with suppress(UsageError):  # `lint` reports a case that is being edited
            case = suite.case(case_id)
            messages = [message for each in case.conversations.values() for message in each.messages]
            secrets = (
                matcher.text
                for action in case.actions
                for matcher in action.step.matchers()
                if getattr(matcher, "never", False)
            )
            stand_in = re.compile("|".join((*(re.escape(text) for text in secrets if text), MADE_UP_WORD)))
            spoken = (
                message.content for message in messages if message.role in ("user", "assistant") and message.content
            )
            pieces = tuple(map(stand_in.split, spoken))
            user_texts = tuple(message.content for message in messages if message.role == "user")
            yield EarlierCase(case_id, user_texts, pieces if any(each[1:] for each in pieces) else ())


def is_redacted_already(incident: Incident, earlier: Sequence[EarlierCase]) -> bool:
    """Whether a case is this conversation with more replaced.

    A log that has since lost the conversation which gave a value away would otherwise bring that value back.
    """
    texts = [entry.text for entry in incident.entries() if entry.role in ("user", "assistant") and entry.text]
    alike = (case.around_stand_ins for case in earlier if 0 < len(case.around_stand_ins) == len(texts))
    return any(all(map(_fits, pieces, texts)) for pieces in alike)


def _fits(pieces: list[str], text: str) -> bool:
    if not (text.startswith(pieces[0]) and text.endswith(pieces[-1])):
        return False
    return bool(re.fullmatch(r"\S+".join(map(re.escape, pieces)), text))
