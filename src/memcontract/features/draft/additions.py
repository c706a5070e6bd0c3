"""Adds entries to an expectations file, marks them, and leaves every other character of it as it is."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import yaml

from memcontract.base.errors import KeyPath, NoVerdict, UsageError
from memcontract.base.yaml_io import inline_yaml
from memcontract.suite.yaml_editing import entry_at, last_line, read_data

MARK = "# drafted"
_UNREADABLE = re.compile(r"[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
"""JSON leaves these as they are, and YAML takes them only as escapes."""
_DONE = "# This case has been drafted."


@dataclass(frozen=True)
class Addition:
    path: KeyPath
    """Leads to a key, which need not be there yet."""
    value: Any
    is_entry: bool = True
    """The key takes a list, and `value` joins it."""
    replaces: str | None = None
    """A key that goes: one beside it, or its own with the old value."""

    def describe(self) -> str:
        instead = f", in place of {self.replaces}" if self.replaces not in (None, self.path[-1]) else ""
        return f"{self.path[-1]}: {inline_yaml(self.value)}{instead}"


def is_drafted(text: str) -> bool:
    return _DONE in text


def marked_as_drafted(text: str) -> str:
    if is_drafted(text):
        return text
    return text.removesuffix("\n") + f"\n{_DONE} `draft` now leaves it alone, unless it is given --again.\n"


def with_addition(text: str, addition: Addition) -> str:
    """Raises `NoVerdict` where the edit would change more than was meant, as under a YAML alias."""
    try:
        wanted = _data_with(text, addition)
        changed = _replaced(text, addition) if addition.replaces else _inserted(text, addition)
        if read_data(changed) == wanted:
            return changed
    except (UsageError, LookupError, TypeError, yaml.YAMLError):
        pass
    raise NoVerdict(f"`{addition.path[-1]}` cannot be added without rewriting the file", "Write its steps out in full.")


def _data_with(text: str, addition: Addition) -> Any:
    data = holder = json.loads(json.dumps(read_data(text)))  # an alias becomes a copy
    *parents, key = addition.path
    for parent in parents:
        holder = holder[parent] if isinstance(parent, int) else holder.setdefault(parent, {})
    value, old = addition.value, holder.get(key, [])
    holder.pop(addition.replaces, None)
    holder[key] = [*(old if isinstance(old, list) else [old]), value] if addition.is_entry else value
    return data


def _on_one_line(value: Any) -> str:
    """Plain YAML where that reads back the same, and else with quotes and escapes."""
    with suppress(UsageError):
        if read_data(f"[{(plain := inline_yaml(value))}]") == [value]:
            return plain
    return _UNREADABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False))


def _tree(text: str) -> Any:
    return yaml.compose(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def _inserted(text: str, addition: Addition) -> str:
    node, missing, lines = _tree(text), list(addition.path), text.split("\n")
    while missing and (isinstance(missing[0], int) or any(key.value == missing[0] for key, _ in node.value)):
        node = entry_at(node, (missing.pop(0),))[1]
    spelled = _on_one_line(addition.value)
    is_block = isinstance(node, yaml.CollectionNode) and not node.flow_style
    if missing and is_block:
        _add_lines(lines, node, _nested_lines(missing, spelled, addition.is_entry), node.value[0][0].start_mark.column)
    elif missing:
        value = [addition.value] if addition.is_entry else addition.value
        for key in reversed(missing):
            value = {key: value}
        _add_within_brackets(lines, node, _on_one_line(value)[1:-1])
    elif isinstance(node, yaml.SequenceNode) and is_block:
        first = lines[node.start_mark.line]
        _add_lines(lines, node, [f"- {spelled}"], len(first) - len(first.lstrip()))
    elif isinstance(node, yaml.SequenceNode):
        _add_within_brackets(lines, node, spelled)
    else:
        _make_list(lines, node, spelled, is_block)
    return "\n".join(lines)


def _nested_lines(keys: list[Any], spelled: str, is_entry: bool) -> list[str]:
    lines = [f"{'  ' * depth}{inline_yaml(key)}:" for depth, key in enumerate(keys)]
    return [*lines, f"{'  ' * len(keys)}- {spelled}"] if is_entry else [*lines[:-1], f"{lines[-1]} {spelled}"]


def _add_lines(lines: list[str], node: Any, new: list[str], indent: int) -> None:
    after = last_line(node) + 1
    lines[after:after] = [" " * indent + line for line in (*new[:-1], f"{new[-1]}  {MARK}")]


def _add_within_brackets(lines: list[str], node: Any, spelled: str) -> None:
    if node.value:
        last = node.value[-1]
        end = (last[1] if isinstance(last, tuple) else last).end_mark
        _splice(lines, end.line, end.column, f", {spelled}")
    else:
        _splice(lines, node.end_mark.line, node.end_mark.column - 1, spelled)


def _make_list(lines: list[str], node: Any, spelled: str, is_block: bool) -> None:
    """For a key whose one entry was written without a list around it."""
    start = node.start_mark
    if not is_block:
        _splice(lines, node.end_mark.line, node.end_mark.column, f", {spelled}]")
        lines[start.line] = f"{lines[start.line][: start.column]}[{lines[start.line][start.column :]}"
        return
    for number in range(start.line, last_line(node) + 1):
        lines[number] = (
            f"{' ' * start.column}- {lines[number].lstrip()}" if number == start.line else f"  {lines[number]}"
        )
    _add_lines(lines, node, [f"- {spelled}"], start.column)


def _splice(lines: list[str], number: int, column: int, text: str) -> None:
    line = lines[number][:column] + text + lines[number][column:]
    lines[number] = line if line.endswith(MARK) else f"{line}  {MARK}"


def _replaced(text: str, addition: Addition) -> str:
    """For a key and value that stand on one line."""
    key, value = entry_at(_tree(text), (*addition.path[:-1], str(addition.replaces)))
    lines, start = text.split("\n"), key.start_mark
    lines[start.line] = lines[start.line][: start.column] + lines[start.line][value.end_mark.column :]
    _splice(lines, start.line, start.column, f"{addition.path[-1]}: {_on_one_line(addition.value)}")
    return "\n".join(lines)
