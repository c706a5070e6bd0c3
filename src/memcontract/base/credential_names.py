"""Tells from a setting's name and text which part of it is a credential that someone wrote into the config."""

import re
from collections.abc import Iterator

SECRET_NAME = re.compile(
    r"(?:key|token|secret|password|passwd|pwd|auth|authorization|credentials?|cookie)(?![a-z])(?![_-]env$)", re.I
)
"""Names that may hold one. `sort_key` is among them."""
RANDOM = re.compile(r"(?=[A-Za-z]*\d)(?=\d*[A-Za-z])[A-Za-z0-9]{12,}|[A-Za-z]{24,}")

_CREDENTIAL = re.compile(
    r"pass(word|wd|phrase)|secret|credential|cookie|authorization|bearer|\b(pass|pwd|pin|otp|sig|signature|jwt)\b"
    r"|(api|access|private|auth|licen[cs]e|subscription|account|signing|encryption|master|admin) ?key|token\b"
)
_SETTING = re.compile(
    r"\b(sort|order|group|partition|shard|routing|cache|primary|foreign|index|id|text|content|field|metadata|memory"
    r"|namespace|user|score|page|cursor|stop|start|end|eos|bos|pad|sep) ?(key|token)$"
    r"| (limit|budget|count|length|size|ttl|prefix|filter|field|column|name|type|mode|method|scheme|policy|format)$"
)
_DEFAULT = re.compile(r"\$\{(\w+):-([^}]+)\}")
_FILLED_IN = re.compile(r"\$\{[^}]*\}|\{\{.*?\}\}")
_LOGIN = re.compile(r"://([^/@\s:]+)@")
_PARAMETER = re.compile(r"[?&]([\w.-]+)=([^&#\s]+)")


def name_words(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]", " ", name).lower()


def names_a_setting(name: str) -> bool:
    """Such as `sort_key` or `token_limit`, which only sound like a secret."""
    return bool(_SETTING.search(name_words(name)))


def names_a_credential(name: str) -> bool:
    words = name_words(name)
    return bool(_CREDENTIAL.search(words)) and not names_a_setting(name) and not words.endswith((" env", " file"))


def may_be_secret(name: str) -> bool:
    return bool(SECRET_NAME.search(name)) or names_a_credential(name)


def embedded_credentials(text: str, under_secret_name: bool) -> Iterator[str]:
    """Those that are only a part of the text, or that only the name of a table around it gives away."""
    yield from (default for variable, default in _DEFAULT.findall(text) if names_a_credential(variable))
    literal = _FILLED_IN.sub(" ", text)
    if "://" in literal:
        yield from (login for login in _LOGIN.findall(literal) if RANDOM.search(login))
        for name, value in _PARAMETER.findall(literal):
            if names_a_credential(name) or ((may_be_secret(name) or name == "code") and RANDOM.search(value)):
                yield value
    elif under_secret_name:
        yield from (part for part in re.split(r"[\s:;,]+", literal) if RANDOM.search(part))
