"""What `baseline` has to say when it ends."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from memcontract.base.errors import Exit, Problem
from memcontract.base.wording import counted, listed
from memcontract.engine.setups import differences
from memcontract.model.baseline import CaseBaseline, Setup
from memcontract.model.results import RunRecord
from memcontract.report.text import Table
from .decision.pairs import Pair, Terms
from .decision.power import repeats_by_case


@dataclass(frozen=True)
class BaselineResult:
    record: RunRecord
    folder: str
    exit_code: Exit
    problems: Sequence[Problem] = ()
    warnings: Sequence[str] = ()
    stored: Mapping[str, CaseBaseline] = field(default_factory=dict)
    old: Mapping[str, CaseBaseline] = field(default_factory=dict)
    removed: Sequence[str] = ()

    def table(self) -> Table:
        """The cases that failed at times, or whose count has changed."""
        counts = ((case_id, _count(self.old.get(case_id)), new) for case_id, new in self.stored.items())
        rows = [
            [case_id, old, _count(new)]
            for case_id, old, new in counts
            if new.passed < new.samples or old not in ("-", _count(new))
        ]
        return Table("Samples passed", ["case", "before", "now"], rows, (1, 2))

    def last_line(self) -> str:
        removed = f" Removed {listed(self.removed)}." if self.removed else ""
        if not self.stored:
            said = f"{self.folder}/ has every case." if self.exit_code == Exit.OK else "Nothing was stored."
            return said + removed
        passed, samples = (sum(getattr(new, name) for new in self.stored.values()) for name in ("passed", "samples"))
        cases = counted(len(self.stored), "case")
        return f"Stored {cases} in {self.folder}/: {passed} of {counted(samples, 'sample')} passed.{removed}"


def _count(baseline: CaseBaseline | None) -> str:
    return f"{baseline.passed}/{baseline.samples}" if baseline else "-"


def cautions(pairs: Sequence[Pair], terms: Terms, kept: Mapping[str, CaseBaseline], setup: Setup) -> Iterator[str]:
    """`pairs` have the new samples as `after`, and `kept` are the files that were left as they were."""
    repeats = repeats_by_case([replace(pair, before=pair.after) for pair in pairs], terms)
    unprotected = [pair for pair in pairs if repeats[pair.id] is None]
    if dead := [pair.id for pair in unprotected if not any(pair.after.passes)]:
        yield f"Cases that never pass block only by failing in a new way: {listed(dead)}."
    if weak := [pair.id for pair in unprotected if any(pair.after.passes)]:
        yield f"These cases have too few passes for even their total failure to be told from noise: {listed(weak)}."
    if pairs and (older := [case_id for case_id, old in kept.items() if differences([old.setup], setup)]):
        yield f"The baseline of other cases is from other `watch` files or settings: {listed(older)}."
