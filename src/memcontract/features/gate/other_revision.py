"""The other side of `--against-ref`: the target as a git revision has it."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from memcontract.adapters.worker.launch import Checkout
from memcontract.base.errors import Location, UsageError
from memcontract.base.files import read_text, state_folder
from memcontract.base.revisions import export, repository_of
from memcontract.base.secrets import Secrets, map_text
from memcontract.model.config import Target
from memcontract.suite.config import ConfigFile, parse_config
from memcontract.suite.load import Suite


@contextmanager
def other_revision(suite: Suite, target: str, revision: str) -> Iterator[tuple[Suite, Checkout, Target]]:
    """A copy of the revision, which lasts as long as the block. All settings but the target's are this tree's.

    The target is also given as it is written, before its absolute paths were pointed at the copy.
    """
    top = repository_of(suite.root, revision)
    with tempfile.TemporaryDirectory(prefix="memcontract-", ignore_cleanup_errors=True) as folder:
        checkout = Checkout(copy=Path(folder).resolve() / top.name, original=top)
        export(top, revision, checkout.copy)
        root = checkout.copy / suite.root.resolve().relative_to(top)
        if not root.is_dir():
            raise UsageError(f"`{revision}` has no folder {root.relative_to(checkout.copy)}", "Name a later revision.")
        _borrow_local_files(suite, root, checkout)
        file = ConfigFile(root / suite.config_file.path.name, suite.config_file.text)
        other = Suite(file, timings=suite.timings)
        settings = _target_then(file.path, target, revision) or suite.config.targets[target].model_copy(
            update={"watch": ()}
        )
        options = map_text(settings.options, lambda text: _in_the_copy(text, checkout))
        moved = settings.model_copy(update={"options": options})
        other.config = suite.config.model_copy(update={"targets": {target: moved}})
        yield other, checkout, settings


def _in_the_copy(option: str, checkout: Checkout) -> str:
    """An absolute path, such as `${PWD}/prompt.md`, would have the revision read this tree's file."""
    with suppress(UsageError, OSError, RuntimeError, ValueError):
        if (path := Path(Secrets().expand(option))).is_absolute():
            then = checkout.copy / path.resolve().relative_to(checkout.original)
            return str(then) if then.exists() else option
    return option


def _target_then(config: Path, target: str, revision: str) -> Target | None:
    """None if the revision is from before the target was set up."""
    if not config.is_file():
        return None
    file = ConfigFile(config, read_text(config, f"{revision}:{config.name}"))
    if file.prefix and "tool.memcontract" not in file.text:
        return None
    try:
        return parse_config(file).targets.get(target)
    except UsageError as error:
        place = Location(f"{revision}:{config.name}")
        raise UsageError(replace(problem, location=place) for problem in error.problems) from None


def _borrow_local_files(suite: Suite, root: Path, checkout: Checkout) -> None:
    """The ledger, so that `sweep` finds scopes that outlive the copy, and `.env` files, which git seldom has."""
    ledger = state_folder(suite.root) / "ledger"
    ledger.mkdir(exist_ok=True)
    links = {state_folder(root) / "ledger": ledger}
    for folder in (root, checkout.copy):
        links |= {folder / file.name: file for file in checkout.original_of(folder).glob(".env*") if file.is_file()}
    for link, original in links.items():
        with suppress(OSError):  # the revision has its own, or this system allows no links
            link.symlink_to(original.resolve())
