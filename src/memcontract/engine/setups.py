"""What was under test, and how two such setups differ."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from memcontract.base.wording import listed
from memcontract.cassettes.fingerprint import target_settings
from memcontract.model.baseline import Setup
from memcontract.model.results import RunRecord
from memcontract.suite.load import Suite


def current_setup(suite: Suite, target: str, identity: str | None = None) -> Setup:
    return Setup(settings=target_settings(suite.target(target)[1]), watch=suite.watch(target), identity=identity)


def setup_of(record: RunRecord) -> Setup:
    return Setup(settings=record.settings, watch=record.watch, identity=record.identity)


def differences(olds: Iterable[Setup], new: Setup) -> list[str]:
    """The `watch` files and settings in which any of `olds` is not like `new`."""
    files: set[str] = set()
    settings: set[str] = set()
    for old in olds:
        files |= _differing(old.watch, new.watch)
        settings |= _differing(old.settings, new.settings)
    return [*sorted(files), *(f"the target's `{name}`" for name in sorted(settings))]


def _differing(old: Mapping[str, object], new: Mapping[str, object]) -> set[str]:
    return {name for name in {*old, *new} if old.get(name) != new.get(name)}


def never_deployed(olds: Iterable[Setup], new: Setup, other: str = "the baseline") -> str | None:
    """Says so if the `watch` files differ from some of `olds` while what is deployed does not."""
    for old in olds:
        # By content, since two targets may keep their files under different names.
        edited = old.watch and new.watch and sorted(old.watch.values()) != sorted(new.watch.values())
        if edited and new.identity is not None and old.identity == new.identity:
            files = listed([name for name, value in new.watch.items() if value not in old.watch.values()])
            return (
                f"The `watch` files differ from those of {other}{files and f' ({files})'}, but `identity` prints "
                f"`{new.identity}` for both, so the edit was never deployed."
            )
    return None
