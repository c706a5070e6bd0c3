"""Plays one sample of a case, and returns what happened."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

from memcontract.base.errors import NoVerdict, Raised
from memcontract.model.case import Action
from memcontract.model.figures import Latency
from memcontract.model.history import History, LateCommit, StepRecord, is_for
from memcontract.model.memory_ids import may_be_reused
from .acting_user import ActingUser
from .calls import describe_crash
from .clock import Interrupted
from .needs import skip_reason
from .sample_context import SampleContext
from .tidy import tidy
from .user import StepContext
from .writer import Writer, seed_background

_UNCONFIRMED = "the write gave no run to follow, and nothing changed in `quiet`; it may only have been slow"


@dataclass(frozen=True)
class LiveSample:
    history: History
    leftovers: tuple[str, ...] = ()
    """Warnings from cleanup. They are about this run and not about the service's behaviour."""
    raised: bool = False
    """The history's error is that the service raised."""
    latencies: tuple[Latency, ...] = ()


def play(sample: SampleContext, holds: Callable[[History], bool], on_step: Callable[[Action], None]) -> LiveSample:
    """`holds` says whether a history's last step meets its assertions, for `within`. May raise `Interrupted`."""
    service = sample.service
    if reason := skip_reason(sample.case, service.target, service.adapter):
        return LiveSample(History(skipped=reason))
    player = _Player(sample, holds, on_step)
    try:
        history = player.play()
    finally:
        leftovers = sample.clean_up()
    return LiveSample(history, tuple(leftovers), player.raised, tuple(player.latencies))


class _Player:
    def __init__(
        self, sample: SampleContext, holds: Callable[[History], bool], on_step: Callable[[Action], None]
    ) -> None:
        self.sample, self.holds, self.on_step = sample, holds, on_step
        self.case, self.target = sample.case, sample.service.target
        self.records: dict[tuple[int, int], StepRecord] = {}
        self.warnings: list[str] = []
        self.latencies: list[Latency] = []
        self.met_strangers = self.raised = False

    def play(self) -> History:
        error = None
        for _, group in groupby(self.case.actions, lambda action: action.batch):
            batch = list(group)
            self.on_step(batch[0])
            self.sample.start_batch()
            steps = {a.key: self.sample.step(f"{a.number}.{a.part}", a.step.rereads_for or 0.0) for a in batch}
            try:
                if batch[0].batch == 1:
                    self._open_scopes(steps[batch[0].key])
                self._take(batch, steps)
            except NoVerdict as problem:
                error, self.raised = f"step {batch[0].number}: {problem}", isinstance(problem, Raised)
            except Interrupted:
                raise
            except Exception as crash:  # an adapter's odd reply must not end the other cases
                error = f"step {batch[0].number}: {describe_crash(crash)}"
            for action in batch:
                self._close_record(action, steps[action.key])
            if error or any(action.ends_case(self.records[action.key].status) for action in batch):
                break
        return self._history(error)

    def _history(self, error: str | None = None, last: StepRecord | None = None) -> History:
        steps = (*sorted(self.records.values(), key=lambda record: record.key), *([last] if last else ()))
        history = History(
            steps=steps,
            may_reuse_ids=self._may_reuse_ids(steps),
            background=len(self.target.background),
            error=error,
            times_dropped=not self.sample.service.adapter.capabilities.times and self.case.has_times,
            times=tuple(self.sample.times),
            met_strangers=self.met_strangers,
            warnings=tuple(self.warnings),
        )
        searches = {action.key for action in self.case.actions if action.step.shows in ("hits", "answer")}
        return tidy(history, searches, self.sample.scrub_data, self.sample.scrub)

    def _may_reuse_ids(self, steps: Sequence[StepRecord]) -> bool:
        """The checks cannot tell, since they see the ids renamed."""
        records = [*steps, *(late.record for step in steps for late in step.late)]
        has_delete = any(operation.kind == "delete" for record in records for operation in record.operations or ())
        is_removing = has_delete or any(action.step.removes for action in self.case.actions)
        return is_removing and any(may_be_reused(memory.id) for record in records for memory in record.memories or ())

    def _open_scopes(self, first: StepContext) -> None:
        """A new scope is listed before anything is written: whatever it shows then belongs to someone else."""
        step = replace(first, caller=replace(first.caller, label="start"))
        for user in self.sample.users.values():
            user.settled_listing(step)
        first.met_strangers = step.met_strangers
        if self.target.background:
            allowance = first.caller.deadline - first.started
            for name in self.case.users:
                seed_background(self.sample, name, replace(self.sample.step("background"), strays=first.strays))
            first.started = self.sample.clock.now()
            first.caller = first.caller.until(first.started + allowance)

    def _take(self, batch: Sequence[Action], steps: dict[tuple[int, int], StepContext]) -> None:
        if broken := self._catch_up(batch[0], steps[batch[0].key]):
            self.records[batch[0].key] = broken
            return
        writers = [Writer(self.sample, a, steps[a.key]) for a in batch if a.step.writes]
        others = [action for action in batch if not action.step.writes]
        _together([writer.send for writer in writers] + [partial(self._act, a, steps[a.key]) for a in others])
        if not all(action.step.reads for action in batch):
            for user in self.sample.users.values():
                user.forget_listing()
        for writer in writers:
            beside = [op for other in writers if other is not writer for op in other.sent.reported or ()]
            self.records[writer.action.key] = writer.finish(beside)
            self._guard_shared_topics(writer)
            if writer.sent.unconfirmed:
                self.warnings.append(f"step {writer.action.number}: {_UNCONFIRMED}")

    def _guard_shared_topics(self, writer: Writer) -> None:
        changes = writer.shared_changes
        lasting = ", ".join(f"{op.kind}d {op.id}" for op in changes if op.kind != "create" or not op.reported)
        certainty = "" if all(op.reported for op in changes) else "may have "
        note = f"it {certainty}{lasting} in a topic that all users share, which is not undone"
        if changes and "shared-topics" not in self.target.allow:
            cause = note if lasting else "it wrote to a topic that all users share"
            raise NoVerdict(cause, 'if that is safe here, set allow = ["shared-topics"] in the target')
        if lasting:
            self.warnings.append(f"step {writer.action.number}: {note}")

    def _catch_up(self, action: Action, step: StepContext) -> StepRecord | None:
        """Follow every user's buffered runs. Returns the record of one that failed or got stuck."""
        for place, user in self.sample.users.items():
            if not user.buffered:
                continue
            follower = Writer(self.sample, action, step, following=user)
            if news := follower.catch_up():
                if news.status != "completed":
                    return news
                step.late.append(LateCommit(user=place.user, labels=place.labels, record=news))
                self._guard_shared_topics(follower)
        return None

    def _act(self, action: Action, step: StepContext) -> None:
        """Take a step that is no write: once or, under `within`, until its assertions hold."""
        clock, within = self.sample.clock, action.step.rereads_for
        for again, _ in enumerate(clock.ticks(clock.now() + (within or 0.0))):
            if again and (broken := self._catch_up(action, step)):
                record = broken
                break
            record = self._read(action, step)
            if not within or record.status or self.holds(self._history(last=record)):
                break
        self.records[action.key] = record

    def _read(self, action: Action, step: StepContext) -> StepRecord:
        """A buffer may commit between its last poll and the read. A shared memory of unknown origin is the sign."""
        while True:
            seen, known = action.step.take(ActingUser(self.sample, action, step)), len(step.late)
            if step.met_strangers and (broken := self._catch_up(action, step)):
                return broken
            if len(step.late) == known:
                record = seen or StepRecord(step=action.number, part=action.part)
                return record.model_copy(update={"late": tuple(step.late)})

    def _close_record(self, action: Action, step: StepContext) -> None:
        """Even a step that broke off keeps the leaks that it saw."""
        record = self.records.get(action.key) or StepRecord(step=action.number, part=action.part)
        self.met_strangers |= step.met_strangers
        self.latencies += [step.latency] if step.latency else []
        shown = {m.id for m in record.memories or () if not is_for(m, action.place, self.target.isolates)}
        strays = tuple(memory for memory in step.strays.values() if memory.id not in shown)
        elapsed = self.sample.clock.now() - step.started
        update = {"strays": strays, "late": tuple(step.late), "elapsed": elapsed}
        self.records[action.key] = record.model_copy(update=update)


def _together(tasks: Sequence[Callable[[], None]]) -> None:
    if len(tasks) == 1:
        tasks[0]()
        return
    start = threading.Barrier(len(tasks))

    def run(task: Callable[[], None]) -> None:
        start.wait()
        task()

    with ThreadPoolExecutor(len(tasks)) as pool:
        list(pool.map(run, tasks))
