"""What `gate` and `baseline` are asked to do."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from memcontract.adapters.worker.launch import Checkout
from memcontract.base.commands import command_line
from memcontract.base.errors import UsageError
from memcontract.base.wording import suggest
from memcontract.engine.sampler import Sampler
from memcontract.model.case import Case
from memcontract.model.events import Listener
from memcontract.model.results import Mode, RunRecord, Selection
from memcontract.suite.load import Suite


@dataclass(frozen=True, kw_only=True)
class _Request:
    selection: Selection = field(default_factory=Selection)
    target: str | None = None
    mode: Mode = "replay"
    answers: bool = False
    allow_skips: bool = False
    concurrency: int | None = None

    @property
    def is_live(self) -> bool:
        return self.mode in ("live", "record", "record-stale")

    def cases(self, suite: Suite) -> list[Case]:
        """Cases with an `answer` step are gated apart: a prompt change must not look like a memory regression."""
        cases = [case for case in suite.cases(suite.selected_ids(self.selection)) if case.asks_model == self.answers]
        if not cases and self.answers:
            raise UsageError("no selected case has an `answer` step", "Leave out --answers.")
        if not cases:
            raise UsageError("every selected case has an `answer` step, and those are gated apart", "Add --answers.")
        return self.selection.shard_of(cases)

    def command(self, name: str, target: str, *flags: str) -> str:
        """A command about the same cases, but for the shard."""
        flags += ("--answers",) if self.answers and name != "run" else ()
        return command_line(name, "--target", target, *flags, cases=self.selection.ids, tags=self.selection.tags)

    def sampler(
        self, suite: Suite, target: str | None, listener: Listener, checkout: Checkout | None = None
    ) -> Sampler:
        return Sampler(suite, target, self.mode, listener, self.concurrency, outages_ruled_out=True, checkout=checkout)


@dataclass(frozen=True, kw_only=True)
class BaselineRequest(_Request):
    samples: int | None = None
    """For each case; twice as many for a critical one."""
    changed: bool = False
    resume: bool = False
    accept_drop: bool = False


@dataclass(frozen=True, kw_only=True)
class GateRequest(_Request):
    against: str | None = None
    """Another target to compare with, in place of the baseline."""
    against_ref: str | None = None
    """A git revision whose code is compared with this tree's, in place of the baseline."""
    migration: bool = False
    """Treat the two targets as different services, although they have the same adapter."""
    records: Sequence[RunRecord] = ()
    """Samples to start from, in place of cassettes: one run, or all of its shards."""
    samples: int = 1
    """The fewest to draw of each case."""
    strict: bool = False

    @property
    def other_side(self) -> str | None:
        """None for the baseline."""
        return self.against or self.against_ref

    @property
    def targets(self) -> list[str | None]:
        """The candidate first."""
        return [self.target, self.against or self.target] if self.other_side else [self.target]

    def check(self, suite: Suite) -> None:
        if self.migration and not self.against:
            raise UsageError("--migration compares two targets", "Name the other with --against.")
        if self.against_ref is not None and self.against:
            raise UsageError("--against and --against-ref each name the other side", "Leave out one of them.")
        if self.against_ref is not None and not self.against_ref.strip():
            raise UsageError("--against-ref is empty", "Name a git revision, such as origin/main.")
        if self.other_side and (self.records or self.selection.shard):
            cause = "this gate samples two sides at once, and a record holds only one"
            raise UsageError(cause, f"Leave out {'the records' if self.records else '--shard'}.")
        if self.against and suite.target(self.against)[0] == suite.target(self.target)[0]:
            raise UsageError(f"`{self.against}` would be compared with itself", "Name the candidate with --target.")
        if self.records and self.selection.shard:
            raise UsageError("--shard draws samples, and these records have them already", "Leave out --shard.")
        if self.records and self.mode not in ("replay", "live"):
            raise UsageError(f"--{self.mode} cannot be used with records", "Use --live to draw what they lack.")
        if self.records and self.target not in (None, self.records[0].target):
            raise UsageError(f"the record is of `{self.records[0].target}`, not `{self.target}`", "Leave out --target.")
        if floors := suite.config.gate.tag_floors:
            known = {tag for case in suite.cases(suite.case_ids()) for tag in case.tags}
            for tag in (tag for tag in floors if tag not in known):
                place = suite.config_file.locate(("gate", "tag_floors", tag))
                raise UsageError(
                    f"no case has the tag `{tag}`, so its floor guards nothing", suggest(tag, known), place
                )
