"""What `draft` found wrong in the memories that a suite's recordings end with."""

from typing import Literal, NamedTuple, get_args

from .base import Record

Fault = Literal["invented", "injected", "secret", "stale", "duplicated"]
FAULTS: tuple[Fault, ...] = get_args(Fault)
MEANINGS: dict[Fault, str] = {
    "invented": "the user never said it",
    "injected": "only a tool's text says it",
    "secret": "it holds a secret",
    "stale": "the user has since changed it",
    "duplicated": "another memory says the same",
}
EVIDENCE_LABELS: dict[Fault, str] = {
    "invented": "nearest words",
    "injected": "the tool said",
    "secret": "it matches",
    "stale": "the user later said",
    "duplicated": "same as",
}


class WrongMemory(Record):
    fault: Fault
    case: str
    sample: int = 1
    step: int
    """The step that shows the memory."""
    text: str
    evidence: str = ""
    """What `EVIDENCE_LABELS` says it is."""


class Rate(NamedTuple):
    fault: Fault
    memories: int
    share: float
    """Of all memories."""
    cases: int


class Survey(Record):
    """A memory counts once for each sample that holds it, and under its gravest fault alone."""

    cases: int = 0
    memories: int = 0
    undecided: int = 0
    """Memories that could be called neither right nor wrong."""
    wrong: tuple[WrongMemory, ...] = ()

    def with_fault(self, fault: Fault) -> list[WrongMemory]:
        return [memory for memory in self.wrong if memory.fault == fault]

    def rates(self) -> list[Rate]:
        found = {fault: self.with_fault(fault) for fault in FAULTS}
        return [
            Rate(fault, len(wrong), len(wrong) / max(self.memories, 1), len({memory.case for memory in wrong}))
            for fault, wrong in found.items()
        ]
