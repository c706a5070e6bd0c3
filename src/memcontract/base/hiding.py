"""Takes secret values out of text, without garbling text that only happens to hold the same word.

A distinctive value, such as a key, is replaced wherever it stands. An ordinary one, such as `en` or `postgres`, is
replaced in requests and error messages, but not in a memory: that would change a verdict.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import quote, quote_plus, unquote

HIDDEN = "[hidden]"
PLACEHOLDER = re.compile(r"\[hidden(?::(\w+))?\]")
"""It names the variable where that may hold a mere setting, so that a reader and a playback can fill it in."""

_SHORTEST_WORD = 4
_SHORTEST_DISTINCTIVE = 6
_WORD = r"(?:[A-Z]?[^\W\d_A-Z]+|[A-Z]+)"
_WEAK_PASSWORD = re.compile(rf"(?=.{{,12}}$){_WORD}|\d{{,7}}")
_PLAIN_SETTING = re.compile(rf"(?=.{{,15}}$){_WORD}(?:[ _./-]{_WORD})*|{_WORD}(?: {_WORD}){{1,3}}|[\d .:-]{{,10}}")


@dataclass(frozen=True)
class Secret:
    value: str
    setting: str = ""
    """The config key that holds it."""
    variable: str = ""
    """Given for a value that is secret only because it came from the environment."""
    in_config: bool = False

    @property
    def placeholder(self) -> str:
        return f"[hidden:{self.variable}]" if self.variable else HIDDEN

    @property
    def is_credential(self) -> bool:
        """`sort_key = "created_at"` has a credential's name too, so a value in the config counts for less."""
        return not (self.variable or self.in_config)

    @cached_property
    def distinctive(self) -> bool:
        ordinary = _WEAK_PASSWORD if self.is_credential else _PLAIN_SETTING
        return len(self.value) >= _SHORTEST_DISTINCTIVE and not ordinary.fullmatch(self.value)

    @cached_property
    def spellings(self) -> list[str]:
        value = self.value
        escaped = json.dumps(value)[1:-1]
        in_urls = (quote(value, safe=""), quote(value), quote_plus(value), unquote(value))
        return sorted({value, *in_urls, escaped, escaped.replace("/", "\\/")}, key=lambda each: (-len(each), each))

    @cached_property
    def as_word(self) -> re.Pattern[str]:
        return re.compile(rf"(?<![^\W_])(?:{'|'.join(map(re.escape, self.spellings))})(?![^\W_])")

    @cached_property
    def after_its_setting(self) -> re.Pattern[str]:
        name = re.escape(self.setting)
        return re.compile(rf"""(\b{name}(?:=|\\?["']: ?\\?["'])){self.as_word.pattern}(?![\w.-]*\w)""")


class Hider:
    """`public` gives text that is no secret, such as the case being run. A value that it spells out is left in it."""

    def __init__(self, secrets: Callable[[], Iterable[Secret]] = tuple, public: Callable[[], str] = str) -> None:
        self._secrets, self._public_text = secrets, public

    @cached_property
    def _public(self) -> str:
        return self._public_text().casefold()

    def _private_in(self, text: str) -> Iterator[Secret]:
        for secret in self._secrets():
            if any(each in text for each in secret.spellings) and secret.value.casefold() not in self._public:
                yield secret

    def in_data(self, text: str, *, only_credentials: bool = False) -> str:
        """For what is judged: memories, their metadata, and a model's answers."""
        for secret in self._private_in(text):
            if secret.distinctive and (secret.is_credential or not only_credentials):
                for spelling in secret.spellings:
                    text = text.replace(spelling, secret.placeholder)
            elif text == secret.value and secret.is_credential and len(text) >= _SHORTEST_DISTINCTIVE:
                return HIDDEN
        return text

    def in_message(self, text: str) -> str:
        """For errors and warnings, where a service may quote the request."""
        text = self.beside_settings(self.in_data(text))
        for secret in self._private_in(text):
            if len(secret.value) >= _SHORTEST_WORD and not secret.in_config:
                text = _outside_placeholders(secret, text)
        return text

    def in_request(self, value: str) -> str:
        """For one value that was sent: a part of the path, a parameter, or a text in the body."""
        whole = next((secret for secret in self._secrets() if secret.value == value), None)
        if whole:
            return whole.placeholder
        value = self.in_data(value)
        for secret in self._private_in(value):
            value = value if secret.in_config else _outside_placeholders(secret, value)
        return value

    def beside_settings(self, text: str) -> str:
        """Only where a value follows its own key, as in a link to the next page: `code=abc` or `"code": "abc"`."""
        for secret in self._private_in(text):
            if secret.setting:
                text = secret.after_its_setting.sub(rf"\1{secret.placeholder}", text)
        return text


def _outside_placeholders(secret: Secret, text: str) -> str:
    pieces = re.split(r"(\[hidden(?::\w+)?\])", text)
    pieces[::2] = [secret.as_word.sub(secret.placeholder, piece) for piece in pieces[::2]]
    return "".join(pieces)
