"""The steps and seeds that make a failing step's expectations fair. Without them it would fail on any service."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from memcontract.checks.consistent import is_same_search
from memcontract.model.case import UNASKED_KINDS, Action, Case
from memcontract.model.matcher import Matcher
from memcontract.model.visibility import may_see
from memcontract.reduction.subset import Part, Symptom, seeds_of, written_steps
from memcontract.suite.seeds import expand_seeds
from .needed_messages import forbidden_by, has_control, kinds_at, says, wanted_by

_Source = tuple[Part, Sequence[str]]
"""A seed or an update, and the texts that it stores."""


def needed_parts(case: Case, symptoms: frozenset[Symptom], keep: Sequence[str], root: Path) -> set[Part]:
    """`case` has its seeds as they are written. `keep` are phrases whose seeds the user wants to stay."""
    steps = written_steps(case)
    sources = {action.path: list(_sources(action, root)) for action in steps}
    phrases = [Matcher(text=phrase) for phrase in keep]
    needed = {part for each in sources.values() for part, texts in each if _any_says(phrases, texts)}
    for action in steps:
        kinds = kinds_at(action, symptoms)
        if kinds or has_control(action.step):
            needed.add(Part(action.path))
        if Part(action.path) in needed and (not kinds or kinds - UNASKED_KINDS):
            earlier = [each for each in steps if each.path != action.path and _comes_first(case, each, action)]
            near = [each for each in earlier if may_see(action.place, each.place)]
            stored = [source for each in (*near, action) for source in sources[each.path]]
            said = [m.content for each in near if (n := each.step.conversation) for m in case.conversations[n].messages]
            needed |= {Part(each.path) for each in earlier if each.step.sleeps_for or each.step.advances_by}
            needed.update(_for_presence(action, kinds, near, stored, said))
            if kinds - {"missing", "rank"}:
                needed.update(_for_absence(action, near, [*said, *(text for _, texts in stored for text in texts)]))
    return needed | {Part(action.path) for action in steps if needed.intersection(seeds_of(action))}


def _comes_first(case: Case, one: Action, other: Action) -> bool:
    return next(each.batch for each in case.actions if each.path == one.path) <= other.batch


def _sources(action: Action, root: Path) -> Iterator[_Source]:
    for part, seed in zip(seeds_of(action), action.step.seeds, strict=True):
        yield part, [each.text or "" for each in expand_seeds([seed], root)]
    if action.step.new_text:
        yield Part(action.path), [action.step.new_text]


def _any_says(matchers: Sequence[Matcher], texts: Sequence[str]) -> bool:
    return any(says(matcher, text) for matcher in matchers for text in texts)


def _for_presence(
    action: Action, kinds: set[str], near: list[Action], stored: list[_Source], said: list[str]
) -> Iterator[Part]:
    """Where it is not plain which seed an assertion rests on, all stay."""
    step = action.step
    for matcher in wanted_by(step):
        saying = [part for part, texts in stored if _any_says([matcher], texts)]
        yield from saying or ([] if _any_says([matcher], said) else [part for part, _ in stored])
    least = getattr(getattr(step, "results", None), "min", None)
    if kinds & {"operations", "status"} or ("count" in kinds and least):
        yield from (part for part, _ in stored)
    if getattr(step, "consistent", False):
        yield [Part(each.path) for each in near if each.user == action.user and is_same_search(step, each.step)][-1]


def _for_absence(action: Action, near: list[Action], texts: list[str]) -> Iterator[Part]:
    """A text is rightly forbidden only while the step that removes it is there."""
    step = action.step
    forbids_all_else = any(getattr(step, key, None) is not None for key in ("only", "results", "characters"))
    unwanted = [text for text in texts if forbids_all_else or _any_says(forbidden_by(step), [text])]
    for each in near:
        selects = each.step.selects
        if _any_says([selects], unwanted) if selects else each.step.removes and unwanted:
            yield Part(each.path)
