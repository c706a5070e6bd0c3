"""What a check is, what it may look at, and where it puts what it finds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import ClassVar, Literal

from memcontract.base.errors import KeyPath, NoVerdict
from memcontract.model.base import Model
from memcontract.model.case import Action, Case, FindingKind
from memcontract.model.config import Target
from memcontract.model.history import History, Memory, Operation, StepRecord
from memcontract.model.matcher import Matcher, Required, Unwanted
from memcontract.model.results import Finding, Mark, SearchScore
from .earlier_steps import EarlierSteps, UserState

_LONGEST_QUOTE = 160


class Check(Model):
    """An assertion that a case can make. Its fields are the keys that it adds to a step."""

    rests_on_absence: ClassVar[bool] = True
    """It would hold on no memories at all, so a search that never finds anything gives it no verdict."""
    steers: ClassVar[Literal["always", "under within", "never"]] = "under within"
    """When its keys change what is sent, so that editing them makes a cassette stale."""

    def check(self, seen: CheckContext) -> None:
        """Called for every step that has these keys, also where the case has left them at their defaults."""
        raise NotImplementedError

    def needs_a_memory(self) -> bool:
        """Whether it would fail on a service that stores nothing. `lint` wants one such check in each case."""
        return False


@cache
def checks_of(step: type) -> tuple[type[Check], ...]:
    return tuple(base for base in step.__mro__ if Check in base.__bases__)


def used_keys(check: type[Check], step: Model) -> set[str]:
    fields = check.model_fields.items()
    return {key for key, field in fields if getattr(step, key) != field.get_default(call_default_factory=True)}


class CheckContext:
    """Holds one sample's findings. `step` is the one being checked, and `record` is what the service did in it."""

    def __init__(self, case: Case, history: History, target: Target) -> None:
        self.case, self.history, self.target = case, history, target
        self.judged = {(each.claim, each.text): None if each.unsure else each.holds for each in history.judgements}
        self.earlier = EarlierSteps(case, history)
        self.findings: list[Finding] = []
        self.doubts: list[str] = []
        self.marks: list[Mark] = []
        self.scores: list[SearchScore] = []
        self.warnings: list[str] = []

    def turn_to(self, action: Action, record: StepRecord, batch: Sequence[StepRecord]) -> None:
        """`batch` has the records of all actions that ran at the same time, this one included."""
        self.action, self.step, self.record, self.batch = action, action.step, record, batch
        self.stopped = False

    @property
    def user(self) -> UserState:
        """What the step's user has said and had listed before it."""
        return self.earlier.users[self.action.place]

    def find(
        self,
        kind: FindingKind,
        message: str,
        path: KeyPath = (),
        memories: Sequence[Memory | Operation] = (),
        nearest: str | None = None,
    ) -> None:
        """Fail the sample. `path` leads from the step to the key at fault, such as `("forbidden", 0)`."""
        (step, part), ids = self.action.key, tuple(memory.id for memory in memories)
        matcher = _matcher_at(self.step, path)
        if isinstance(matcher, Required) and matcher.control:
            self.doubt(f"the control failed, so the case shows nothing either way: {message}")
            return
        path = (*self.action.path, *path)
        self.findings.append(
            Finding(
                kind=kind,
                step=step,
                part=part,
                message=message,
                path=path,
                memories=ids,
                nearest=nearest,
                matcher=matcher.describe() if matcher else None,
                never=isinstance(matcher, Unwanted) and matcher.never,
            )
        )

    def doubt(self, reason: str) -> None:
        """For an assertion that the evidence neither proves nor refutes. The sample then cannot pass."""
        self.doubts.append(f"step {self.action.number}: {reason}")

    def stop(self) -> None:
        """Leave out this step's later checks, which would have nothing to go by."""
        self.stopped = True

    def mark(self, memory: Memory, matcher: str, spans: tuple[tuple[int, int], ...]) -> None:
        step, part = self.action.key
        self.marks.append(Mark(step=step, part=part, memory=memory.id, matcher=matcher, spans=spans))

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """One assertion that cannot be judged must not hide the findings of the others."""
        try:
            yield
        except NoVerdict as error:
            self.doubt(str(error))


def _matcher_at(step: Model, path: KeyPath) -> Matcher | None:
    value: object = step
    for key in path:
        if isinstance(value, Model):  # a key such as `from` cannot be the name of its field
            key = next((name for name, field in type(value).model_fields.items() if field.alias == key), key)
        value = value[key] if isinstance(value, tuple) and isinstance(key, int) else getattr(value, str(key), None)
    return value if isinstance(value, Matcher) else None


def quoted(memories: Sequence[Memory | Operation]) -> str:
    """The first one's text, and how many more there are."""
    text = memories[0].text
    if text is None:
        first = f"memory {memories[0].id}"
    else:
        first = f'"{text}"' if len(text) <= _LONGEST_QUOTE else f'"{text[:_LONGEST_QUOTE]}..."'
    return first if len(memories) == 1 else f"{first} and {len(memories) - 1} more"
