"""What the gate decided."""

from __future__ import annotations

from typing import Literal

from memcontract.errors import Exit
from memcontract.model.base import Record


class Verdict(Record):
    verdict: Literal["passed", "regressed", "inconclusive", "incomparable"]
    strict: bool = False
    broken: tuple[str, ...] = ()
    flaky: tuple[str, ...] = ()

    @property
    def exit_code(self) -> Exit:
        if self.verdict == "regressed":
            return Exit.FAILED
        if self.verdict == "incomparable" or (self.verdict == "inconclusive" and self.strict):
            return Exit.NO_VERDICT
        return Exit.OK
