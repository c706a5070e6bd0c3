"""`run`: judge each case strictly, on its first sample."""

from collections.abc import Sequence

from memcontract.model.case import Case
from memcontract.model.events import Listener, ignore
from memcontract.model.results import Mode, RunRecord, Selection
from memcontract.suite.load import Suite
from .baselines import BaselineStore
from .sampler import Sampler
from .setups import current_setup, never_deployed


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
        return run_cases(sampler, cases, selection or Selection(), samples, allow_skips)


def run_cases(
    sampler: Sampler, cases: Sequence[Case], selection: Selection, samples: int = 1, allow_skips: bool = False
) -> RunRecord:
    sampler.prepare(cases)
    if not (undeployed := _undeployed(sampler, cases)):
        sampler.draw([case for case in cases for _ in range(samples)], last=True)
        undeployed = _undeployed(sampler, cases)  # offline, the identity is known only from the cassettes
    return sampler.finish(cases, selection, allow_skips, undeployed)


def _undeployed(sampler: Sampler, cases: Sequence[Case]) -> str | None:
    """Answers from the old deployment must not certify, or be recorded under, a new config."""
    if sampler.identity is None:
        return None
    now = current_setup(sampler.suite, sampler.name, sampler.identity)
    if sampler.saves_cassettes and (why := never_deployed(sampler.cassettes.setups(cases), now, "the cassettes")):
        return f"{why} Deploy it or, if it changes nothing, delete the cassettes."
    baselines = BaselineStore(sampler.suite.root, sampler.name).read_all((c.id for c in cases), skip_damaged=True)
    return never_deployed((baseline.setup for baseline in baselines.values()), now)
