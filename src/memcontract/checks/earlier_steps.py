"""What the earlier steps of a sample established."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime

from memcontract.model.case import Action, Case
from memcontract.model.history import Memory, StepRecord


@dataclass
class UserState:
    listing: StepRecord | None = None
    """The latest step that ended with a listing."""
    known: dict[str, Memory] = field(default_factory=dict)
    deleted: dict[str, int] = field(default_factory=dict)
    """The step at which each memory was deleted, until it is reported as back."""
    said: list[str] = field(default_factory=list)
    times: list[datetime] = field(default_factory=list)
    undated: bool = False
    """The service went by its own clock for something that was said, so any date may follow from it."""


class EarlierSteps:
    def __init__(self, case: Case, times_dropped: bool) -> None:
        self.case, self.times_dropped = case, times_dropped
        self.users: defaultdict[str, UserState] = defaultdict(UserState)
        self.stored_something = False

    def note_request(self, action: Action) -> None:
        """Note what an action says. A read that runs beside it may already show that."""
        user, step = self.users[action.user], action.step
        if step.conversation:
            conversation = self.case.conversations[step.conversation]
            for message in conversation.messages:
                user.said += [message.content, message.name or "", *map(str, message.tool_calls)]
            user.times += filter(None, [conversation.at, *(message.at for message in conversation.messages)])
            user.undated |= self.times_dropped or conversation.time is None
        user.said += filter(None, [step.new_text, *(seed.text for seed in step.seeds)])

    def note_result(self, action: Action, record: StepRecord) -> None:
        user = self.users[action.user]
        still_there = {memory.id for memory in record.memories or ()}
        deleted = [operation.id for operation in record.operations or () if operation.kind == "delete"]
        if action.step.removes == "everything" and record.status == "completed":
            deleted += user.known
        # What outlived its own deleting step has a finding there; what was just reported needs no second one.
        for memory_id in still_there:
            user.deleted.pop(memory_id, None)
        user.deleted |= {memory_id: action.number for memory_id in deleted if memory_id not in still_there}
        user.known |= {memory.id: memory for memory in record.memories or () if not memory.owner and not memory.shared}
        if action.step.shows == "listing" and record.memories is not None:
            user.listing = record
        self.stored_something |= record.status == "completed" and bool(record.memories)
