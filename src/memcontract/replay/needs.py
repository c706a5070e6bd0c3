"""What a case needs that its target lacks."""

from __future__ import annotations

from collections.abc import Iterator

from memcontract.adapters.base import Adapter
from memcontract.model.case import Case
from memcontract.model.config import Target
from memcontract.model.steps import BaseStep, SearchSettings, WriteStep

_METHODS = ("add", "seed", "delete", "update", "purge", "search", "list")


def skip_reason(case: Case, target: Target, adapter: Adapter) -> str | None:
    verbs = {action.step.verb for action in case.actions}
    for verb in ("purge", "restart"):
        if verb in verbs and verb not in target.allow:
            return f'`{verb}` could harm other users, so it needs allow = ["{verb}"] in the target'
    if "restart" in verbs and not (target.restart or adapter.can("restart")):
        return "the target has no `restart` command"
    lacks = [need for action in case.actions for need in _lacks(action.step, target, adapter)]
    if target.background and not adapter.can("seed"):
        lacks.append("`seed`, which `background` needs")
    if not adapter.capabilities.times and case.needs_times:
        lacks.append("times (`at`), which a `date` matcher needs")
    return f"the adapter `{target.adapter}` lacks {', '.join(dict.fromkeys(lacks))}" if lacks else None


def _lacks(step: BaseStep, target: Target, adapter: Adapter) -> Iterator[str]:
    can = adapter.capabilities
    if step.verb in _METHODS and not adapter.can(step.verb):
        yield f"`{step.verb}`"
    if isinstance(step, WriteStep) and step.status == "in_buffer" and not can.buffers:
        yield "buffered runs"
    matchers = list(step.matchers())
    if any(matcher.metadata for matcher in matchers) and not can.metadata:
        yield "metadata"
    has_topics = any(matcher.topic for matcher in matchers)
    if isinstance(step, SearchSettings):
        search = step.over(target.search)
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
