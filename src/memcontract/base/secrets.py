"""The secrets that a run knows of, so that they can be kept out of all that it stores or prints."""

import json
import os
import re
import threading
from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import quote, unquote

from .errors import UsageError

HIDDEN = "[hidden]"
SECRET_NAME = re.compile(
    r"(?:key|token|secret|password|passwd|pwd|auth|authorization|credentials?|cookie)(?![a-z])(?![_-]env$)", re.I
)
_SHORTEST = 6  # replacing anything shorter would garble ordinary text
_SHORTEST_COOKIE = 8
_MOST_COOKIES = 1000
_VARIABLE = re.compile(r"\$\{([A-Za-z_][A-Za-z0-9_]*)(?::-([^}]*))?\}")
_PASSWORD = re.compile(r"://[^/@\s:]*:([^/\s]+)@|\bpassword\s*=\s*'?([^\s'&]+)", re.I)


class Secrets:
    def __init__(self) -> None:
        self._spellings: tuple[str, ...] = ()
        self._cookies: dict[str, None] = {}
        self._lock = threading.Lock()

    def add(self, secret: str) -> None:
        if len(secret) < _SHORTEST or secret in self._spellings:
            return
        escaped = json.dumps(secret)[1:-1]
        spellings = {secret, quote(secret, safe=""), unquote(secret), escaped, escaped.replace("/", "\\/")}
        with self._lock:
            self._spellings = tuple(sorted(spellings.union(self._spellings), key=len, reverse=True))

    def add_cookie(self, header: str) -> None:
        """From `Set-Cookie`. Only the latest are kept, since a load balancer may set a new one with every reply."""
        value = header.partition(";")[0].partition("=")[2].strip('" ')
        if len(value) >= _SHORTEST_COOKIE:
            with self._lock:
                self._cookies[value] = None
                if len(self._cookies) > _MOST_COOKIES:
                    del self._cookies[next(iter(self._cookies))]

    def scrub(self, text: str, public: str = "") -> str:
        """Leaves what `public` spells out anyway: a password of "postgres" must not garble a memory about it."""
        for spelling in (*self._spellings, *self._cookies):
            if spelling in text and spelling not in public:
                text = text.replace(spelling, HIDDEN)
        return text

    def key(self, variable: str) -> str:
        """The API key in an environment variable."""
        key = os.environ.get(variable, "").strip()
        if not key:
            # Someone may have pasted the key in place of its variable's name.
            name = variable if variable.isupper() or len(variable) < 16 else "that `api_key_env` names"
            raise UsageError(f"the environment variable {name} is not set", "Export the API key under that name.")
        if not (key.isascii() and key.isprintable()):
            raise UsageError(f"the key in {variable} has a line break or a character outside ASCII", "Copy it again.")
        self.add(key)
        return key

    def expand(self, value: Any, name: str = "") -> Any:
        """Fill in `${VAR}` and `${VAR:-default}` at any depth, noting whatever looks like a credential."""
        if isinstance(value, Mapping):
            return {key: self.expand(item, key) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self.expand(item, name) for item in value]
        if not isinstance(value, str):
            return value
        text = _VARIABLE.sub(lambda match: self._variable(match, name), value)
        for in_url, in_dsn in _PASSWORD.findall(text):
            self.add(in_url or in_dsn)
        return text

    def _variable(self, match: re.Match[str], setting: str) -> str:
        variable, default = match.groups()
        value = os.environ.get(variable)
        if not value:
            if default is None:
                raise UsageError(
                    f"`{setting}` needs the environment variable {variable}, which is not set",
                    f"Export it, or give a default: ${{{variable}:-value}}.",
                )
            return str(default)
        if SECRET_NAME.search(variable) or SECRET_NAME.search(setting):
            self.add(value)
        return value


class OfflineSecrets(Secrets):
    """For replaying recorded HTTP, where no key is at hand and the recording has a placeholder for each."""

    def key(self, variable: str) -> str:
        return HIDDEN

    def _variable(self, match: re.Match[str], setting: str) -> str:
        variable, default = match.groups()
        if SECRET_NAME.search(variable) or SECRET_NAME.search(setting):
            return HIDDEN
        return os.environ.get(variable) or (HIDDEN if default is None else str(default))


def without_secrets(value: Any, name: str = "") -> Any:
    """Settings that are fit to store, even where someone wrote a password into the config."""
    if isinstance(value, Mapping):
        return {key: without_secrets(item, key) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [without_secrets(item, name) for item in value]
    if not isinstance(value, str):
        return value
    if SECRET_NAME.search(name):
        return HIDDEN
    return _PASSWORD.sub(lambda match: match[0].replace(match[1] or match[2], HIDDEN), value)


def map_text(value: Any, change: Callable[[str], str]) -> Any:
    """JSON data with `change` applied to every text value."""
    if isinstance(value, Mapping):
        return {key: map_text(item, change) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [map_text(item, change) for item in value]
    return change(value) if isinstance(value, str) else value
