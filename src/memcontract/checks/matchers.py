"""Applies a matcher to one memory."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from memcontract.base.errors import NoVerdict
from memcontract.model.history import Memory
from memcontract.model.matcher import Matcher
from .dates import find_day, names_day
from .normal_forms import Span, normalise
from .text import contains, find, find_exact, find_word

Judged = Mapping[tuple[str, str], bool | None]
"""The judge model's verdicts, by claim and text. None where it is unsure."""
NO_VERDICT_REMEDY = "run with the `judge` extra installed, or with --record-stale for a chat judge"

REGEX_SECONDS = 1.0
_SERVICE_DETAILS = re.compile(r"(?<= \| )(?:When|Involving): ([^|\n]*)")


class TooSlow(NoVerdict):
    """A pattern ran out of time on one memory, so it should not be tried on all the others."""


def remembered(text: str) -> str:
    """The text with blanks over what a service appends to every memory, so that ranges stay as they are."""
    return _SERVICE_DETAILS.sub(lambda match: " " * len(match[0]), text) if " | " in text else text


def service_fields(text: str) -> list[str]:
    """What the fields hold that `remembered` blanks."""
    return [field.strip() for field in _SERVICE_DETAILS.findall(text)]


def matches(matcher: Matcher, memory: Memory, judged: Judged) -> bool:
    """Raises `NoVerdict` only if the answer hangs on a part that cannot be decided."""
    if matcher.topic and (memory.topic or "").casefold() != matcher.topic.casefold():
        return False
    if matcher.metadata and not _has_fields(memory.metadata, matcher.metadata):
        return False
    if (unless := matcher.unless) is None:
        return _form_matches(matcher, memory, judged)
    parts = (lambda: _form_matches(matcher, memory, judged), lambda: not matches(unless, memory, judged))
    return not _some_gives(False, parts)


def _form_matches(matcher: Matcher, memory: Memory, judged: Judged) -> bool:
    if matcher.text:
        return contains(remembered(memory.text), matcher.text)
    if matcher.word:
        return bool(find_word(remembered(memory.text), matcher.word))
    if matcher.exact:
        return matcher.exact in memory.text
    if matcher.any_of:
        return _some_gives(True, (partial(matches, inner, memory, judged) for inner in matcher.any_of))
    if matcher.all_of:
        return not _some_gives(False, (partial(matches, inner, memory, judged) for inner in matcher.all_of))
    if matcher.regex:
        return next(_regex_spans(matcher.regex, memory.text), None) is not None
    if matcher.date:
        return names_day(memory.text, memory.at, matcher.date)
    if matcher.means:
        if (matcher.means, memory.text) not in judged:
            raise NoVerdict(f"no verdict of the judge is recorded for {matcher.describe()}", NO_VERDICT_REMEDY)
        if (verdict := judged[matcher.means, memory.text]) is None:
            cause = f'the judge is unsure whether "{memory.text[:160]}" has {matcher.describe()}'
            raise NoVerdict(cause, "reword the claim as one plain fact, or match on words")
        return verdict
    return True


def _some_gives(wanted: bool, parts: Iterable[Callable[[], bool]]) -> bool:
    undecided = None
    for part in parts:
        try:
            if part() is wanted:
                return True
        except NoVerdict as error:
            undecided = undecided or error
    if undecided:
        raise undecided
    return False


def _regex_spans(pattern: str, text: str) -> Iterator[Span]:
    import regex

    try:
        for match in regex.finditer(pattern, text, timeout=REGEX_SECONDS):
            yield match.span()
    except (TimeoutError, MemoryError):
        raise TooSlow(f"/{pattern}/ is over the limit of {REGEX_SECONDS:g} s on one memory", "simplify it") from None


def _has_fields(actual: Mapping[str, Any], wanted: Mapping[str, Any]) -> bool:
    return all(_same(actual.get(key), value) for key, value in wanted.items())


def _same(actual: Any, wanted: Any) -> bool:
    """Many services hand every value back as a string, so `3` equals "3" and a list equals its JSON."""
    if isinstance(wanted, str):
        return wanted == (actual if isinstance(actual, str | None) else json.dumps(actual, default=str))
    if isinstance(actual, str):
        actual = _parsed(actual)
    if isinstance(wanted, Mapping):
        return isinstance(actual, Mapping) and _has_fields(actual, wanted)
    if isinstance(wanted, list | tuple):
        return isinstance(actual, list | tuple) and len(actual) == len(wanted) and all(map(_same, actual, wanted))
    return isinstance(actual, bool) == isinstance(wanted, bool) and bool(actual == wanted)


def _parsed(value: str) -> Any:
    try:
        return json.loads(value.lower() if value in ("True", "False") else value)
    except (ValueError, RecursionError):
        return value


def spans(matcher: Matcher, text: str) -> tuple[Span, ...]:
    """The ranges of `text` that the matcher's words are found in: in order, and without overlaps."""
    merged: list[Span] = []
    for start, end in sorted(span for part in wanted_parts(matcher) for span in _own_spans(part, text)):
        if merged and start < merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        elif start < end:
            merged.append((start, end))
    return tuple(merged)


def wanted_parts(matcher: Matcher) -> Iterator[Matcher]:
    """The matcher and all that are nested in it, apart from those under `unless`."""
    yield matcher
    for inner in matcher.any_of or matcher.all_of or ():
        yield from wanted_parts(inner)


def _own_spans(matcher: Matcher, text: str) -> list[Span]:
    if matcher.text:
        return find(remembered(text), matcher.text)
    if matcher.word:
        return find_word(remembered(text), matcher.word)
    if matcher.exact:
        return find_exact(text, matcher.exact)
    if matcher.date:
        return find_day(text, matcher.date)
    try:
        return list(_regex_spans(matcher.regex, text)) if matcher.regex else []
    except NoVerdict:
        return []


def nearest(matcher: Matcher, memories: Iterable[Memory]) -> Memory | None:
    """The memory that has most of the matcher's wording; of equals, the first. None only if there is no memory."""
    wanted = {gram for part in wanted_parts(matcher) for gram in _grams(_wording(part))}

    def shared(memory: Memory) -> int:
        text = f" {normalise(remembered(memory.text))} "
        return sum(len(gram) for gram in wanted if gram in text)

    return max(memories, key=shared, default=None)


def _wording(matcher: Matcher) -> str:
    if matcher.date:
        return f"{matcher.date} {matcher.date:%B}"
    return matcher.text or matcher.word or matcher.exact or matcher.means or matcher.regex or ""


def _grams(wording: str) -> set[str]:
    text = f" {normalise(wording)} "
    grams = {text[start : start + size] for size in (2, 3, 5) for start in range(len(text) - size + 1)}
    return {gram for gram in grams if len(gram) > 2 or not gram.isascii()}  # two characters make a word in Chinese
