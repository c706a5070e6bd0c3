"""What shapes a target's behaviour beyond its stored settings and `watch` files, as digests by name.

No entry depends on a credential, so none can be guessed from a record, and a new key changes nothing. Since a name can
mislead, a value's digest is so short that thousands of other values have it too.
"""

import glob
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from importlib import metadata
from typing import Any

from memcontract.base.credential_names import (
    RANDOM,
    SECRET_NAME,
    embedded_credentials,
    may_be_secret,
    name_words,
    names_a_credential,
    names_a_setting,
)
from memcontract.base.hiding import HIDDEN
from memcontract.base.secrets import without_secrets
from memcontract.cassettes.fingerprint import HOW_TO_REACH, WATCH_DIGEST_LENGTH, target_settings
from memcontract.model.base import digest
from memcontract.model.config import Target
from memcontract.suite.load import Suite
from memcontract.suite.watch import watch_digests

UNSET = "unset"
_VARIABLE = re.compile(r"\$\{([A-Za-z_]\w*)")
_NEVER_SECRET = re.compile(
    r"\b(model|version|revision|commit|sha|tag|image|prompt|instructions|template|collection|index|deployment"
    r"|(sort|order|group|partition|shard|routing|cache) ?key)( (id|name))?$"
)
"""These are compared even where the value looks random, as a commit hash or a tuned model's name does."""
_SWITCH = re.compile(r"yes|no|on|off|true|false", re.I)
_PLAIN_WORDS = re.compile(r"(?=.{1,24}$)[A-Za-z][a-z_.: -]*([A-Z][a-z]+){0,2}\d?")
_ADDRESS = re.compile(r"://|\bhost\s*=|^/|^[A-Za-z]:\\")
_LOGIN_IN_ADDRESS = re.compile(r"(?<=://)[^/\s]*@|\?\S*|\bpassword\s*=\s*('[^']*'|\S*)")
_NAMES_A_CONFIG = re.compile(r"config|prompt|instructions|template")
_CONFIG_SUFFIXES = (".toml", ".yaml", ".yml", ".json", ".txt", ".md")
_LIBRARIES = {"mem0": ("mem0ai",), "langgraph": ("langgraph", "langgraph-checkpoint", "langmem")}
_RECORDED_ELSEWHERE = {"adapter", "deterministic", "scope", "search", "background", "options", "watch"}
_SHAPES_NOTHING = {"api_key_env", "concurrency", "rate_limit"}


def stored_settings(target: Target) -> dict[str, Any]:
    settings: dict[str, Any] = without_credentials(target_settings(target))
    return settings


def without_credentials(settings: Any, hidden: bool = False, suspect: bool = False) -> Any:
    """Also hides those that `without_secrets` leaves: a `passphrase`, or all that stands under `credentials`."""
    if isinstance(settings, Mapping):
        return {
            key: without_credentials(item, hidden or names_a_credential(key), suspect or may_be_secret(key))
            for key, item in settings.items()
        }
    if isinstance(settings, list | tuple):
        return [without_credentials(item, hidden, suspect) for item in settings]
    if not isinstance(settings, str):
        return settings
    for literal in embedded_credentials(settings, suspect):
        settings = settings.replace(literal, HIDDEN)
    return HIDDEN if hidden else settings


def behaviour_details(suite: Suite, target_name: str, *, offline: bool) -> dict[str, str]:
    """What a baseline depends on. `offline` leaves out unset variables: a job that calls nothing need not have them."""
    config, target = suite.config, suite.config.targets[target_name]
    found: dict[str, str] = {}
    files = {} if target.adapter == "python" else suite.code(target_name)  # its code is among the `watch` files
    for path, text in _texts(target.options, "options"):
        name = path.rpartition(".")[2]
        found |= _variables(name, text, offline, addresses=False)
        if may_be_secret(name):
            # The stored settings hide it. A credential has a fixed entry, so that a setting which turns into one shows.
            shown = HIDDEN if _is_credential(_without_logins(text), name) else _without_logins(text)
            found[f"the target's `{path}`"] = _short([path, shown])
        elif _NAMES_A_CONFIG.search(name) and text.endswith(_CONFIG_SUFFIXES) and len(text) < 200:
            files |= watch_digests(suite.root, [glob.escape(text)]) if (suite.root / text).is_file() else {}
    watched = suite.watch(target_name) if files else {}
    found |= {name: value[:WATCH_DIGEST_LENGTH] for name, value in files.items() if name not in watched}
    for library in () if target.python else _LIBRARIES.get(target.adapter, ()):
        with suppress(metadata.PackageNotFoundError):
            found[f"the version of {library}"] = metadata.version(library)
    if config.judge:
        found["[judge]"] = digest(config.judge.model_dump(exclude_defaults=True, exclude=HOW_TO_REACH))
    return found


def access_details(target: Target, *, offline: bool) -> dict[str, str]:
    """Where the target is and how it is driven. A verdict depends on that, but a baseline serves any deployment."""
    settings = target.model_dump(mode="json", exclude=_RECORDED_ELSEWHERE | _SHAPES_NOTHING)
    found = {f"the target's `{name}`": _short([name, _without_logins(value)]) for name, value in settings.items()}
    for path, text in _texts(target.model_dump(include={"base_url", "options", "models"}), ""):
        found |= _variables(path.rpartition(".")[2], text, offline, addresses=True)
    return found


def is_variable(detail: str) -> bool:
    return detail.startswith("${")


def _variables(setting: str, text: str, offline: bool, *, addresses: bool) -> dict[str, str]:
    """The variables in a setting that are part of an address, or else those that are not."""
    found = {}
    for variable in _VARIABLE.findall(text):
        value = os.environ.get(variable, "")
        whole_address = bool(_ADDRESS.search(value))
        in_address = whole_address or setting == "base_url" or bool(_ADDRESS.search(text))
        in_login = any(f"${{{variable}" in login[0] for login in _LOGIN_IN_ADDRESS.finditer(text) if in_address)
        if in_login or _is_credential("" if whole_address else value, setting, variable):
            continue
        if value and in_address == addresses:
            found[f"${{{variable}}}"] = _short([variable, _without_logins(value)])
        elif not value and not offline and (addresses or not in_address):
            found[f"${{{variable}}}"] = UNSET
    return found


def _is_credential(value: str, setting: str, variable: str = "") -> bool:
    """By the names where they tell, and otherwise by the look of the value."""
    names = [name for name in (setting, variable) if name]
    doubtful = [name_words(name) for name in names if not names_a_setting(name)]
    if _SWITCH.fullmatch(value):
        return False
    if any(map(names_a_credential, names)):
        return True
    if RANDOM.search(value):
        return any(map(SECRET_NAME.search, doubtful)) or not any(_NEVER_SECRET.search(name_words(n)) for n in names)
    if any(map(SECRET_NAME.search, doubtful)):
        return bool(variable) or not _PLAIN_WORDS.fullmatch(value)
    return any(name.endswith("code") for name in doubtful) and not re.fullmatch(r"[A-Za-z_-]{0,5}", value)


def _texts(value: Any, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, Mapping):
        for key, item in value.items():
            yield from _texts(item, f"{path}.{key}")
    elif isinstance(value, list | tuple):
        for index, item in enumerate(value):
            head, _, name = path.rpartition(".")
            yield from _texts(item, f"{head}.{index}.{name}")
    elif isinstance(value, str):
        yield path, value


def _without_logins(value: Any) -> Any:
    if isinstance(value, str) and _ADDRESS.search(value):
        return _LOGIN_IN_ADDRESS.sub("", value).rstrip("/")
    return without_secrets(value)


def _short(value: object) -> str:
    return digest(value)[:4]
