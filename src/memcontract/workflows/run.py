"""`run`: judge each case strictly, on its first sample."""

from __future__ import annotations

from memcontract.model.events import Listener, ignore
from memcontract.model.results import Mode, RunRecord, Selection
from memcontract.suite.load import Suite
from memcontract.workflows.sampler import Sampler


def run_suite(
    suite: Suite,
    selection: Selection | None = None,
    *,
    target: str | None = None,
    mode: Mode = "replay",
    samples: int = 1,
    concurrency: int | None = None,
    allow_skips: bool = False,
    listener: Listener = ignore,
) -> RunRecord:
    cases = suite.select(selection)
    if suite.pack and mode == "replay" and suite.target(target)[1].adapter == "sandbox":
        mode = "live"  # the pack ships without cassettes, and the sandbox costs nothing to call
    with Sampler(suite, target, mode, listener, concurrency) as sampler:
        sampler.draw([case for case in cases for _ in range(samples)], last=True)
        return sampler.finish(cases, selection, allow_skips)
