"""What a case needs that its target lacks."""

from collections.abc import Iterator

from memcontract.adapters.base import Adapter, Capabilities
from memcontract.base.wording import describe_duration
from memcontract.checks.writes import Committed
from memcontract.model.case import Case
from memcontract.model.config import Target
from memcontract.model.filters import NESTED, split
from memcontract.model.step import Step

LONGEST_WAIT = 120.0
"""The longest `advance` that is waited out on a target with no clock."""


def skip_reason(case: Case, target: Target, adapter: Adapter) -> str | None:
    for verb in sorted({action.step.verb for action in case.actions if action.step.needs_allow}):
        if verb not in target.allow:
            return f'`{verb}` could harm other users, so it needs allow = ["{verb}"] in the target'
    can_restart = target.restart or adapter.can("restart")
    if not can_restart and any(action.step.calls == "restart" for action in case.actions):
        return "the target has no `restart` command"
    lacks = [need for action in case.actions for need in _lacks(action.step, target, adapter)]
    dimensions = {dimension for place in case.places for dimension in place.labels}
    lacks += [f"{dimension}s (`{dimension}`)" for dimension in sorted(dimensions - adapter.capabilities.scopes)]
    for method in ("seed", "list") if target.background else ():
        if not adapter.can(method):
            lacks.append(f"`{method}`, which `background` needs")
    if not adapter.capabilities.times and case.needs_times:
        lacks.append("times (`at`), which a `date` matcher needs")
    return f"the adapter `{target.adapter}` lacks {', '.join(dict.fromkeys(lacks))}" if lacks else None


def _lacks(step: Step, target: Target, adapter: Adapter) -> Iterator[str]:
    can = adapter.capabilities
    if step.calls and step.calls != "restart" and not adapter.can(step.calls):
        yield f"`{step.calls}`"
    if step.calls != "list" and not adapter.can("list") and _needs_listing(step):
        yield "`list`"
    yield from _lacks_time(step, can)
    if step.call_options and not can.options:
        yield "`options`"
    if step.rewrites_metadata and not can.update_metadata:
        yield "`metadata` on `update`"
    if step.expected_status == "in_buffer" and not can.buffers:
        yield "buffered runs"
    matchers = list(step.matchers())
    if any(matcher.metadata for matcher in matchers) and not can.metadata:
        yield "metadata"
    has_topics = any(matcher.topic for matcher in matchers)
    if search := step.search_settings(target.search):
        has_topics |= bool(search.topics)
        if search.retrieval and search.retrieval not in can.retrieval:
            yield f"{search.retrieval} retrieval"
        if search.filters and not can.filters:
            yield "filters"
        elif search.filters and can.operators is not None:
            conditions = split(search.filters)[1]
            yield from (f"the filter operator `{c.operator}`" for c in conditions if c.operator not in can.operators)
            if NESTED not in can.operators and any(len(condition.path) > 1 for condition in conditions):
                yield "filters on nested fields"
        if search.threshold is not None and not can.threshold:
            yield "a score threshold"
        if can.max_limit and search.size > can.max_limit:
            yield f"a limit over {can.max_limit}"
    if has_topics and not can.topics:
        yield "topics"


def _needs_listing(step: Step) -> bool:
    """A write is checked against the listings around it, and picks its memories from one."""
    asserts = isinstance(step, Committed) and (step.operations or step.unchanged)
    return bool(step.selects or asserts or step.accepts_refusal)


def _lacks_time(step: Step, can: Capabilities) -> Iterator[str]:
    if step.advances_by > LONGEST_WAIT and not can.clock:
        yield f"a clock, which an `advance` of over {describe_duration(LONGEST_WAIT)} needs"
    if step.lifetime and can.expiry is None:
        yield "expiry (`expires_in`)"
    elif step.lifetime and can.expiry and step.lifetime < can.expiry:
        yield f"an expiry under {describe_duration(can.expiry)}"
