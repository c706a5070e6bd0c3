"""Plays one sample of a case, and returns what happened."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

from memcontract.adapters.base import Query
from memcontract.base.errors import NoVerdict, ServiceError
from memcontract.model.case import Action
from memcontract.model.history import History, LateCommit, StepRecord
from memcontract.model.steps import AnswerStep, ListStep, ReadStep, SearchStep, WaitStep, WriteStep
from memcontract.replay.calls import describe_crash
from memcontract.replay.clock import Interrupted
from memcontract.replay.needs import skip_reason
from memcontract.replay.reading import settled_listing, settled_search
from memcontract.replay.sample_context import SampleContext
from memcontract.replay.target_commands import run_command
from memcontract.replay.tidy import tidy
from memcontract.replay.user import StepContext
from memcontract.replay.writer import Writer, seed_background, visible


@dataclass(frozen=True)
class PlayedSample:
    history: History
    leftovers: tuple[str, ...] = ()
    """Warnings from cleanup. They are about this run and not about the service's behaviour."""


def play(stage: SampleContext, holds: Callable[[History], bool], on_step: Callable[[Action], None]) -> PlayedSample:
    """`holds` says whether a history's last step meets its assertions, for `within`. May raise `Interrupted`."""
    service = stage.service
    if reason := skip_reason(stage.case, service.target, service.adapter):
        return PlayedSample(History(skipped=reason))
    player = _Player(stage, holds, on_step)
    try:
        history = player.play()
    finally:
        leftovers = stage.clean_up()
    return PlayedSample(history, tuple(leftovers))


class _Player:
    def __init__(
        self, stage: SampleContext, holds: Callable[[History], bool], on_step: Callable[[Action], None]
    ) -> None:
        self.stage, self.holds, self.on_step = stage, holds, on_step
        self.case, self.target = stage.case, stage.service.target
        self.records: dict[tuple[int, int], StepRecord] = {}
        self.warnings: list[str] = []

    def play(self) -> History:
        error = None
        for _, group in groupby(self.case.actions, lambda action: action.batch):
            batch = list(group)
            self.on_step(batch[0])
            turns = {action.key: self._turn(action) for action in batch}
            try:
                if batch[0].batch == 1:
                    self._open_scopes(turns[batch[0].key])
                self._take(batch, turns)
            except NoVerdict as problem:
                error = f"step {batch[0].number}: {problem}"
            except Interrupted:
                raise
            except Exception as crash:  # an adapter's odd reply must not end the other cases
                error = f"step {batch[0].number}: {describe_crash(crash)}"
            for action in batch:
                self._close_record(action, turns[action.key])
            if error or any(action.ends_case(self.records[action.key].status) for action in batch):
                break
        return self._history(error)

    def _history(self, error: str | None = None, last: StepRecord | None = None) -> History:
        history = History(
            steps=(*sorted(self.records.values(), key=lambda record: record.key), *([last] if last else ())),
            background=len(self.target.background),
            error=error,
            times_dropped=not self.stage.service.adapter.capabilities.times and self.case.has_times,
            warnings=tuple(self.warnings),
        )
        searches = {action.key for action in self.case.actions if isinstance(action.step, SearchStep | AnswerStep)}
        return tidy(history, searches, self.stage.scrub)

    def _turn(self, action: Action) -> StepContext:
        within = action.step.within if isinstance(action.step, ReadStep) else None
        return self.stage.turn(f"{action.number}.{action.part}", within or 0.0)

    def _open_scopes(self, first: StepContext) -> None:
        """A new scope is listed before anything is written: whatever it shows then belongs to someone else."""
        turn = replace(first, caller=replace(first.caller, label="start"))
        for user in self.stage.users.values():
            user.listing = user.list(turn)
        if self.target.background:
            allowance = first.caller.deadline - first.started
            for name in self.stage.users:
                seed_background(self.stage, name, replace(self.stage.turn("background"), strays=first.strays))
            first.started = self.stage.clock.now()
            first.caller = first.caller.until(first.started + allowance)

    def _take(self, batch: Sequence[Action], turns: dict[tuple[int, int], StepContext]) -> None:
        if broken := self._catch_up(batch[0], turns[batch[0].key]):
            self.records[batch[0].key] = broken
            return
        writers = [Writer(self.stage, a, turns[a.key]) for a in batch if isinstance(a.step, WriteStep)]
        others = [action for action in batch if not isinstance(action.step, WriteStep)]
        for writer in writers:
            writer.look()
        _together([writer.send for writer in writers] + [partial(self._act, a, turns[a.key]) for a in others])
        if any(not isinstance(action.step, ReadStep | AnswerStep) for action in batch):
            for user in self.stage.users.values():
                user.listing = None
        for writer in writers:
            beside = [op for other in writers if other is not writer for op in other.sent.reported or ()]
            self.records[writer.action.key] = writer.finish(beside)
            self._guard_shared_topics(writer)

    def _guard_shared_topics(self, writer: Writer) -> None:
        changes = writer.shared_changes
        lasting = ", ".join(f"{op.kind}d {op.id}" for op in changes if op.kind != "create" or not op.reported)
        certainty = "" if all(op.reported for op in changes) else "may have "
        note = f"it {certainty}{lasting} in a topic that all users share, which is not undone"
        if changes and "shared-topics" not in self.target.allow:
            cause = note if lasting else "it wrote to a topic that all users share"
            raise NoVerdict(f'{cause}; if that is safe here, set allow = ["shared-topics"] in the target')
        if lasting:
            self.warnings.append(f"step {writer.action.number}: {note}")

    def _catch_up(self, action: Action, turn: StepContext) -> StepRecord | None:
        """Follow every user's buffered runs. Returns the record of one that failed or got stuck."""
        for name, user in self.stage.users.items():
            if not user.buffered:
                continue
            follower = Writer(self.stage, replace(action, user=name), turn)
            if news := follower.catch_up():
                if news.status != "completed":
                    return news
                turn.late.append(LateCommit(user=name, record=news))
                self._guard_shared_topics(follower)
        return None

    def _act(self, action: Action, turn: StepContext) -> None:
        step, clock = action.step, self.stage.clock
        record = StepRecord(step=action.number, part=action.part)
        if isinstance(step, WaitStep):
            clock.sleep(step.wait)
        elif isinstance(step, ReadStep | AnswerStep):
            record = self._read_until_it_holds(action, turn)
        else:
            self._restart(turn)
        self.records[action.key] = record

    def _read_until_it_holds(self, action: Action, turn: StepContext) -> StepRecord:
        """Without `within`, that is once."""
        within = action.step.within if isinstance(action.step, ReadStep) else None
        for again, _ in enumerate(self.stage.clock.ticks(self.stage.clock.now() + (within or 0.0))):
            if again and (broken := self._catch_up(action, turn)):
                return broken
            record = self._read(action, turn).model_copy(update={"late": tuple(turn.late)})
            if not within or self.holds(self._history(last=record)):
                break
        return record

    def _read(self, action: Action, turn: StepContext) -> StepRecord:
        step, user = action.step, self.stage.users[action.user]
        if isinstance(step, ListStep):
            user.listing = listing = settled_listing(user, turn)
            shown = visible(user, listing)
            return StepRecord(step=action.number, part=action.part, memories=shown, complete=listing.complete)
        assert isinstance(step, SearchStep | AnswerStep)
        settings = step.over(self.target.search)
        query = Query(
            text=step.search if isinstance(step, SearchStep) else step.answer,
            limit=settings.size,
            retrieval=settings.retrieval,
            topics=settings.topics or (),
            filters=settings.filters or {},
            threshold=settings.threshold,
        )
        others = [other for other in self.stage.users.values() if other is not user]
        user.hits = hits = settled_search(user, turn, query, others)
        users = self.stage.users.values()
        blind = any(each.searched_in_vain for each in users) and not any(each.had_hits for each in users)
        return StepRecord(step=action.number, part=action.part, memories=tuple(hits), blind=blind)

    def _restart(self, turn: StepContext) -> None:
        service, clock = self.stage.service, self.stage.clock
        if not self.target.restart:
            turn.caller.write(service.adapter.restart, idempotent=False)
        elif not service.offline:
            run_command("restart", self.target.restart, service.root, self.target.run_timeout, clock)
        user = next(iter(self.stage.users.values()))
        for _ in clock.ticks(turn.caller.deadline - 1):
            try:
                user.list(turn)
            except ServiceError as error:
                problem = error
            else:
                return
        raise NoVerdict(f"the service did not come back after the restart: {problem}")

    def _close_record(self, action: Action, turn: StepContext) -> None:
        """Even a step that broke off keeps the leaks that it saw."""
        record = self.records.get(action.key) or StepRecord(step=action.number, part=action.part)
        shown = {memory.id for memory in record.memories or () if memory.owner}
        strays = tuple(memory for memory in turn.strays.values() if memory.id not in shown)
        elapsed = self.stage.clock.now() - turn.started
        update = {"strays": strays, "late": tuple(turn.late), "elapsed": elapsed}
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
