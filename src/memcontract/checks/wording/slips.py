"""Matchers that cannot match what was meant, because of how they were typed."""

import re
from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches

from memcontract.base.errors import Problem
from memcontract.base.yaml_io import inline_yaml
from memcontract.model.history import Memory
from memcontract.model.matcher import FORMS, Matcher
from ..matchers import Judged, matches
from ..other_names import is_region

_DELIMITED = re.compile(r"/(?P<pattern>[^/]+(?=/$)|.+(?=/[gimsuxy]))/(?P<flags>g?i?m?s?u?|[gimsuxy]*i[gimsuxy]*)")
_PYTHON_LITERAL = re.compile(r"r(['\"])(?P<pattern>.+)\1")
_REGEX_SYNTAX = re.compile(r"\\[bdsw]|\.[*+]|\(\?|^\^\w|[^\W\d]\$$|\w\|\w|\[[\w-]+\][\w+*{]|[a-z]s\?$")
_WILDCARD = re.compile(r"[*%]?(?P<words>[^\W\d][\w ]{2,})(?:\*|(?<!\d)(?<!\d )%)")
_LIST_MARKS = re.compile(r"[,;](?!\d)|[，、；|\n]| or |/")
_CLOSE = 0.75


def slips(matcher: Matcher) -> Iterator[Problem]:
    """What shows in the matcher alone."""
    if lines := matcher.short_lines:
        cause = f"{matcher.describe()} stands on several lines, which are read as one entry"
        yield Problem(cause, f"Write {inline_yaml(list(lines))} for several, or put it in quotes.")
    if (written := matcher.regex or matcher.text or matcher.word) and not _only_words(written):
        meant = _pattern_meant(written, is_regex=bool(matcher.regex))
        if meant and matcher.regex:
            cause = f"the regex `{written.strip()}` takes {meant[0]} as characters to find"
            yield Problem(cause, f"Write {inline_yaml({'regex': meant[1]})}.")
        elif meant:
            cause = f"{matcher.describe()} looks like a pattern, but is searched for as it stands"
            literal = inline_yaml({"exact": written})
            yield Problem(cause, f"Write {inline_yaml({'regex': meant[1]})}, or {literal} for these very characters.")


def _only_words(phrase: str) -> bool:
    return phrase.replace(" ", "").isalnum()


def _pattern_meant(written: str, *, is_regex: bool) -> tuple[str, str] | None:
    """What is in the way, and the pattern without it."""
    if found := _DELIMITED.fullmatch(written):
        flags = "".join(flag for flag in "imsx" if flag in found["flags"])
        return "its slashes and flags", (f"(?{flags})" if flags else "") + found["pattern"]
    if found := _PYTHON_LITERAL.fullmatch(written):
        return "its r and its quotes", found["pattern"]
    if not is_regex:
        if (found := _WILDCARD.fullmatch(written)) and not (written[0] == written[-1] == "*"):
            return "its wildcards", f"(?i){found['words']}"
        return ("", f"(?i){written.removeprefix('(?i)')}") if _REGEX_SYNTAX.search(written) else None
    if re.search(r"(?<![\\:])\\\\[bdsw](?![a-z]{2,}(?:$|\\\\(?![bdsw])))", written):
        return "its doubled backslashes", written.replace("\\\\", "\\")
    if written.endswith("\n") and not re.match(r"\(\?\w*x", written):
        return "the line break at its end", written.strip()
    return None


def pieces(phrase: str) -> list[str]:
    """The entries of a list that was typed as one phrase, or the phrase without stray marks around it."""
    if phrase.isalnum():
        return []
    parts = (part.strip(" \t'\"“”‘’`[]{}.,;:!?•").removeprefix("-").strip() for part in _LIST_MARKS.split(phrase))
    found = [part for part in parts if len(part) > 1 or not part.isascii()]
    if len(found) == 2 and phrase[0].isupper() and "," in phrase and list(map(is_region, found)) == [False, True]:
        return []  # "Paris, Texas"
    is_number = re.fullmatch(r"[\d\W]+", phrase) and not re.search(r"[,;] ", phrase)  # 24/7 and -5
    return [] if found == [phrase] or is_number or phrase.startswith(("--", "/", "http")) else found


def unseen_labels(
    matcher: Matcher, memories: Sequence[Memory], named: Collection[str], judged: Judged
) -> Iterator[Problem]:
    """A topic or metadata key that no memory has, where there is a sign that another was meant.

    `named` are the topics and keys that the case also writes or asks for, which shows that they are spelt right.
    """
    bare = matcher.model_copy(update={"topic": None, "metadata": None})
    has_words = any(getattr(matcher, form) for form in FORMS)
    holding = [memory for memory in memories if has_words and matches(bare, memory, judged)]
    topics = {memory.topic.casefold() for memory in memories if memory.topic}
    if matcher.topic and matcher.topic.casefold() not in topics:
        own = [memory.topic for memory in holding if memory.topic]
        suspect = bool(holding) and matcher.topic not in named
        yield from _unseen("topic", matcher.topic, topics, own, named, suspect=suspect or not topics)
    keys = {key for memory in memories for key in memory.metadata}
    for key, value in (matcher.metadata or {}).items():
        if key not in keys:
            own = [each for memory in holding for each in memory.metadata]
            suspect = bool(holding) and key not in named
            yield from _unseen("metadata key", key, keys, own, named, suspect=suspect)
        elif isinstance(value, str):
            values = {str(memory.metadata[key]) for memory in memories if key in memory.metadata}
            if value not in values and value not in named and not re.search(r"\d", value):
                yield from _unseen(f"`{key}`", value, values, (), (), suspect=False)


def _unseen(
    noun: str, name: str, seen: Collection[str], own: Sequence[str], named: Collection[str], *, suspect: bool
) -> Iterator[Problem]:
    known = {each.casefold(): each for each in (*seen, *named) if each != name}
    close = [] if name in named else get_close_matches(name.casefold(), known, 1, _CLOSE)
    if close or suspect:
        likely = known[close[0]] if close else next(iter(own), None)
        remedy = f"Did you mean `{likely}`?" if likely else f"Remove the {noun}, or match on words."
        yield Problem(f"no memory has the {noun} `{name}`, so this matcher could not match", remedy)
