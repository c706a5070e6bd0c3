"""Finds cases that cannot fail, or cannot pass, from their files alone."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from memcontract.base.errors import KeyPath, NoVerdict
from memcontract.checks.matchers import matches
from memcontract.checks.text import contains
from memcontract.model.base import Range
from memcontract.model.case import Case
from memcontract.model.history import Memory
from memcontract.model.matcher import Matcher, Required
from memcontract.model.steps import (
    AnswerStep,
    BaseStep,
    DeleteStep,
    OperationBounds,
    ReadStep,
    SearchStep,
    UpdateStep,
    WriteStep,
)

Weakness = tuple[KeyPath, str, str]
"""Where it is, its cause and its remedy."""

_Asserting = ReadStep | AnswerStep | OperationBounds
_LIMITING = ("forbidden", "only", "results", "grounded", "unchanged", "operations", "must_include", "metrics")
_UNLIKE_TEXTS = ("", "a", "Z 9.", "é\n字")


def weaknesses(case: Case) -> list[Weakness]:
    found = list(_without_control(case))
    for action in case.actions:
        for path, part in _asserting_parts(action.step, action.path):
            found += [*_contradictions(part, path), *_empty_words(part, path)]
    return list(dict.fromkeys(found))


def _without_control(case: Case) -> Iterator[Weakness]:
    steps = [action.step for action in case.actions]
    if any(map(_needs_something, steps)):
        return
    remedy = "Add a control: a fact that must be stored, read back under `must_include`."
    if any(getattr(step, key, None) for step in steps for key in _LIMITING):
        yield (
            ("steps",),
            "this case has only negative assertions, so it passes on a service that stores nothing",
            remedy,
        )
    else:
        yield ("steps",), "this case has no assertion, so it cannot fail on what is remembered", remedy


def _needs_something(step: BaseStep) -> bool:
    """Whether the step would fail on a service that accepts everything and stores nothing."""
    if isinstance(step, DeleteStep | UpdateStep) or (isinstance(step, WriteStep) and step.status != "completed"):
        return True
    if isinstance(step, SearchStep) and (step.ranks_above or step.relevant):
        return True
    if isinstance(step, AnswerStep) and step.means:
        return True
    return any(
        any(map(_is_demanded, part.must_include)) or bool((bounds := _bounds(part)) and bounds.min)
        for _, part in _asserting_parts(step, ())
    )


def _is_demanded(required: Required) -> bool:
    return not (required.count and 0 in (required.count.min, required.count.max))


def _bounds(part: _Asserting) -> Range | None:
    return part if isinstance(part, Range) else part.results if isinstance(part, ReadStep) else None


def _asserting_parts(step: BaseStep, path: KeyPath) -> Iterator[tuple[KeyPath, _Asserting]]:
    if isinstance(step, ReadStep | AnswerStep):
        yield path, step
    elif isinstance(step, WriteStep) and step.operations:
        yield from (((*path, "operations", name), bounds) for name, bounds in step.operations if bounds)


def _contradictions(part: _Asserting, path: KeyPath) -> Iterator[Weakness]:
    bounds = _bounds(part)
    for at, required in enumerate(part.must_include):
        if not _is_demanded(required):
            continue
        if bounds and bounds.max == 0:
            cause = f"{required.describe()} must be there while nothing may be, so this step can never pass"
            yield (*path, "must_include", at), cause, "Remove one of the two."
        for index, forbidden in enumerate(part.forbidden):
            if _implies(required, forbidden):
                cause = (
                    f"`forbidden` contradicts `must_include`: whatever matches {required.describe()} "
                    f"also matches {forbidden.describe()}, so this step can never pass"
                )
                yield (*path, "forbidden", index), cause, "Remove one of them, or give the forbidden one an `unless`."


def _empty_words(part: _Asserting, path: KeyPath) -> Iterator[Weakness]:
    """Assertions that hold whatever the service does."""
    for key in ("must_include", "forbidden", "only"):
        for index, matcher in enumerate(getattr(part, key, None) or ()):
            if matcher.unless and _implies(matcher.model_copy(update={"unless": None}), matcher.unless):
                cause = f"{matcher.describe()} matches nothing, because its `unless` always applies"
                yield (*path, key, index), cause, "Make `unless` say more than the matcher does."
            elif key != "forbidden" and not getattr(matcher, "count", None) and _matches_anything(matcher):
                yield (*path, key, index), f"{matcher.describe()} matches every memory", "Name the words that matter."
            elif _is_unbounded(getattr(matcher, "count", None)):
                yield (*path, key, index, "count"), "a count of at least 0 always holds", "Raise `min`, or give `max`."
    if _is_unbounded(_bounds(part)):
        place = path if isinstance(part, Range) else (*path, "results")
        yield place, "a count of at least 0 always holds", "Raise `min`, or give `max`."


def _is_unbounded(bounds: Range | None) -> bool:
    return bounds is not None and bounds.min == 0 and bounds.max is None


def _matches_anything(matcher: Matcher) -> bool:
    with suppress(NoVerdict):
        return all(matches(matcher, Memory(id="", text=text), {}) for text in _UNLIKE_TEXTS)
    return False


def _implies(narrow: Matcher, wide: Matcher) -> bool:
    """True only where every memory that matches `narrow` surely matches `wide`."""
    if wide.topic not in (None, narrow.topic) or wide.metadata not in (None, narrow.metadata):
        return False
    if wide.unless not in (None, narrow.unless):
        return False
    if narrow.any_of and all(_implies(inner, wide) for inner in narrow.any_of):
        return True
    if wide.all_of:
        return all(_implies(narrow, inner) for inner in wide.all_of)
    if wide.any_of:
        return any(_implies(narrow, inner) for inner in wide.any_of)
    if narrow.all_of:
        return any(_implies(inner, wide) for inner in narrow.all_of)
    if wide.text:
        return contains(narrow.text or narrow.exact or "", wide.text)
    if wide.exact:
        return wide.exact in (narrow.exact or "")
    return all(getattr(wide, form) in (None, getattr(narrow, form)) for form in ("regex", "date", "means"))
