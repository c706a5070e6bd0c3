"""Proposes keys for a step, from how its record differs once a fault is in it. `suggest` tests each proposal."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from memcontract.checks.memory_set import assertable
from memcontract.model.history import StepRecord
from memcontract.model.step import Step
from memcontract.suite.phrases import meaning, telling_phrase
from .timeline import returns_memories

Keys = dict[str, Any]
_MOST_ENTRIES = 6


@dataclass(frozen=True)
class Difference:
    step: Step
    sound: StepRecord
    faulty: Sequence[StepRecord]
    """One for each form of the fault."""
    said: str

    @property
    def texts(self) -> list[str]:
        return _texts(self.sound)

    def phrase(self, texts: Iterable[str], others: Sequence[str]) -> str | None:
        """A phrase of the first of `texts` that can be told from `others`."""
        return next(filter(None, (telling_phrase(text, others, self.said) for text in texts)), None)


Proposer = Callable[[Difference], Keys | None]


def _texts(record: StepRecord) -> list[str]:
    return [memory.text for memory in assertable(record.memories or ())]


def _entries(seen: Difference, key: str, phrases: Iterable[str | None]) -> Keys | None:
    entries = list(dict.fromkeys(phrases))
    is_usable = returns_memories(seen.step) and None not in entries and 0 < len(entries) <= _MOST_ENTRIES
    return {key: entries} if is_usable else None


def include_lost(seen: Difference) -> Keys | None:
    return _entries(seen, "must_include", (seen.phrase(seen.texts, _texts(record)) for record in seen.faulty))


def forbid_extra(seen: Difference) -> Keys | None:
    return _entries(seen, "forbidden", (seen.phrase(_texts(record), seen.texts) for record in seen.faulty))


def corrected(seen: Difference) -> Keys | None:
    """The words that tell the stale memory from the one that it was rewritten as, or else the one most like it."""
    stale = next((each for each in assertable(seen.faulty[0].memories or ()) if each.text not in seen.texts), None)
    if not (returns_memories(seen.step) and stale):
        return None
    rewritten = [memory.text for memory in seen.sound.memories or () if memory.id == stale.id]
    shared = {text: len(meaning(text) & meaning(stale.text)) for text in seen.texts}
    successors = rewritten or sorted(filter(shared.get, shared), key=lambda text: -shared[text])[:1]
    new = seen.phrase(successors, [stale.text])
    # The successor may name the old value too: "moved from Lyon to Ghent".
    others = [text for text in seen.texts if text not in successors]
    old = seen.phrase([stale.text], seen.texts) or seen.phrase([stale.text], others)
    return {"corrected": [{"from": old, "to": new}]} if old and new else None


def only_these(seen: Difference) -> Keys | None:
    extra = [text for record in seen.faulty for text in _texts(record) if text not in seen.texts]
    return _entries(seen, "only", (seen.phrase([text], extra) for text in seen.texts[: _MOST_ENTRIES + 1]))


def grounded(seen: Difference) -> Keys | None:
    return {"grounded": True} if returns_memories(seen.step) else None


def count_once(seen: Difference) -> Keys | None:
    for text in seen.texts if returns_memories(seen.step) else ():
        is_doubled = _texts(seen.faulty[0]).count(text) > 1
        if is_doubled and (phrase := seen.phrase([text], [other for other in seen.texts if other != text])):
            return {"must_include": [{"text": phrase, "count": 1}]}
    return None


def best_on_top(seen: Difference) -> Keys | None:
    # A first hit that shares no word with the query may be first by chance.
    if not (seen.step.shows == "hits" and seen.texts and meaning(seen.texts[0]) & meaning(seen.step.subject)):
        return None
    phrase = seen.phrase(seen.texts[:1], [*seen.texts[1:], *_texts(seen.faulty[0])[:1]])
    return {"must_include": [{"text": phrase, "top": 1}]} if phrase else None


def created_count(seen: Difference) -> Keys | None:
    sound, faulty = (
        sum(operation.kind == "create" for operation in record.operations or ())
        for record in (seen.sound, seen.faulty[0])
    )
    if not seen.step.conversation or sound == faulty:
        return None
    return {"operations": {"create": {"min": sound} if faulty < sound else {"max": sound}}}


def replaces(seen: Difference) -> Keys | None:
    return {"operations": {"update_or_delete": {"min": 1}}} if seen.step.conversation else None


def unchanged(seen: Difference) -> Keys | None:
    return {"unchanged": True} if seen.step.conversation else None
