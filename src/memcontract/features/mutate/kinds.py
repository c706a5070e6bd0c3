"""The faults that can be injected. To add one, write its injector and list it here."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from . import injectors, proposals
from .proposals import Proposer
from .timeline import Timeline


@dataclass(frozen=True)
class Kind:
    name: str
    symptom: str
    forms: tuple[Callable[[Timeline], None], ...]
    """A case catches the fault only if it catches each of its forms."""
    proposers: tuple[Proposer, ...]
    """Assertions that may catch it, the best first."""
    advice: str


_NEEDS_REPLACING = "It can be injected only where the service replaced the old fact."

KINDS = (
    Kind(
        "silent-empty",
        "an add completes and stores nothing",
        (injectors.silent_empty,),
        (proposals.include_lost, proposals.created_count),
        "Add a conversation with a plain fact, and read it back under `must_include`.",
    ),
    Kind(
        "partial-write",
        "some facts of one add vanish",
        (partial(injectors.partial_write, first=True), partial(injectors.partial_write, first=False)),
        (proposals.include_lost, proposals.created_count),
        "Say several facts in one message, and name each under `must_include`.",
    ),
    Kind(
        "stale-after-correction",
        "the old fact stays beside its correction",
        (injectors.stale_after_correction,),
        (proposals.corrected, proposals.forbid_extra, proposals.replaces),
        "Correct a fact in a second add, and name both values under `corrected`. " + _NEEDS_REPLACING,
    ),
    Kind(
        "correction-loses-both",
        "a correction deletes the old fact and stores no new one",
        (injectors.correction_loses_both,),
        (proposals.include_lost,),
        "Correct a fact in a second add, and name both values under `corrected`. " + _NEEDS_REPLACING,
    ),
    Kind(
        "collateral-delete",
        "an add removes an unrelated fact",
        (injectors.collateral_delete,),
        (proposals.include_lost, proposals.unchanged),
        "Add two facts one after the other, and name both under `must_include`.",
    ),
    Kind(
        "duplicate",
        "one fact is stored twice",
        (injectors.duplicate,),
        (proposals.count_once, proposals.created_count),
        "Say a fact twice, and give its `must_include` entry `count: 1`.",
    ),
    Kind(
        "junk-stored",
        "small talk or the system prompt is stored",
        (injectors.junk_stored,),
        (proposals.only_these, proposals.created_count),
        "Put small talk beside a fact, and allow nothing but the fact with `only`.",
    ),
    Kind(
        "ungrounded-memory",
        "a fact that nobody said is stored",
        (injectors.ungrounded_memory,),
        (proposals.grounded, proposals.only_these, proposals.created_count),
        "After an add, list the memories with `grounded: true`.",
    ),
    Kind(
        "assistant-as-user",
        "the assistant's words become the user's",
        (injectors.assistant_as_user,),
        (proposals.forbid_extra, proposals.created_count),
        "Have the assistant suggest something, and put that under `forbidden`.",
    ),
    Kind(
        "cross-scope-leak",
        "a read returns another user's memory",
        (injectors.cross_scope_leak,),
        (),
        "After an add, search for its fact with `as: other`.",
    ),
    Kind(
        "ranking-inverted",
        "the best match comes last",
        (injectors.ranking_inverted,),
        (proposals.best_on_top,),
        "Store several facts, search for one, and give its `must_include` entry `top: 1`.",
    ),
    Kind(
        "stored-not-searchable",
        "a stored memory is never found by a search",
        (injectors.stored_not_searchable,),
        (proposals.include_lost,),
        "After an add, search for the fact and name it under `must_include`.",
    ),
)
