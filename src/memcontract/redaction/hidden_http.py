"""Secrets in recorded HTTP: hiding them value by value, and telling which request a hidden one stands for."""

import json
import re
from collections.abc import Callable
from typing import Any
from urllib.parse import quote, unquote, unquote_plus

from memcontract.base.hiding import PLACEHOLDER, Hider

_JSON_TEXT = re.compile(r'("(?:[^"\\]++|\\.)*+")(\s*:)?')
_PATH_AND_QUERY = re.compile(r"(\w+://[^/?]*)([^?]*)(.*)", re.S)


def hidden_url(url: str, hider: Hider) -> str:
    parts = _PATH_AND_QUERY.fullmatch(url)
    assert parts
    host, path, query = parts.groups()
    path = re.sub(r"[^/]+", lambda part: _hidden_part(part[0], unquote, hider), hider.in_data(path))
    return host + hider.in_message(path) + _hidden_form(query, hider)


def _hidden_form(form: str, hider: Hider) -> str:
    return hider.in_data(re.sub(r"(?<==)[^&]+", lambda part: _hidden_part(part[0], unquote_plus, hider), form))


def _hidden_part(part: str, decode: Callable[[str], str], hider: Hider) -> str:
    hidden = hider.in_request(decode(part))
    return part if hidden == decode(part) else quote(hidden, safe="[:]")


def hidden_body(body: str, hider: Hider) -> str:
    return _in_json(body, hider.in_request, hider) if _is_json(body) else _hidden_form(body, hider)


def hidden_reply(body: str, hider: Hider, *, failed: bool = False) -> str:
    hide = hider.in_message if failed else hider.in_data
    return hider.beside_settings(_in_json(body, hide, hider) if _is_json(body) else hide(body))


def _is_json(body: str) -> bool:
    return body.lstrip()[:1] in ("{", "[", '"')


def _in_json(body: str, hide: Callable[[str], str], hider: Hider) -> str:
    """Numbers, names of fields and the layout stay, so that the adapter can read it as it did."""

    def hidden(match: re.Match[str]) -> str:
        try:
            text = json.loads(match[1])
        except ValueError:
            return hider.in_data(match[0])
        new = hider.in_data(text, only_credentials=True) if match[2] else hide(text)
        return match[0] if new == text else json.dumps(new) + (match[2] or "")

    return _JSON_TEXT.sub(hidden, body)


def fits(one: Any, other: Any) -> bool:
    """Whether two pieces of JSON data are equal, if a placeholder in either may stand for any text."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(fits(item, other[key]) for key, item in one.items())
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        return len(one) == len(other) and all(map(fits, one, other))
    if isinstance(one, str) and isinstance(other, str):
        return _stands_for(one, other) or _stands_for(other, one)
    return bool(one == other)


def _stands_for(hidden: str, text: str) -> bool:
    first, *pieces = PLACEHOLDER.split(hidden)[::2]
    if not pieces or not text.startswith(first):
        return hidden == text
    position = len(first)
    for piece in pieces[:-1]:
        if (found := text.find(piece, position)) < 0:
            return False
        position = found + len(piece)
    return text[position:].endswith(pieces[-1])
