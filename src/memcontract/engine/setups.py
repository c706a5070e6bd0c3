"""What was under test, and how two such setups differ."""

from collections.abc import Iterable, Mapping

from memcontract.base.wording import listed
from memcontract.cassettes.fingerprint import WATCH_DIGEST_LENGTH
from memcontract.cassettes.store import CassetteStore
from memcontract.model.baseline import Setup
from memcontract.model.case import Case
from memcontract.model.results import RunRecord
from memcontract.suite.load import Suite
from .setup_details import behaviour_details, stored_settings, without_credentials


def current_setup(suite: Suite, target: str, identity: str | None = None, *, offline: bool = False) -> Setup:
    return Setup(
        settings=stored_settings(suite.target(target)[1]),
        watch=suite.watch(target),
        identity=identity,
        details=behaviour_details(suite, target, offline=offline),
    )


def setup_of(record: RunRecord) -> Setup:
    return Setup(settings=record.settings, watch=record.watch, identity=record.identity, details=record.details)


def differences(olds: Iterable[Setup], new: Setup) -> list[str]:
    """The `watch` files, settings and details in which any of `olds` is not like `new`."""
    files: set[str] = set()
    settings: set[str] = set()
    details: set[str] = set()
    for old in olds:
        files |= _differing(old.watch, new.watch)
        settings |= _differing(without_credentials(old.settings), without_credentials(new.settings))
        details.update(changed_details(old.details, new.details))
    return [*sorted(files), *(f"the target's `{name}`" for name in sorted(settings)), *sorted(details)]


def changed_details(old: Mapping[str, str], new: Mapping[str, str]) -> list[str]:
    """What one side does not know is no change: it may be an older file, or a job without the variables."""
    return [name for name, value in old.items() if new.get(name, value) != value]


def _differing(old: Mapping[str, object], new: Mapping[str, object]) -> set[str]:
    return {name for name in {*old, *new} if old.get(name) != new.get(name)}


def never_deployed_since_recording(cassettes: CassetteStore, cases: Iterable[Case], new: Setup) -> str | None:
    """Answers from the old deployment must not be recorded under a new config."""
    why = new.identity is not None and never_deployed(cassettes.setups(cases), new, "the cassettes")
    return f"{why} Deploy it or, if it changes nothing, delete the cassettes." if why else None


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
