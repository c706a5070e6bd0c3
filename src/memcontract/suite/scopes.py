"""Mistakes in how a case names its users, agents, sessions and teams."""

from collections.abc import Iterator

from memcontract.base.errors import Problem
from memcontract.base.wording import suggest
from memcontract.model.case import Case
from memcontract.model.references import near_references, references


def scope_problems(case: Case) -> Iterator[Problem]:
    yield from _related_users(case)
    for action in case.actions:
        step = action.step
        if not step.has_user and action.place.labels and not action.part:
            key = next(iter(action.place.labels))
            yield Problem(f"`{step.verb}` holds for the whole case", f"Remove `{key}`.", key=(*action.path, key))
        for key, data in step.sent_data():
            for dimension, name in references(data):
                if name not in (names := _names(case, dimension)):
                    remedy = suggest(name, names) if names else f"Name one with `{dimension}:` on a step."
                    yield Problem(f"no step has the {dimension} `{name}`", remedy, key=(*action.path, key))
            for text, dimension, name in near_references(data):
                if name in _names(case, dimension):
                    remedy = "Write {{" + f"{dimension}s.{name}" + "}}."
                    yield Problem(f"`{text}` would be sent as it is, and not as an id", remedy, key=(*action.path, key))
        if any(next(references(matcher.metadata), None) for matcher in action.matchers if matcher.metadata):
            cause = "a reference such as {{users.NAME}} is filled in only where it is sent, so this cannot match"
            yield Problem(cause, "Match on another field, or read as that user.", key=action.path)


def _names(case: Case, dimension: str) -> list[str]:
    return list(dict.fromkeys(name for place in case.places if (name := getattr(place, dimension))))


def _related_users(case: Case) -> Iterator[Problem]:
    taken: dict[str, str] = {}
    for name, user in case.spec.users.items():
        if name not in case.users:
            yield Problem(f"no step is taken `as: {name}`", suggest(name, case.users), key=("users", name))
        if (first := taken.setdefault(user.id_suffix, name)) != name:
            cause = f"`{first}` and `{name}` would have the same id"
            yield Problem(cause, "Give each an `id_suffix` of its own.", key=("users", name))
