"""What a recording depends on. Stored files hold these digests, so a recipe must never change.

Defaults are left out of every digest, which lets a later release add a key without making any file stale.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any

from pydantic import BaseModel

from memcontract.base.secrets import without_secrets
from memcontract.checks.context import checks_of
from memcontract.checks.metrics import Metrics
from memcontract.model.base import digest
from memcontract.model.case import Action, Case
from memcontract.model.config import Config, Target

Fingerprint = dict[str, str]
"""A digest for each part, under a name that a message can use."""

_IN_OTHER_PARTS = {"user", "add"}
HOW_TO_REACH = {"base_url", "api_key_env", "api_key_header", "timeout", "concurrency"}
WATCH_DIGEST_LENGTH = 16
_WATCH_FILE = "the watch file "
USED_FILE = "the file "
_FILES = (_WATCH_FILE, USED_FILE)
_OPTIONAL_PARTS = ("the judge",)
"""Parts that may be dropped: without its last `means`, a case can still be judged."""


def _data(model: BaseModel, exclude: set[str] | None = None) -> Any:
    return model.model_dump(mode="json", exclude_defaults=True, exclude=exclude)


@cache
def _not_sent(step: type, rereads: bool) -> set[str]:
    """The keys of a step that leave its request as it is."""
    steering = ("always", "under within") if rereads else ("always",)
    return _IN_OTHER_PARTS.union(*(check.model_fields for check in checks_of(step) if check.steers not in steering))


def _label(action: Action) -> str:
    return f"step {action.number}" + (f".{action.part}" if action.part else "")


def _related_users(case: Case) -> dict[str, str]:
    return {name: user.id_suffix for name, user in case.spec.users.items()}


def target_parts(target: Target, watch: Mapping[str, str]) -> Fingerprint:
    parts = {"the adapter": digest(target.adapter)}
    if target.options:
        parts["the adapter's options"] = digest(target.options)
    for key, value in {"python": target.python, "models": sorted(target.models)}.items():
        if value:
            parts[f"the target's `{key}`"] = digest(value)
    if target.background:
        parts["the background"] = digest([_data(seed) for seed in target.background])
    return parts | {_WATCH_FILE + name: value[:WATCH_DIGEST_LENGTH] for name, value in watch.items()}


def watched(fingerprint: Mapping[str, str]) -> dict[str, str]:
    """The digest of each `watch` file."""
    return {key.removeprefix(_WATCH_FILE): value for key, value in fingerprint.items() if key.startswith(_WATCH_FILE)}


def only_files(parts: Fingerprint) -> Fingerprint:
    return {part: value for part, value in parts.items() if part.startswith(_FILES)}


def without_files(parts: Fingerprint) -> Fingerprint:
    return {part: value for part, value in parts.items() if not part.startswith(_FILES)}


def case_parts(case: Case, target: Target, config: Config) -> Fingerprint:
    """The requests of a case, and the assertions that steer them."""
    parts = {"the scope": digest(_data(case.spec.scope.over(target.scope)))}
    if case.spec.users:
        parts["the related users"] = digest(_related_users(case))
    if target.quiet:
        parts["the quiet time"] = digest(target.quiet)
    for action in case.actions:
        step = action.step
        request = _data(step, _not_sent(type(step), step.rereads_for is not None))
        if settings := step.search_settings(target.search):
            request |= _data(settings) | {"limit": settings.size}
        if step.needs_allow:
            request["allowed"] = step.verb in target.allow
        parts[_label(action)] = digest([step.verb, action.user, action.batch, request])
        if step.conversation:
            parts[f"the messages of {_label(action)}"] = digest(_data(case.conversations[step.conversation]))
    # A local judge is no part: histories name it, and another can judge them without the service.
    if config.chat_judge and case.needs_judge:
        parts["the judge"] = digest(_data(config.chat_judge, HOW_TO_REACH))
    if case.asks_model and (answerer := config.answerer or config.chat_judge):
        parts["the answerer"] = digest(_data(answerer, HOW_TO_REACH | {"votes"}))
    return parts


def later_parts(case: Case, target: Target) -> Fingerprint:
    """What the first cassettes did not note. Each part is there even when unset, so that setting it shows."""
    parts = {}
    for action in case.actions:
        step = action.step
        if step.rereads_for is not None and isinstance(step, Metrics):
            bounds = step.model_dump(mode="json", exclude_defaults=True, include={"relevant", "metrics"})
            parts[f"the `metrics` of {_label(action)}"] = digest(bounds if step.metrics else None)
        if step.calls == "restart":
            parts["the `restart` command"] = digest(target.restart)
    return parts


def requests_fingerprint(parts: Fingerprint) -> str:
    """From `case_parts`. While it stays the same, a stored history can be judged by today's assertions."""
    return digest({name: value for name, value in parts.items() if name not in _OPTIONAL_PARTS})


def changes(recorded: Mapping[str, str], current: Mapping[str, str]) -> list[str]:
    """In words, what differs."""
    found = [f"{name} is new" for name in current if name not in recorded]
    found += [f"{name} changed" for name in current if recorded.get(name, current[name]) != current[name]]
    return found + [f"{name} is gone" for name in recorded if name not in current and name not in _OPTIONAL_PARTS]


def case_fingerprint(case: Case) -> str:
    """A case's requests and assertions, whatever the target. Baselines of unlike cases are not compared."""
    actions = [
        [
            action.step.verb,
            action.user,
            action.batch,
            _data(action.step, _IN_OTHER_PARTS | {"tags", "critical"}),
            _data(case.conversations[action.step.conversation]) if action.step.conversation else None,
        ]
        for action in case.actions
    ]
    return digest([_data(case.spec.scope), actions, *([_related_users(case)] if case.spec.users else ())])


def target_settings(target: Target) -> dict[str, Any]:
    """The settings that shape behaviour, fit to store and to read in a PR."""
    settings = {
        "adapter": target.adapter,
        "deterministic": target.deterministic,
        "isolates": sorted(set(target.isolates)),
        "scope": _data(target.scope),
        "search": _data(target.search),
        "background": target_parts(target, {}).get("the background"),
        "options": without_secrets(target.model_dump(mode="json", include={"options"})["options"]),
    }
    return {name: value for name, value in settings.items() if value}
