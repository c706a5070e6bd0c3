"""Reads the block of text that an application puts into its prompt, a memory a line."""

import re
from collections.abc import Iterator, Sequence

_BULLET = re.compile(r"(?:[-*•]|\d{1,3}[.)])\s+")
_TAG = r"</?[\w-]+(?:\s+[\w-]+=(?:\"[^\"]*\"|'[^']*'|[\w.]+))*\s*/?>"
_IN_TAGS = re.compile(r"<([\w-]+)(?:\s[^<>]*)?>(.*?)</\1>")
_KIND = r"(?:relevant|related|matching|stored|saved|previous|prior|past|known|user|additional|long-term) "
_STORED = r"memor(?:y|ies)|facts?|information|info|context|results?|matches|notes|records|entries|data|history"
_AFTERWARDS = (
    r"(?: (?:is|are|was|were|has|have|been|found|yet|stored|saved|available|known|recorded|retrieved|so far"
    r"|in memory|(?:for|about|on) (?:you|(?:this|the|that|your) (?:user|query|topic))))*"
)
_FRAME = re.compile(
    rf"(?:{_TAG}\s*)+|[-=*_#~`]+|```\w+"
    rf"|[(\[*_]*(?:none|n/a|null|empty|(?:nothing(?: relevant)?"
    rf"|(?:(?:there (?:is|are)|found|(?:i|user) ha(?:ve|s)) )?no (?:{_KIND})*"
    rf"(?:{_STORED})|(?:i )?(?:don't|do not|couldn't|could not) (?:have|find) any (?:{_KIND})*(?:{_STORED}))"
    rf"{_AFTERWARDS})?[.!]?[)\]*_]*",
    re.I,
)
"""Tags, a rule, or the usual words for an empty block."""
_LONGEST_FRAME = 200
_MOST_TAGS = 400
_NAMES_THE_BLOCK = re.compile(r"memor|context|know|fact|user|about|profile|note|relevant|preference|history", re.I)
_DOING = r"(?:search|retriev|load|fetch|recall|connect|sav|stor|add|get|quer|access)\w*"
_ERROR = re.compile(
    r"\W*(?:(?:error|(?-i:\w*(?:Error|Exception)))\]?:|\[error\]|an? (?:\w+ )?error (?:has )?occurred|traceback \("
    rf"|error (?:while |during )?{_DOING}|memory (?:\w+ )?(?:is )?(?:unavailable|failed)"
    rf"|(?:failed|unable|could not|couldn't) (?:to )?{_DOING}(?: \w+){{0,3}}(?::| memor| database))",
    re.I,
)


def memory_lines(block: str, ignore: Sequence[str] = ()) -> Iterator[str]:
    """Only the first line can be taken for a title: a later heading may well be something that was remembered."""
    whole = (line for line in map(str.strip, block.splitlines()) if not any(re.search(each, line) for each in ignore))
    lines = [text for line in whole for text in _without_tags(line) if not _is_frame(text)]
    for line in lines[_has_title(lines) :]:
        bullet = _BULLET.match(line)
        if not _is_frame(text := line[bullet.end() :] if bullet else line):
            yield text


def reads_as_an_error(block: str) -> bool:
    return bool(_ERROR.match(block)) and not _BULLET.match(block.lstrip())


def _is_frame(line: str) -> bool:
    return len(line) <= _LONGEST_FRAME and bool(_FRAME.fullmatch(line))


def _without_tags(line: str) -> list[str]:
    """For a line that is wholly made of elements, like `<memory>...</memory>`."""
    if not line.startswith("<") or line.count("<") > _MOST_TAGS or _IN_TAGS.sub("", line).strip():
        return [line]
    return [text for _, inner in _IN_TAGS.findall(line) for text in _without_tags(inner.strip())]


def _has_title(lines: Sequence[str]) -> bool:
    """With nothing under it, or only more of its kind, a line must also sound like a title."""
    if not lines or _BULLET.match(first := lines[0]) or not (first.rstrip("*").endswith(":") or first[0] == "#"):
        return False
    stands_alone = len(lines) == 1 or (first[0] == "#" and lines[1].split()[0] == first.split()[0])
    return not stands_alone or (
        bool(_NAMES_THE_BLOCK.search(first)) and not re.match(r"\W*(the )?user \w+s\b", first, re.I)
    )
