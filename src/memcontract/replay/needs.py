"""What a case needs that its target lacks."""

from collections.abc import Iterator

from memcontract.adapters.base import Adapter
from memcontract.model.case import Case
from memcontract.model.config import Target
from memcontract.model.step import Step


def skip_reason(case: Case, target: Target, adapter: Adapter) -> str | None:
    for verb in sorted({action.step.verb for action in case.actions if action.step.needs_allow}):
        if verb not in target.allow:
            return f'`{verb}` could harm other users, so it needs allow = ["{verb}"] in the target'
    can_restart = target.restart or adapter.can("restart")
    if not can_restart and any(action.step.calls == "restart" for action in case.actions):
        return "the target has no `restart` command"
    lacks = [need for action in case.actions for need in _lacks(action.step, target, adapter)]
    if target.background and not adapter.can("seed"):
        lacks.append("`seed`, which `background` needs")
    if not adapter.capabilities.times and case.needs_times:
        lacks.append("times (`at`), which a `date` matcher needs")
    return f"the adapter `{target.adapter}` lacks {', '.join(dict.fromkeys(lacks))}" if lacks else None


def _lacks(step: Step, target: Target, adapter: Adapter) -> Iterator[str]:
    can = adapter.capabilities
    if step.calls and step.calls != "restart" and not adapter.can(step.calls):
        yield f"`{step.calls}`"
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
        if search.threshold is not None and not can.threshold:
            yield "a score threshold"
        if can.max_limit and search.size > can.max_limit:
            yield f"a limit over {can.max_limit}"
    if has_topics and not can.topics:
        yield "topics"
