"""JSON as people edit and print it: with comments, trailing commas, or in Python's spelling."""

import ast
import json
import re
import warnings
from collections import Counter
from typing import Any

_TOKEN = re.compile(
    r"""\s*(?:(?P<comment>(?://|\#)[^\n]*|/\*.*?\*/)|(?P<string>"(?:[^"\\]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+')"""
    r"""|(?P<open>[\[{])|(?P<close>[\]}])|(?P<key>[A-Za-z_]\w*+(?=\s*:))|(?P<other>[,:]|[\w.+-]+))""",
    re.S,
)
_CONSTANTS = {"None": "null", "True": "true", "False": "false"}


class RepeatedKey(ValueError):
    pass


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        for key, count in Counter(key for key, _ in pairs).items():
            if count > 1 and any(name == key and value != found[key] for name, value in pairs):
                raise RepeatedKey(key)
    return found


DECODER = json.JSONDecoder(strict=False, object_pairs_hook=_once_each)


def decode_loosely(text: str, start: int = 0) -> tuple[Any, int] | None:
    """The array or object at `start` and its end, or None if it is beyond repair."""
    tokens: list[str] = []
    depth, position = 0, start
    try:
        while match := _TOKEN.match(text, position):
            kind, position = match.lastgroup or "", match.end()
            if kind == "close" and tokens[-1:] == [","]:
                tokens.pop()
            if kind in ("open", "string") and tokens and tokens[-1] not in ("[", "{", ",", ":"):
                return None
            if kind != "comment":
                tokens.append(_as_json(kind, match[kind]))
            depth += (kind == "open") - (kind == "close")
            if depth == 0:
                return DECODER.decode(" ".join(tokens)), position
    except RepeatedKey:
        raise
    except (ValueError, SyntaxError):
        pass
    return None


def _as_json(kind: str, token: str) -> str:
    if kind == "string" and token[0] == "'":
        with warnings.catch_warnings(action="ignore"):
            return json.dumps(ast.literal_eval(token))
    return f'"{token}"' if kind == "key" else _CONSTANTS.get(token, token)


def unpacked(value: Any) -> Any:
    """Tracers store JSON in strings, at times twice over. Anything else comes back as it is."""
    while isinstance(value, str) and value[:1] in ("{", "[", '"'):
        try:
            value = DECODER.decode(value)
        except (ValueError, RecursionError):
            try:
                found = decode_loosely(value) if value[:3].lstrip("[").startswith("{'") else None
            except (RepeatedKey, RecursionError):
                found = None
            return found[0] if found and not value[found[1] :].strip() else value
    return value
