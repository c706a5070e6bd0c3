"""`gate`: has the candidate regressed from its baseline, or from another target?"""

from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from memcontract.base.errors import UsageError
from memcontract.base.files import state_folder, write_atomic
from memcontract.engine.plan import plan
from memcontract.engine.records import record_text
from memcontract.model.events import Listener, ignore
from memcontract.model.results import RunRecord
from memcontract.suite.load import Suite
from .comparison import Comparison
from .decision.critical import CRITICAL_LOOKS
from .decision.means import LOOKS
from .decision.rule import THOROUGH_SAMPLES
from .decision.suspects import MOST_REPEATS
from .other_revision import other_revision
from .request import GateRequest
from .stored_run import StoredRun


def run_gate(suite: Suite, request: GateRequest, listener: Listener = ignore) -> RunRecord:
    request.check(suite)
    stored = StoredRun.of(request.records) if request.records else None
    if stored:
        selection = stored.record.selection if request.selection.is_whole else request.selection
        answers = request.answers or stored.answers
        request = replace(request, selection=selection, target=stored.record.target, answers=answers)
    cases = request.cases(suite)
    if request.against_ref and request.mode != "live":
        raise UsageError("--against-ref runs both revisions, and records neither", "Use it with --live.")
    written = None
    with ExitStack() as stack:
        samplers = [request.sampler(suite, request.target, listener)]
        if request.against_ref:
            then, checkout, written = stack.enter_context(other_revision(suite, samplers[0].name, request.against_ref))
            samplers.append(request.sampler(then, samplers[0].name, listener, checkout))
        elif request.against:
            samplers.append(request.sampler(suite, request.against, listener))
        for sampler in samplers:
            stack.enter_context(sampler)
        return Comparison(suite, request, cases, samplers, stored, written).run()


def plan_gate(suite: Suite, request: GateRequest) -> str:
    """What the first round would cost, and what could follow."""
    request.check(suite)
    if request.records:
        raise UsageError("--plan is for a gate that starts afresh", "Without it, the gate lists what the records lack.")
    cases = request.cases(suite)
    noisy = not all(suite.target(name)[1].deterministic for name in request.targets)
    least = max(request.samples, THOROUGH_SAMPLES * (noisy and request.strict))
    counts = {case.id: max(least, CRITICAL_LOOKS[0] * (noisy and case.spec.critical)) for case in cases}
    how = {"only_stale": request.mode == "record-stale", "rerun": request.mode == "rerun"}
    lines = [plan(suite, cases, counts, name, request.concurrency, **how) for name in request.targets]
    if noisy and request.mode != "rerun":
        lines.append(
            f"That is if every sample passes. A case that fails is repeated up to {MOST_REPEATS} times, "
            f"and a drop across the suite takes up to {LOOKS[-1]} samples of every case."
        )
    return "\n".join(lines)


def save_verdict(suite: Suite, record: RunRecord) -> Path:
    path = state_folder(suite.root) / f"verdict-{record.target}.json"
    write_atomic(path, record_text(record))
    return path
