"""YAML in and out, without YAML's guesses. Reading builds only dicts, lists and scalars, within fixed limits."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import yaml
from yaml.events import (
    AliasEvent,
    DocumentStartEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
)

from .errors import Location, Problem, UsageError
from .files import MB, SUITE_FILE_LIMIT

DEEPEST = 50

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_LONGEST_SHOWN_LINE = 200
_CUT_AT_HASH = re.compile(r" (#(?:\d+|[0-9a-fA-F]{6})\b)")
_CUT_AT_COMMA = re.compile(r",\d{3}(?!\d)")
_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,99})(\.\d+(?:e[-+]\d+)?)?")
_CONSTANTS = {"true": True, "false": False, "null": None}
_REMEDIES = {
    "tab": "Indent with spaces, not tabs.",
    "mapping values": "Put text that holds `: ` in quotes, and check the indentation.",
    "escape": "Inside double quotes a backslash starts an escape: use single quotes.",
    "cannot start any token": "Indent with spaces, not tabs, and put text that starts with @, % or ` in quotes.",
}


class Folded(str):
    """Text that stood on several lines with no quotes around it, which YAML joins with spaces."""

    __slots__ = ("lines",)
    lines: list[str]


def json_scalar(text: str) -> Any:
    """The value of an unquoted scalar in a file that `dump_yaml` wrote."""
    if text in _CONSTANTS:
        return _CONSTANTS[text]
    if number := _NUMBER.fullmatch(text):
        return float(text) if number[1] else int(text)
    return text


def parse_yaml(text: str, name: str, plain: Callable[[str], Any] = str, limit: int = SUITE_FILE_LIMIT) -> Any:
    """`plain` gives unquoted values their meaning. Keys are always text, and a value that is left out is None."""
    try:
        return _Reader(text, name, plain, limit).document()
    except yaml.MarkedYAMLError as error:
        problem = error.problem or "cannot be read"
        if "nesting depth" in problem:  # libyaml looks ahead, and may meet its own limit before we meet ours
            problem = f"it is nested past the limit of {DEEPEST} levels"
        unclosed = error.context_mark if re.search("flow|quoted|simple key", error.context or "") else None
        mark = unclosed or error.problem_mark
        line = mark.line + 1 if mark else None
        remedy = next((remedy for sign, remedy in _REMEDIES.items() if sign in problem), None)
        raise UsageError(
            f"this is not valid YAML: {problem}",
            pasting_remedy(text, line)
            or remedy
            or "Check the indentation, quotes and brackets here. Text with : # [ ] { } or ? needs quotes.",
            line_at(text, name, line),
        ) from None
    except yaml.YAMLError:
        control = yaml.reader.Reader.NON_PRINTABLE.search(text)
        raise UsageError(
            "the file holds a control character",
            'Remove it, or write it as an escape such as "\\x1b" inside double quotes.',
            line_at(text, name, text.count("\n", 0, control.start()) + 1 if control else None),
        ) from None


class _Reader:
    def __init__(self, text: str, name: str, plain: Callable[[str], Any], limit: int) -> None:
        self.text, self.name, self.plain, self.limit = text, name, plain, limit
        self.next: Callable[[], Any] = _Loader(text).get_event
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.size = 0
        self.deepest = 0
        self.problems: list[Problem] = []
        self.may_be_cut = bool(_CUT_AT_HASH.search(text) or _CUT_AT_COMMA.search(text))
        self.lines = re.split("[\n\x85\u2028\u2029]", text) if self.may_be_cut else []

    def document(self) -> Any:
        self.next()
        found = None
        while isinstance(start := self.next(), DocumentStartEvent):
            value = self.value(self.next(), 1)
            self.next()
            if value is not None and found is not None:
                self.note(start, "a second YAML document starts here", "Give it a file of its own.")
            found = value if found is None else found
        if self.problems:
            raise UsageError(self.problems)
        return found

    def value(self, event: Any, depth: int) -> Any:
        kind = type(event)
        if kind is ScalarEvent and not (event.anchor or event.tag):
            return self.scalar(event)
        if kind is AliasEvent:
            return self.alias(event, depth)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            self.note(event, f"YAML tags such as `{event.tag}` are not read", "Put text that starts with ! in quotes.")
        size, deepest = self.size, self.deepest
        self.deepest = depth
        if kind is ScalarEvent:
            value = self.scalar(event)
        elif depth > DEEPEST:
            raise self.fatal(event, f"the file is nested past the limit of {DEEPEST} levels", "Flatten it.")
        else:
            value = self.mapping(depth) if kind is MappingStartEvent else self.sequence(depth)
        if event.anchor:
            self.anchors[event.anchor] = value, self.size - size + 1, self.deepest - depth
        if deepest > self.deepest:
            self.deepest = deepest
        return value

    def scalar(self, event: Any) -> Any:
        text = event.value
        self.size += len(text) + 1
        if self.may_be_cut and text and not (event.style or event.tag):
            self.check_not_cut(event)
        if " " in text and event.start_mark.line != event.end_mark.line and event.style in (None, "", ">"):
            return self.folded(event)
        if event.style or event.tag:
            return text
        return self.plain(text) if text else None

    def folded(self, event: Any) -> Any:
        self.lines = self.lines or re.split("[\n\x85\u2028\u2029]", self.text)
        start, end = event.start_mark, event.end_mark
        lines = [*self.lines[start.line : end.line], self.lines[end.line][: end.column]]
        lines[0] = "" if event.style else lines[0][start.column :]
        folded = Folded(event.value)
        folded.lines = [line.strip() for line in lines if line.strip()]
        return folded if folded.lines[1:] else event.value

    def check_not_cut(self, event: Any) -> None:
        line, column = self.lines[event.end_mark.line], event.end_mark.column
        if cut := _CUT_AT_HASH.match(line, column):
            remedy = "Put the text in quotes. If it is a comment, put a space after the #."
            self.note(event, f"`{cut[1]}` would start a comment and cut this text short", remedy)
        elif event.value[-1].isdigit() and _CUT_AT_COMMA.match(line, column):
            remedy = "Put the text in quotes. If these are two entries, put a space after the comma."
            self.note(event, "a comma inside a number would split this entry in two", remedy)

    def sequence(self, depth: int) -> list[Any]:
        items = []
        while type(event := self.next()) is not SequenceEndEvent:
            self.size += 1
            items.append(self.value(event, depth + 1))
        return items

    def mapping(self, depth: int) -> dict[str, Any]:
        items: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        while type(event := self.next()) is not MappingEndEvent:
            if type(event) is not ScalarEvent:
                raise self.fatal(event, "a key must be plain text", "Put text that starts with { or [ in quotes.")
            key = event.value
            self.size += len(key) + 1
            value = self.value(self.next(), depth + 1)
            if key == "<<" and not event.style and (sources := _mappings(value)):
                for source in sources:
                    merged = source | merged
            elif key in items:
                self.note(event, f"the key `{key}` is repeated", "Join the two, or start a new entry with `- `.")
            else:
                items[key] = value
        return merged | items if merged else items

    def alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            raise self.fatal(event, f"`*{event.anchor}` names no anchor", "Put text that starts with * in quotes.")
        value, size, height = self.anchors[event.anchor]
        self.size += size
        self.deepest = max(self.deepest, depth + height)
        if self.size > self.limit or self.deepest > DEEPEST:
            cause = f"aliases expand past the limit of {self.limit // MB} MB and {DEEPEST} levels"
            raise self.fatal(event, cause, "Use fewer aliases.")
        return value

    def note(self, event: Any, cause: str, remedy: str) -> None:
        self.problems.append(Problem(cause, remedy, line_at(self.text, self.name, event.start_mark.line + 1)))
        if len(self.problems) >= 50:
            raise UsageError(self.problems)

    def fatal(self, event: Any, cause: str, remedy: str) -> UsageError:
        self.note(event, cause, remedy)
        return UsageError(self.problems)


def _mappings(value: Any) -> list[dict[str, Any]]:
    """What `<<` merges: one mapping, or a list of nothing else."""
    entries = value if isinstance(value, list) else [value]
    return entries if all(isinstance(entry, dict) for entry in entries) else []


def pasting_remedy(text: str, line: int | None) -> str | None:
    """For a syntax error that comes of copying from a web page. A parser may notice it a line late."""
    near = "\n".join(text.split("\n")[max(0, line - 2) : line]) if line else ""
    if re.search("^```", near, re.M):
        return "Remove the ``` lines: they are Markdown, and not part of the file."
    if re.search("(^ *|[:=-])\xa0", near, re.M):
        return "There is a no-break space in this line or the one before. Type a plain space in its place."
    return None


def line_at(text: str, name: str, line: int | None) -> Location:
    if line is None:
        return Location(name)
    lines = text.rstrip("\n").split("\n", line)
    line = min(line, len(lines))
    shown = lines[line - 1].rstrip()
    return Location(name, line, shown if len(shown) <= _LONGEST_SHOWN_LINE else shown[:_LONGEST_SHOWN_LINE] + "...")


@lru_cache(maxsize=4)
def _tree(text: str) -> yaml.Node | None:
    return next(yaml.compose_all(text, Loader=_Loader), None)


def locate(text: str, name: str, path: Sequence[str | int]) -> Location:
    """The line of the value at `path` in a text that `parse_yaml` took, or as near as shorthands allow."""
    node = _tree(text)
    line = node.start_mark.line if node else 0
    for key in path:
        if isinstance(node, yaml.MappingNode):
            label, node = next((pair for pair in node.value if pair[0].value == key), (None, node))
            line = label.start_mark.line if label else line
        elif isinstance(node, yaml.SequenceNode) and isinstance(key, int) and key < len(node.value):
            node = node.value[key]
            line = node.start_mark.line
    return line_at(text, name, line + 1)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


class OneLine(dict[str, Any]):
    """A mapping that `dump_yaml` writes between braces."""


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    text = re.sub("[\ud800-\udfff]", "\ufffd", text)  # half a surrogate pair is not text, and libyaml refuses it
    style = None
    if re.search("[\r\x85\u2028\u2029\ufeff]", text):
        style = '"'
    elif "\n" in text:
        style = "|" if text.strip() and not re.search(r"^\s|\t|\n\n$", text) else '"'
    elif json_scalar(text) is not text or text[:1] in "“‘„":
        style = "'"
    return dumper.represent_scalar("tag:yaml.org,2002:str", str(text), style)


def _list(dumper: _Dumper, items: Sequence[Any]) -> yaml.Node:
    short = all(isinstance(item, int | float) or (isinstance(item, str) and len(item) < 30) for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=short)


_Dumper.add_multi_representer(str, _text)
_Dumper.add_representer(str, _text)
_Dumper.add_representer(list, _list)
_Dumper.add_representer(tuple, _list)
_Dumper.add_representer(OneLine, lambda dumper, data: dumper.represent_mapping("tag:yaml.org,2002:map", data, True))


def dump_yaml(data: Any) -> str:
    """JSON data as YAML that `parse_yaml` reads back the same."""
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1_000_000)


def inline_yaml(data: Any) -> str:
    """JSON data on one line, fit to stand as an entry between brackets."""
    written = yaml.safe_dump([data], default_flow_style=True, sort_keys=False, allow_unicode=True, width=1_000_000)
    return " ".join(written.strip()[1:-1].split("\n"))
