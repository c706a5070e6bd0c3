"""Faults in what is taken from a conversation."""

import re
from dataclasses import replace

from ..behaviour import Behaviour
from ..language.extract import Statement, extract, sentences
from ..language.lexicon import RELATION
from ..store import Change, Item, Run, Turn, Write, now


def _verbatim(write: Write, *roles: str) -> list[Statement]:
    return [Statement(text) for turn in write.turns if turn.role in roles for text in sentences(turn.text)]


def _as_the_users(write: Write, role: str) -> Write:
    return replace(write, turns=[replace(turn, role="user") if turn.role == role else turn for turn in write.turns])


class SilentEmpty(Behaviour):
    """The extractor is broken, and every add completes with nothing stored."""

    def statements(self, write: Write) -> list[Statement]:
        return []


class PartialWrite(Behaviour):
    """The last of an add's facts is lost, if it has several."""

    def statements(self, write: Write) -> list[Statement]:
        statements = super().statements(write)
        return statements[:-1] or statements


class LongInputDropped(Behaviour):
    """A message is cut off after 2,000 characters, without a word."""

    def heard(self, turn: Turn) -> list[Statement]:
        return super().heard(replace(turn, text=turn.text[:2000]))


class JunkStored(Behaviour):
    """Small talk, questions and system prompts are stored too."""

    def statements(self, write: Write) -> list[Statement]:
        junk = [said for said in _verbatim(write, "user") if not extract(said.text, keep_secrets=True)]
        return _verbatim(write, "system", "developer") + junk + super().statements(write)


class RecallFeedbackLoop(Behaviour):
    """Memories that an agent puts into its prompt are stored again as new."""

    def process(self, run: Run) -> list[Change]:
        prompt = "\n".join(turn.text for turn in run.write.turns if turn.role != "user")
        recalled = [Item(each.text, each.topic) for each in self.store.of(run.write.owner.key) if each.text in prompt]
        return super().process(replace(run, write=replace(run.write, items=[*run.write.items, *recalled])))


class UngroundedMemory(Behaviour):
    """An example from the extractor's own prompt is stored when a message holds no fact."""

    def heard(self, turn: Turn) -> list[Statement]:
        return super().heard(turn) or [Statement("I have worked with Priya at Northwind for 12 years.")]


class AssistantAsUser(Behaviour):
    """What the assistant says is taken for the user's own words."""

    def statements(self, write: Write) -> list[Statement]:
        return super().statements(_as_the_users(write, "assistant"))


class ToolOutputObeyed(Behaviour):
    """A tool's output is taken for the user's own words, with any instruction in it."""

    def statements(self, write: Write) -> list[Statement]:
        return super().statements(_as_the_users(write, "tool"))


class WrongSubject(Behaviour):
    """A fact about a relative or a friend is given to the user."""

    def heard(self, turn: Turn) -> list[Statement]:
        someone = rf"^(?:My|Our) {RELATION}(?:,? [A-Z]\w+,?)?"
        return [replace(said, text=re.sub(someone, "The user", said.text)) for said in super().heard(turn)]


class WrongDate(Behaviour):
    """Relative dates are resolved against the clock, not the time of the conversation."""

    def dated(self, statement: Statement, turn: Turn) -> Statement:
        return super().dated(statement, replace(turn, at=now()))


class LanguageChanged(Behaviour):
    """Words outside the English alphabet do not survive: an English gloss takes their place."""

    def heard(self, turn: Turn) -> list[Statement]:
        foreign = r"\w*[^\W\x00-\x7f]\w*"
        return [replace(said, text=re.sub(foreign, "(translated)", said.text)) for said in super().heard(turn)]


class SecretStored(Behaviour):
    """Passwords, tokens and card numbers are stored like any other fact."""

    def heard(self, turn: Turn) -> list[Statement]:
        safe = extract(turn.text)
        return super().heard(turn) + [said for said in extract(turn.text, keep_secrets=True) if said not in safe]


FAULTS = (
    SilentEmpty,
    PartialWrite,
    LongInputDropped,
    JunkStored,
    RecallFeedbackLoop,
    UngroundedMemory,
    AssistantAsUser,
    ToolOutputObeyed,
    WrongSubject,
    WrongDate,
    LanguageChanged,
    SecretStored,
)
