"""Takes entries out of a YAML file and sets values in it, and leaves its comments and layout as they are."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

import yaml

from memcontract.base.errors import KeyPath, UsageError
from memcontract.base.yaml_io import dump_yaml, parse_yaml
from memcontract.model.base import Plain, typed


def read_data(text: str) -> Any:
    return typed(parse_yaml(text, "", Plain))


def edited(text: str, remove: Iterable[KeyPath] = (), put: Mapping[KeyPath, str | int] | None = None) -> str:
    """Paths are those of the text as it is. Where lines cannot simply be cut (`[a, b]`, aliases) it is written anew."""
    remove, put = list(remove), put or {}
    data = json.loads(json.dumps(read_data(text)))  # an alias becomes a copy
    for path, value in put.items():
        _holder(data, path)[path[-1]] = value
    for path in sorted(remove, reverse=True):
        del _holder(data, path)[path[-1]]
    try:
        by_lines = _by_lines(text, remove, put)
        if read_data(by_lines) == data:
            return by_lines
    except (UsageError, LookupError, yaml.YAMLError):
        pass
    return dump_yaml(data)


def _holder(data: Any, path: KeyPath) -> Any:
    for key in path[:-1]:
        data = data[key]
    return data


def _by_lines(text: str, remove: list[KeyPath], put: Mapping[KeyPath, str | int]) -> str:
    root: Any = yaml.compose(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    lines = dict(enumerate(text.split("\n")))
    for path, value in put.items():
        spelled = dump_yaml([value, {}]).split("\n")[0].removeprefix("- ")
        try:
            node = entry_at(root, path)[1]
        except LookupError:  # a new key goes above its mapping's last
            last = (entry_at(root, path[:-1])[1] if path[:-1] else root).value[-1][0].start_mark
            head, rest = lines[last.line][: last.column], lines[last.line][last.column :]
            lines[last.line] = f"{head}{path[-1]}: {spelled}\n{' ' * last.column}{rest}"
        else:
            line = lines[node.start_mark.line]
            lines[node.start_mark.line] = line[: node.start_mark.column] + spelled + line[node.end_mark.column :]
    for path in remove:
        first, node = entry_at(root, path)
        for number in range(first.start_mark.line, last_line(node) + 1):
            lines.pop(number, None)
    return "\n".join(lines.values())


def entry_at(node: Any, path: KeyPath) -> tuple[Any, Any]:
    """The node that an entry starts with (its key, if it has one), and its value."""
    first = node
    for key in path:
        if isinstance(node, yaml.MappingNode):
            first, node = {label.value: (label, value) for label, value in node.value}[key]
        else:
            first = node = node.value[key]
    return first, node


def last_line(node: Any) -> int:
    """A block's own end mark lies at whatever comes next, past any comments."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        return last_line(node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])
    return int(node.end_mark.line - (node.end_mark.column == 0))
