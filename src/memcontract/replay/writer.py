"""Takes a write step from its request to its record."""

from collections.abc import Sequence

from memcontract.base.errors import NoVerdict
from memcontract.model.actor import Sent
from memcontract.model.case import Action
from memcontract.model.history import Operation, StepRecord
from memcontract.model.visibility import Place
from .acting_user import ActingUser, CallRefused, facts_of
from .sample_context import SampleContext
from .sending import follow_buffered, send_seeds
from .settling import differences, is_reused, operations_of, settle
from .user import UNKNOWN, StepContext, User


class Writer:
    """Made with the listing before the write. Parallel writes are all made, then all sent, then all finished."""

    def __init__(self, sample: SampleContext, action: Action, step: StepContext, following: User | None = None) -> None:
        """`following` is a user whose buffered runs are followed at this action, in place of the action's own write."""
        self._sample, self.action, self._step = sample, action, step
        self._user = user = following or sample.users[action.place]
        self._before = user.last_listing or (UNKNOWN if following else user.settled_listing(step))
        self._old_texts, self._buffered = dict(user.texts), user.buffered
        self.sent = Sent("completed", [])
        self.shared_changes: list[Operation] = []
        """What the write did, or may have done, to memories that all users share."""

    def send(self) -> None:
        asked = self.action.step
        if asked.removes == "everything" or asked.lifetime:
            self._user.free_id()
        try:
            self.sent = asked.send(ActingUser(self._sample, self.action, self._step, self._before))
        except CallRefused as error:
            self.sent = Sent("refused", None, str(error))
        if self.sent.status == "completed":
            self.sent.promised, self.sent.emptied = asked.new_text, asked.removes == "everything"
        elif self.sent.status == "refused" and not asked.accepts_refusal:
            raise NoVerdict(self.sent.detail or "the service refused the write")

    def finish(self, beside: Sequence[Operation]) -> StepRecord:
        """`beside` is what parallel writes reported."""
        follow_buffered(self._user, self._step, self.sent, self._buffered)
        return self._settled(beside)

    def catch_up(self) -> StepRecord | None:
        """Sends nothing, and records what the user's buffered writes have committed by now, if anything."""
        return self._settled(()) if follow_buffered(self._user, self._step, self.sent, self._buffered) else None

    @property
    def _is_alone(self) -> bool:
        return not self._buffered and sum(each.batch == self.action.batch for each in self._sample.case.actions) == 1

    def _settled(self, beside: Sequence[Operation]) -> StepRecord:
        sent, user, before = self.sent, self._user, self._before
        record = StepRecord(step=self.action.number, part=self.action.part, status=sent.status, detail=sent.detail)
        if sent.status in ("failed", "running"):
            return record
        # Nothing can take the id of a lone delete, so whatever still has it is waited out.
        compared = {} if self.action.step.removes and self._is_alone else self._old_texts
        after, settled_at = settle(user, self._step, sent, compared, beside)
        operations = operations_of(user, sent, before, after, self._old_texts, beside)
        # The reply that reported a change to a memory which no read showed may quote it.
        self._step.met_strangers |= any(op.text is None and op.kind != "create" for op in operations or ())
        own = user.own(after)
        lasting = [op for op in operations or () if op.kind != "delete" or not is_reused(op.id, own, compared)]
        user.note_write(after, lasting, settled_at)
        for other in self._sample.beside(user.place):
            other.expect(lasting, settled_at, searchable=False)
        shared = {memory.id for listing in (before, after) for memory in listing.memories if memory.shared}
        self.shared_changes = [operation for operation in operations or () if operation.id in shared]
        if sent.reported is None and before.complete and after.complete:
            self.shared_changes += differences(user, before, after, strangers=True)
        known = None if operations is None else tuple(operations)
        shown = {"operations": known, "memories": user.visible(after), "complete": after.complete}
        return record.model_copy(update=shown)


def seed_background(sample: SampleContext, name: str, step: StepContext) -> None:
    user, facts = sample.users[Place(name)], facts_of(sample.service.target.background, None, {})
    sent = send_seeds(user, step, facts, lambda call: sample.write_key(f"background/{name}/{call}"), False)
    if sent.status != "completed":
        raise NoVerdict(f"the target's `background` could not be stored: {sent.detail or sent.status}")
    listing, settled_at = settle(user, step, sent, {}, ())
    for each in (user, *sample.beside(user.place)):
        each.note_background(listing, settled_at, searchable=each is user)
