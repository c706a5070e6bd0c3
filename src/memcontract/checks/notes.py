"""Where checks put what they find about one sample."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from memcontract.base.errors import KeyPath, NoVerdict
from memcontract.checks.matchers import Judged
from memcontract.model.case import Action, FindingKind
from memcontract.model.history import Memory, Operation
from memcontract.model.results import Finding, Mark, SearchScore

_LONGEST_QUOTE = 160


@dataclass
class Notes:
    """`action` is the one being checked, and paths are relative to its step."""

    action: Action
    judged: Judged
    findings: list[Finding] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    scores: list[SearchScore] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def find(
        self,
        kind: FindingKind,
        message: str,
        path: KeyPath = (),
        memories: Sequence[Memory | Operation] = (),
        nearest: str | None = None,
    ) -> None:
        self.findings.append(
            Finding(
                kind=kind,
                step=self.action.number,
                part=self.action.part,
                message=message,
                path=(*self.action.path, *path),
                memories=tuple(memory.id for memory in memories),
                nearest=nearest,
            )
        )

    def doubt(self, reason: str) -> None:
        """An assertion that the evidence neither proves nor refutes."""
        self.doubts.append(f"step {self.action.number}: {reason}")

    def mark(self, memory: Memory, matcher: str, spans: tuple[tuple[int, int], ...]) -> None:
        action = self.action
        self.marks.append(Mark(step=action.number, part=action.part, memory=memory.id, matcher=matcher, spans=spans))

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """One assertion that cannot be judged must not hide the findings of the others."""
        try:
            yield
        except NoVerdict as error:
            self.doubt(str(error))


def quoted(memories: Sequence[Memory | Operation]) -> str:
    """The first one's text, and how many more there are."""
    text = memories[0].text
    if text is None:
        first = f"memory {memories[0].id}"
    else:
        first = f'"{text}"' if len(text) <= _LONGEST_QUOTE else f'"{text[:_LONGEST_QUOTE]}..."'
    return first if len(memories) == 1 else f"{first} and {len(memories) - 1} more"
