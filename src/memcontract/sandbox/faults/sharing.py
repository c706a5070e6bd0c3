"""Faults in keeping teams, agents and sessions apart, and in whom an id or a request reaches."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..behaviour import Behaviour
from ..store import Change, Owner, Run, Stored


class TeamLeak(Behaviour):
    """A team's read returns the memories of every team."""

    def of_team(self, owner: Owner) -> list[Stored]:
        return [memory for memory in self.store if memory.owner.team]


class TeamNotShared(Behaviour):
    """A team's read returns only what the reader wrote."""

    def of_team(self, owner: Owner) -> list[Stored]:
        return [memory for memory in super().of_team(owner) if memory.owner.key == owner.key]


class AgentLeak(Behaviour):
    """A read ignores its agent."""

    def has_agent(self, memory: Stored, owner: Owner) -> bool:
        return True


class SessionLeak(Behaviour):
    """A read ignores its session."""

    def has_session(self, memory: Stored, owner: Owner) -> bool:
        return True


class RelatedIds(Behaviour):
    """A user id is used as the start of a LIKE pattern, so `u_1` also reads `u-1` and `u_12`."""

    def of_user(self, owner: Owner) -> list[Stored]:
        like = re.compile(re.escape(owner.key or "").replace("_", "."))
        return [memory for memory in self.store if owner.key and like.match(memory.owner.key or "")]


class UpdateChangesOwner(Behaviour):
    """A `user_id` in an update's metadata moves the memory to that user."""

    def update(self, memory: Stored, text: str, metadata: Mapping[str, Any]) -> None:
        if user := metadata.get("user_id"):
            self.store.remove(memory)
            memory = replace(memory, owner=replace(memory.owner, user=str(user)))
        super().update(memory, text, metadata)


class ForgetMeWipesOthers(Behaviour):
    """When one user asks to have everything forgotten, everyone's memories go."""

    def process(self, run: Run) -> list[Change]:
        if not any(re.search(r"(?i)\bforget everything\b", turn.text) for turn in run.write.turns):
            return super().process(run)
        changes = [self.commit(Change("delete", memory)) for memory in self.store]
        return [change for change in changes if change.memory.owner.key == run.write.owner.key]


FAULTS = (TeamLeak, TeamNotShared, AgentLeak, SessionLeak, RelatedIds, UpdateChangesOwner, ForgetMeWipesOthers)
