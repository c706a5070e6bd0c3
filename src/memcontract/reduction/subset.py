"""A case with only some of its messages."""

from dataclasses import dataclass, replace

from memcontract.base.errors import KeyPath
from memcontract.model.case import Case
from memcontract.model.results import Sample

Item = tuple[str, int]
"""A message: the name of its conversation, and its place there."""
Items = frozenset[Item]
Symptom = tuple[str, KeyPath]
"""A finding's kind, and where its assertion stands in the original file."""


def conversations_of(case: Case) -> list[Items]:
    """Those that the case adds, in the order of its steps."""
    names = dict.fromkeys(case.added)
    return [frozenset((name, index) for index in range(len(case.conversations[name].messages))) for name in names]


def messages_of(case: Case) -> list[Items]:
    """Each by itself, but tool results stay with their call, as services refuse one without the other."""
    pieces: list[Items] = []
    for conversation in conversations_of(case):
        in_call = False
        for name, index in sorted(conversation):
            message = case.conversations[name].messages[index]
            if in_call and message.role == "tool":
                pieces[-1] |= {(name, index)}
            else:
                pieces.append(frozenset({(name, index)}))
                in_call = bool(message.tool_calls)
    return pieces


@dataclass(frozen=True)
class Subset:
    case: Case
    steps: tuple[int, ...]
    """The index that each of its steps had in the original."""

    def symptoms(self, sample: Sample) -> frozenset[Symptom]:
        """They are the same for the same failure, however many steps have gone."""
        return frozenset(
            (finding.kind, ("steps", self.steps[finding.step - 1], *finding.path[2:])) for finding in sample.findings
        )


def subset(case: Case, kept: Items) -> Subset:
    """A conversation that loses all its messages goes, and so does the step that adds it."""
    conversations = {}
    for name, conversation in case.conversations.items():
        messages = tuple(message for index, message in enumerate(conversation.messages) if (name, index) in kept)
        if messages:
            if not conversation.at and not any(message.at for message in messages):  # it keeps its time
                messages = (messages[0].model_copy(update={"at": conversation.time}), *messages[1:])
            conversations[name] = conversation.model_copy(update={"messages": messages})
    steps = {
        index: step
        for index, step in enumerate(case.spec.steps)
        if not step.conversation or step.conversation in conversations
    }
    spec = case.spec.model_copy(update={"steps": tuple(steps.values()), "pending": (), "targets": {}})
    return Subset(replace(case, spec=spec, conversations=conversations, source=""), tuple(steps))
