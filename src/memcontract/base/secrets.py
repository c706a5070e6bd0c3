"""The secrets that a run knows of, so that they can be kept out of all that it stores or prints.

Whatever comes from the environment is one, unless it is the config's own default, or the host or a plain part of an
address. So is a value in the config under a name such as `token`.
"""

import hashlib
import json
import os
import re
import threading
from collections.abc import Callable, Iterator, Mapping
from typing import Any
from urllib.parse import unquote

from .credential_names import SECRET_NAME as SECRET_NAME
from .credential_names import embedded_credentials, may_be_secret
from .errors import UsageError
from .hiding import HIDDEN, PLACEHOLDER, Hider, Secret

_SHORTEST_COOKIE = 8
_MOST_COOKIES = 1000
_VARIABLE = re.compile(r"\$\{([A-Za-z_][A-Za-z0-9_]*)(?::-([^}]*))?\}")
_PASSWORD = re.compile(r"://[^/@\s:]*:([^/\s]+)@|\bpassword\s*=\s*'?([^\s'&]+)", re.I)
_ADDRESS = re.compile(
    r"(?P<scheme>[a-z][\w+.-]*://)(?:(?P<user>[^/@:\s]*)[^/\s]*@)?(?P<host>[^/?#\s]*)(?P<rest>\S*)", re.I
)
_OPAQUE_PART = re.compile(r"(?=.*\d)(?=.*[A-Za-z]).{16,}|(?=.*[a-z][A-Z]).{16,}")


class Secrets:
    def __init__(self) -> None:
        self._known: tuple[Secret, ...] = ()
        self._cookies: dict[str, Secret] = {}
        self._lock = threading.Lock()

    def add(self, secret: str) -> None:
        """A credential."""
        self._note(Secret(secret))

    def _note(self, secret: Secret) -> None:
        with self._lock:
            if secret.value.strip() and secret.value != HIDDEN and secret not in self._known:
                known = sorted([*self._known, secret], key=lambda each: (-len(each.value), not each.is_credential))
                self._known = tuple(known)

    def add_cookie(self, header: str) -> None:
        """From `Set-Cookie`. Only the latest are kept, since a load balancer may set a new one with every reply."""
        value = header.partition(";")[0].partition("=")[2].strip('" ')
        if len(value) >= _SHORTEST_COOKIE:
            with self._lock:
                self._cookies.setdefault(value, Secret(value))
                if len(self._cookies) > _MOST_COOKIES:
                    del self._cookies[next(iter(self._cookies))]

    def hider(self, public: Callable[[], str] = str) -> Hider:
        """It also knows the secrets that are added later."""
        return Hider(lambda: (*self._known, *self._cookies.values()), public)

    def scrub(self, text: str, public: str = "") -> str:
        """For errors and warnings. Text that will be judged goes through `hider().in_data`."""
        return self.hider(lambda: public).in_message(text)

    def comparable(self, text: str) -> str:
        """Scrubbed, for an address or an identity. A short digest tells apart those that differ in a hidden setting."""
        plain = self.hider().in_data(text, only_credentials=True)
        settings = Hider(lambda: (secret for secret in self._known if secret.variable))
        hidden = settings.in_message(plain)
        return plain if hidden == plain else f"{hidden} #{hashlib.sha256(plain.encode()).hexdigest()[:4]}"

    def restored(self, reply: str) -> str:
        """A recorded reply, with the settings that it repeats as the adapter now has them."""
        values = {secret.variable: json.dumps(secret.value)[1:-1] for secret in self._known if secret.variable}
        return PLACEHOLDER.sub(lambda match: values.get(match[1], HIDDEN), reply)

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

    def expand(self, value: Any, name: str = "", under_secret_name: bool = False) -> Any:
        """Fill in `${VAR}` and `${VAR:-default}` at any depth, noting the secrets."""
        under_secret_name = under_secret_name or may_be_secret(name)
        if isinstance(value, Mapping):
            return {key: self.expand(item, key, under_secret_name) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self.expand(item, name, under_secret_name) for item in value]
        if not isinstance(value, str):
            return value
        text = _VARIABLE.sub(lambda match: self._variable(match, name), value)
        for variable, given in self._from_outside(value, name):
            self._note_variable(variable, given, name, text)
        if may_be_secret(name) and text == value and "{{" not in text:
            for literal in (text, re.sub(r"^\w+ ", "", text)):  # with and without `Bearer`
                self._note(Secret(literal, name, in_config=True))
        for literal in embedded_credentials(value, under_secret_name):
            self._note(Secret(literal, name, in_config=True))
        for in_url, in_dsn in _PASSWORD.findall(text):
            self.add(in_url or in_dsn)
        return text

    def _variable(self, match: re.Match[str], setting: str) -> str:
        variable, default = match.groups()
        value = os.environ.get(variable) or default
        if value is None:
            raise UsageError(
                f"`{setting}` needs the environment variable {variable}, which is not set",
                f"Export it, or give a default: ${{{variable}:-value}}.",
            )
        return str(value)

    def _from_outside(self, template: str, setting: str) -> Iterator[tuple[str, str]]:
        for match in _VARIABLE.finditer(template):
            value = self._variable(match, setting)
            if value != match[2] or _named_like_a_secret(match[1], setting):
                yield match[1], value

    def _note_variable(self, variable: str, value: str, setting: str, whole: str) -> None:
        address = _ADDRESS.fullmatch(whole.strip())
        if _named_like_a_secret(variable, setting):
            self._note(Secret(value.strip(), setting, in_config=value != os.environ.get(variable)))
        elif own := _ADDRESS.fullmatch(value.strip()):
            path, _, query = own["rest"].partition("?")
            for part in (own["user"] or "", *path.split("/")):
                if _OPAQUE_PART.fullmatch(part):
                    self._note(Secret(part, variable=f"part_of_{variable}"))
            for key, _, item in (pair.partition("=") for pair in query.split("&")):
                self._note(Secret(unquote(item), key, f"part_of_{variable}"))
        elif not (address and value in address["scheme"] + address["host"]):
            self._note(Secret(value.strip(), setting, variable))


class OfflineSecrets(Secrets):
    """For replaying recorded HTTP, where no key is at hand and the recording has a placeholder for each."""

    def key(self, variable: str) -> str:
        return HIDDEN

    def _variable(self, match: re.Match[str], setting: str) -> str:
        variable, default = match.groups()
        if _named_like_a_secret(variable, setting):
            return HIDDEN
        return os.environ.get(variable) or (HIDDEN if default is None else str(default))

    def _from_outside(self, template: str, setting: str) -> Iterator[tuple[str, str]]:
        """Defaults too, since the recording may have been made with another value."""
        return ((match[1], self._variable(match, setting)) for match in _VARIABLE.finditer(template))


def _named_like_a_secret(variable: str, setting: str) -> bool:
    return bool(SECRET_NAME.search(variable) or SECRET_NAME.search(setting))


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
