"""From a suite's target to a service that can be called."""

from __future__ import annotations

from typing import TYPE_CHECKING

from memcontract.base.errors import UsageError
from memcontract.base.secrets import Secrets
from memcontract.suite.load import Suite

if TYPE_CHECKING:
    from memcontract.replay.service import Service


def connect(
    suite: Suite, target: str | None = None, secrets: Secrets | None = None, *, offline: bool = False
) -> Service:
    """Use it in a `with` block. Bad settings raise `UsageError`, and nothing is sent yet."""
    from memcontract.replay.service import open_service

    name, settings = suite.target(target)
    try:
        return open_service(name, settings, suite.root, secrets, offline=offline)
    except UsageError as error:
        placed = (each.at(suite.config_file.locate(("targets", name, *each.key))) for each in error.problems)
        raise UsageError(placed) from None
