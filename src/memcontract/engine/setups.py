"""What was under test, and how two such setups differ."""

from collections.abc import Iterable, Mapping

from memcontract.base.wording import listed
from memcontract.cassettes.fingerprint import WATCH_DIGEST_LENGTH, target_settings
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
    if new.identity is None:
        return None
    # By content, since two targets may keep their files under different names. Cassettes hold shortened digests.
    now = {name: value[:WATCH_DIGEST_LENGTH] for name, value in new.watch.items()}
    for old in olds:
        before = sorted(value[:WATCH_DIGEST_LENGTH] for value in old.watch.values())
        if old.identity == new.identity and before and now and before != sorted(now.values()):
            files = listed([name for name, value in now.items() if value not in before])
            return (
                f"The `watch` files differ from those of {other}{files and f' ({files})'}, but `identity` prints "
                f"`{new.identity}` for both, so the edit was never deployed."
            )
    return None
