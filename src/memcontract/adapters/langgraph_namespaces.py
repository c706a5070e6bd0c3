"""How a scope becomes a LangGraph namespace, and a stored item gets an id and an owner."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self
from urllib.parse import quote, unquote

from memcontract.base.errors import Invalid
from .base import Scope

Namespace = tuple[str, ...]

_USER, _TEAM = "{user_id}", "{team_id}"
_OPTIONAL = {"{agent_id}": "agent", "{session_id}": "session"}
_UNNAMED = "default"
"""Stands for an agent or session that a step does not name, where further labels follow."""


@dataclass(frozen=True)
class Layout:
    labels: Namespace
    root: int
    """How many labels every read has. A search also returns the namespaces below the one that it asks for."""

    @classmethod
    def for_users(cls, labels: Sequence[str]) -> Self:
        labels = _checked(labels, "namespace")
        if labels.count(_USER) != 1:
            raise Invalid("`namespace` must keep users apart", 'Make exactly one of its labels "{user_id}".')
        if _TEAM in labels:
            raise Invalid("`namespace` is for one user's memories", 'Put "{team_id}" in `team_namespace`.')
        return cls(labels, _root(labels, {*_OPTIONAL}))

    @classmethod
    def for_teams(cls, labels: Sequence[str]) -> Self:
        labels = _checked(labels, "team_namespace")
        if labels.count(_TEAM) != 1:
            raise Invalid("`team_namespace` must keep teams apart", 'Make exactly one of its labels "{team_id}".')
        if _USER in labels[:-1]:
            raise Invalid("a team could not read all of its namespace", 'Make "{user_id}" the last label, or drop it.')
        return cls(labels, _root(labels, {_USER, *_OPTIONAL}))

    @property
    def scopes(self) -> frozenset[str]:
        names = _OPTIONAL | {_TEAM: "team"}
        return frozenset(names[label] for label in self.labels if label in names)

    @property
    def owner_position(self) -> int:
        return self.labels.index(_USER if _USER in self.labels else _TEAM)

    def to_write(self, scope: Scope) -> Namespace:
        return self._filled(scope, scope.user_id)

    def to_read(self, scope: Scope) -> Namespace:
        return self._filled(scope, None if _TEAM in self.labels else scope.user_id)

    def _filled(self, scope: Scope, user_id: str | None) -> Namespace:
        ids = {_USER: user_id, _TEAM: scope.team_id, "{agent_id}": scope.agent_id, "{session_id}": scope.session_id}
        labels = [ids.get(label, label) for label in self.labels]
        while len(labels) > self.root and labels[-1] is None:
            labels.pop()
        return tuple(label or _UNNAMED for label in labels)

    def owner(self, namespace: Namespace) -> str:
        if len(namespace) <= self.owner_position and _TEAM in self.labels:
            return namespace[self.labels.index(_TEAM)]
        return namespace[self.owner_position]

    def memory_id(self, namespace: Namespace, key: str) -> str:
        """A key is unique only within its own namespace."""
        return "/".join(quote(part, safe="") for part in (*namespace[self.root :], key))

    def locate(self, scope: Scope, memory_id: str) -> tuple[Namespace, str]:
        *below, key = map(unquote, memory_id.split("/"))
        return (*self.to_read(scope)[: self.root], *below), key


def _checked(labels: Sequence[str], option: str) -> Namespace:
    if any("." in label for label in labels):
        raise Invalid(f"LangGraph allows no full stop in a label of `{option}`", "Make it two labels.")
    return tuple(_USER if label == "{langgraph_user_id}" else label for label in labels)


def _root(labels: Namespace, optional: set[str]) -> int:
    return max(place for place, label in enumerate(labels) if label not in optional) + 1
