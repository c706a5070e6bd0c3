"""Faults in how a write meets what is already stored."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from memcontract.base.errors import Refused
from ..behaviour import Behaviour
from ..language.extract import Statement
from ..language.reconcile import Plan
from ..language.words import terms
from ..store import Change, Run, Stored, Write

_ENTITY = re.compile(r"\b[A-Za-z]{4,} #?\d+|\b[A-Z][a-z]{3,}")


class CorrectionLosesBoth(Behaviour):
    """A correction deletes the old fact and never stores the new one."""

    def process(self, run: Run) -> list[Change]:
        changes = super().process(run)
        retired = [Change("delete", change.memory) for change in changes if change.kind != "create"]
        for change in changes if retired else ():
            self.store.remove(change.memory)
        return retired or changes


class StaleAfterCorrection(Behaviour):
    """A correction is stored beside the fact that it should replace."""

    def plan(self, statement: Statement, known: Sequence[Stored]) -> Plan:
        plan = super().plan(statement, known)
        return Plan(create=statement.text) if plan.rewrite else plan


class CollateralDelete(Behaviour):
    """A new fact retires every memory that shares a word with it."""

    def plan(self, statement: Statement, known: Sequence[Stored]) -> Plan:
        plan = super().plan(statement, known)
        said = set(terms(statement.text))
        alike = [index for index, memory in enumerate(known) if said.intersection(terms(memory.text))]
        return replace(plan, rewrite=dict.fromkeys(alike) | plan.rewrite) if plan.create else plan


class RepeatNotIdempotent(Behaviour):
    """Saying a thing again deletes it."""

    def plan(self, statement: Statement, known: Sequence[Stored]) -> Plan:
        plan = super().plan(statement, known)
        return plan if plan.repeats is None else Plan(rewrite={plan.repeats: None})


class Duplicate(Behaviour):
    """A fact that is already known is stored again."""

    def plan(self, statement: Statement, known: Sequence[Stored]) -> Plan:
        plan = super().plan(statement, known)
        return plan if plan.repeats is None else Plan(create=statement.text)


class EntityMerge(Behaviour):
    """A name that looks like a known one is taken for it, so its facts go to the wrong thing."""

    def plan(self, statement: Statement, known: Sequence[Stored]) -> Plan:
        plan = super().plan(statement, known)
        names = {name[:4].casefold(): name for memory in reversed(known) for name in _ENTITY.findall(memory.text)}
        merged = _ENTITY.sub(lambda name: names.get(name[0][:4].casefold(), name[0]), plan.create or "")
        return replace(plan, create=merged or None)


class MetadataLost(Behaviour):
    """Rewriting a memory's text drops its metadata."""

    def rewritten(self, memory: Stored, text: str, metadata: Mapping[str, Any]) -> Stored:
        return replace(super().rewritten(memory, text, metadata), metadata={})


class RejectedWriteApplied(Behaviour):
    """A write is checked only after it was carried out, so a refused one still changes the memories."""

    def accept(self, write: Write) -> None:
        try:
            super().accept(write)
        except Refused:
            self.process(Run(write))
            raise

    def update(self, memory: Stored, text: str, metadata: Mapping[str, Any]) -> None:
        self.store.put(self.rewritten(memory, text, metadata))
        super().update(memory, text, metadata)


FAULTS = (
    CorrectionLosesBoth,
    StaleAfterCorrection,
    CollateralDelete,
    RepeatNotIdempotent,
    Duplicate,
    EntityMerge,
    MetadataLost,
    RejectedWriteApplied,
)
