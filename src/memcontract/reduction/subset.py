"""A case with only some of its messages, seeds and steps."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from memcontract.base.errors import KeyPath
from memcontract.model.case import Action, Case
from memcontract.model.results import Sample
from memcontract.model.step import Step
from memcontract.model.transcript import Conversation


@dataclass(frozen=True)
class Part:
    """A step or a seed, by its place in the expectations file."""

    path: KeyPath


Item = tuple[str, int] | Part
"""A message is the name of its conversation, and its place there."""
Items = frozenset[Item]
Symptom = tuple[str, KeyPath]
"""A finding's kind, and where its assertion stands in the original file."""
_GROUPS = {"parallel": "parallel", "repeat": "steps"}
"""For each step that holds others, the key under which it does."""


def written_steps(case: Case) -> list[Action]:
    """One action for each step of the file, however often `repeat` takes it."""
    return list({action.path: action for action in case.actions}.values())


def seeds_of(action: Action) -> list[Part]:
    return [Part((*action.path, action.step.verb, index)) for index in range(len(action.step.seeds))]


def levels_of(case: Case) -> list[list[Items]]:
    """All the case's items, cut three times: by user, by step, and then into single messages and seeds."""
    steps = written_steps(case)
    uses = Counter(action.step.conversation for action in steps)
    by_user: dict[str | None, Items] = {}
    by_step: list[Items] = []
    single: list[Items] = []
    for action in steps:
        name = action.step.conversation
        own: list[Items] = [frozenset({seed}) for seed in seeds_of(action)]
        own = own or (_messages(case, name) if name and uses[name] == 1 else [])
        whole = frozenset[Item]({Part(action.path)}).union(*own)
        by_user[action.user] = by_user.get(action.user, frozenset()) | whole
        by_step.append(whole)
        single += own or [whole]
    for name in (name for name, count in uses.items() if name and count > 1):
        single += (messages := _messages(case, name))
        by_step.append(frozenset[Item]().union(*messages))
        by_user[None] = by_user.get(None, frozenset()) | by_step[-1]
    return [list(by_user.values()), by_step, single][len(by_user) == 1 :]


def _messages(case: Case, name: str) -> list[Items]:
    """Each by itself, but tool results stay with their call, as services refuse one without the other."""
    pieces: list[Items] = []
    in_call = False
    for index, message in enumerate(case.conversations[name].messages):
        if in_call and message.role == "tool":
            pieces[-1] |= {(name, index)}
        else:
            pieces.append(frozenset({(name, index)}))
            in_call = bool(message.tool_calls)
    return pieces


@dataclass(frozen=True)
class Subset:
    case: Case
    removed: tuple[KeyPath, ...]
    """The steps, seeds and users that are gone from the expectations file."""
    paths: tuple[KeyPath, ...]
    """For each of its written steps, the place that it had in the original."""

    @property
    def steps(self) -> list[int]:
        """The index that each of its steps had in the original."""
        return list(dict.fromkeys(int(path[1]) for path in self.paths))

    def symptoms(self, sample: Sample) -> frozenset[Symptom]:
        """They are the same for the same failure, however many steps have gone."""
        original = dict(zip((action.path for action in written_steps(self.case)), self.paths, strict=True))
        now = {action.key: action.path for action in self.case.actions}
        placed = ((finding, now[finding.step, finding.part]) for finding in sample.findings)
        return frozenset((finding.kind, (*original[path], *finding.path[len(path) :])) for finding, path in placed)


def subset(case: Case, kept: Items) -> Subset:
    """A step that loses all its messages, seeds or inner steps goes too, and so does a user with no step."""
    said = dict(_conversations(case, kept))
    removed: list[KeyPath] = []
    paths: list[KeyPath] = []
    steps = _pruned(case.spec.steps, ("steps",), kept, said, removed, paths)
    spec = case.spec.model_copy(update={"steps": steps, "pending": (), "targets": {}})
    smaller = replace(case, spec=spec, source="")
    users = {name: user for name, user in spec.users.items() if name in smaller.users}
    if users != spec.users:
        removed += [("users", name) for name in spec.users if name not in users] if users else [("users",)]
    added = {name: conversation for name, conversation in said.items() if name in smaller.added}
    smaller = replace(smaller, spec=spec.model_copy(update={"users": users}), conversations=added)
    return Subset(smaller, tuple(removed), tuple(paths))


def _conversations(case: Case, kept: Items) -> Iterator[tuple[str, Conversation]]:
    for name, conversation in case.conversations.items():
        messages = tuple(message for index, message in enumerate(conversation.messages) if (name, index) in kept)
        if messages:
            if not conversation.at and not any(message.at for message in messages):  # it keeps its time
                messages = (messages[0].model_copy(update={"at": conversation.time}), *messages[1:])
            yield name, conversation.model_copy(update={"messages": messages})


def _pruned(
    steps: tuple[Step, ...],
    under: KeyPath,
    kept: Items,
    said: Mapping[str, Conversation],
    removed: list[KeyPath],
    paths: list[KeyPath],
) -> tuple[Step, ...]:
    """Adds to `removed` what goes, and to `paths` what stays."""
    left = []
    for index, step in enumerate(steps):
        path, inside = (*under, index), list[KeyPath]()
        if key := _GROUPS.get(step.verb):
            inner = _pruned(getattr(step, key), (*path, key), kept, said, inside, paths)
            stays, smaller = bool(inner), step.model_copy(update={key: inner})
        else:
            places = {(*path, step.verb, number): seed for number, seed in enumerate(step.seeds)}
            inside = [place for place in places if Part(place) not in kept]
            seeds = tuple(seed for place, seed in places.items() if Part(place) in kept)
            is_empty = (places and not seeds) or (step.conversation and step.conversation not in said)
            stays = Part(path) in kept and not is_empty
            smaller = step.model_copy(update={step.verb: seeds}) if inside else step
            paths += [path] * stays
        left += [smaller] * stays
        removed += inside if stays else [path]
    return tuple(left)
