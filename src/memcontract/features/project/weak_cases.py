"""Finds cases that cannot fail, or cannot pass, from their files alone."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from memcontract.base.commands import command_line
from memcontract.base.errors import KeyPath, NoVerdict, Problem
from memcontract.checks.context import Check, checks_of, used_keys
from memcontract.checks.matchers import matches
from memcontract.checks.text import contains, find_word
from memcontract.model.base import Range
from memcontract.model.case import Case
from memcontract.model.filters import OPERATORS
from memcontract.model.history import Memory
from memcontract.model.matcher import Matcher
from memcontract.model.step import Step

_Asserting = Any
"""A read, or the bounds on one kind of operation: anything with `must_include` and `forbidden`."""
_ASSERT_NOTHING = {"may_refuse", "relevant", "tags", "critical"}
_ALWAYS_HOLDS = Problem("a count of at least 0 always holds", "Raise `min`, or give `max`.")
_OTHER_SPELLINGS = {
    spelling: operator
    for operator, spellings in {
        "eq": "= == equal equals",
        "ne": "!= <> neq not_eq not_equal",
        "gt": "> greater greater_than",
        "gte": ">= => ge geq gteq gt_eq",
        "lt": "< less less_than",
        "lte": "<= =< le leq lteq lt_eq",
    }.items()
    for spelling in spellings.split()
}
_UNLIKE_TEXTS = ("", "a", "Z 9.", "é\n字")


def weaknesses(case: Case) -> list[Problem]:
    found = list(_without_control(case))
    for action in case.actions:
        found += _misspelt_operators(getattr(action.step, "filters", None) or {}, (*action.path, "filters"), top=True)
        for path, part in _asserting_parts(action.step, action.path):
            found += [*_contradictions(part, path), *_empty_words(part, path)]
    return list(dict.fromkeys(found))


def _without_control(case: Case) -> Iterator[Problem]:
    steps = [action.step for action in case.actions]
    checks: list[tuple[type[Check], Any]] = [(check, step) for step in steps for check in checks_of(type(step))]
    if any(step.selects for step in steps) or any(check.needs_a_memory(step) for check, step in checks):
        return
    remedy = "Add a control: a fact that must be stored, read back under `must_include`."
    if any(getattr(step, "supported", False) for step in steps):
        remedy += f" `{command_line('draft', '--write')}` proposes some from a recording."
    if any(used_keys(check, step) - _ASSERT_NOTHING for check, step in checks):
        cause = "this case has only negative assertions, so it passes on a service that stores nothing"
    else:
        cause = "this case has no assertion, so it cannot fail on what is remembered"
    yield Problem(cause, remedy, key=("steps",))


def _misspelt_operators(filters: Mapping[str, Any], path: KeyPath, *, top: bool = False) -> Iterator[Problem]:
    """An unknown key goes to the service as it is, where it may be a field that nothing has."""
    for key, value in filters.items():
        meant = key.lower() if key.lower() in OPERATORS else _OTHER_SPELLINGS.get(key.lower())
        if not top and key not in OPERATORS and (meant or filters.keys() & OPERATORS):
            remedy = f"Did you mean `{meant}`?" if meant else f"The operators are: {', '.join(sorted(OPERATORS))}."
            yield Problem(f"`{key}` is no operator, so this filter is sent as it is written", remedy, key=(*path, key))
        elif isinstance(value, Mapping):
            yield from _misspelt_operators(value, (*path, key))


def _bounds(part: _Asserting) -> Range | None:
    return part if isinstance(part, Range) else getattr(part, "results", None)


def _asserting_parts(step: Step, path: KeyPath) -> Iterator[tuple[KeyPath, _Asserting]]:
    if hasattr(step, "must_include"):
        yield path, step
    yield from (((*path, "operations", name), each) for name, each in getattr(step, "operations", None) or () if each)


def _contradictions(part: _Asserting, path: KeyPath) -> Iterator[Problem]:
    bounds = _bounds(part)
    for at, required in enumerate(part.must_include):
        if not required.is_demanded:
            continue
        if bounds and bounds.max == 0:
            cause = f"{required.describe()} must be there while nothing may be, so this step can never pass"
            yield Problem(cause, "Remove one of the two.", key=(*path, "must_include", at))
        for index, forbidden in enumerate(part.forbidden):
            if _implies(required, forbidden):
                cause = (
                    f"`forbidden` contradicts `must_include`: whatever matches {required.describe()} "
                    f"also matches {forbidden.describe()}, so this step can never pass"
                )
                yield Problem(
                    cause, "Remove one of them, or give the forbidden one an `unless`.", key=(*path, "forbidden", index)
                )


def _empty_words(part: _Asserting, path: KeyPath) -> Iterator[Problem]:
    """Assertions that hold whatever the service does."""
    for key in ("must_include", "forbidden", "only"):
        for index, matcher in enumerate(getattr(part, key, None) or ()):
            if matcher.unless and _implies(matcher.model_copy(update={"unless": None}), matcher.unless):
                cause = f"{matcher.describe()} matches nothing, because its `unless` always applies"
                yield Problem(cause, "Make `unless` say more than the matcher does.", key=(*path, key, index))
            elif key != "forbidden" and not getattr(matcher, "count", None) and _matches_anything(matcher):
                yield Problem(
                    f"{matcher.describe()} matches every memory", "Name the words that matter.", key=(*path, key, index)
                )
            elif _is_unbounded(getattr(matcher, "count", None)):
                yield replace(_ALWAYS_HOLDS, key=(*path, key, index, "count"))
    if _is_unbounded(_bounds(part)):
        place = path if isinstance(part, Range) else (*path, "results")
        yield replace(_ALWAYS_HOLDS, key=place)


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
        return contains(narrow.text or narrow.word or narrow.exact or "", wide.text)
    if wide.word:
        return bool(find_word(narrow.word or "", wide.word))
    if wide.exact:
        return wide.exact in (narrow.exact or "")
    return all(getattr(wide, form) in (None, getattr(narrow, form)) for form in ("regex", "date", "means"))
