"""What exploring needs of a way to make histories, and the case that one of them becomes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from memcontract.base.yaml_io import dump_yaml
from memcontract.model.base import FORMAT_VERSION
from memcontract.model.case import Case
from memcontract.model.results import Finding, Sample
from memcontract.model.transcript import Transcript
from memcontract.steps.syntax import ExpectationsFile
from memcontract.suite.cases import assemble, build_case
from .script import Script


@dataclass(frozen=True)
class Draft:
    script: Script
    """Without the moves that had nothing to act on, so that each of its moves is one step."""
    expectations: dict[str, Any]
    conversations: dict[str, Any] = field(default_factory=dict)

    def case(self, case_id: str = "explore") -> Case:
        said = Transcript.model_validate({"conversations": self.conversations}) if self.conversations else None
        spec = ExpectationsFile.model_validate(self.expectations)
        return assemble(Case(case_id, spec, said.conversations if said else {}), Path())

    def as_written(self, case_id: str, head: dict[str, Any]) -> tuple[Case, dict[str, str]]:
        """The case as it is read back from its files, and those by name."""
        expectations = dump_yaml({"version": FORMAT_VERSION, **head, **self.expectations})
        transcript = (
            dump_yaml({"version": FORMAT_VERSION, "conversations": self.conversations}) if self.conversations else None
        )
        files = {f"transcripts/{case_id}.yaml": transcript} if transcript else {}
        return build_case(case_id, expectations, transcript), files | {f"expectations/{case_id}.yaml": expectations}


@dataclass(frozen=True)
class Signature:
    """A kind of failure: what went wrong, in a history with which ingredients."""

    fault: str
    ingredients: frozenset[str] = frozenset()


class Histories(Protocol):
    def next_script(self) -> Script: ...

    def plain_script(self) -> Script:
        """One that any service that is up gives a verdict on."""

    def draft(self, script: Script) -> Draft: ...

    def failures(self, draft: Draft, sample: Sample) -> Iterator[tuple[str, Finding]]:
        """Each fault that the sample shows, with its finding, but for those that may follow from an earlier one."""

    def ingredients(self, script: Script) -> frozenset[str]:
        """Those that could bear on its last step."""

    def simpler(self, script: Script) -> Iterator[Script]:
        """Scripts to try in its place, the boldest first."""

    def commoner(self, script: Script) -> Iterator[Script]:
        """Scripts of the same size with more usual ingredients, so that one bug ends up with one signature."""

    def rarer(self, script: Script) -> Iterator[Script]:
        """Scripts of the same size with less usual ingredients, which the same bug may well fail too."""

    def is_worth_playing(self, script: Script) -> bool:
        """False for one that has lost too much to be a case."""

    def self_contained(self, script: Script) -> tuple[Script, str | None]:
        """A shrunk script with whatever else a new deployment needs to fail, and a sentence on what was added."""

    def note(self, draft: Draft, sample: Sample) -> None:
        """Count what a generated history showed."""
