"""From a suite's target to a service that can be called."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from memcontract.base.errors import Problem, UsageError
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
        raise UsageError(_placed(problem, suite, name) for problem in error.problems) from None


def _placed(problem: Problem, suite: Suite, name: str) -> Problem:
    """A problem with an option starts with its dotted path, which leads to its line."""
    option = problem.cause.partition(": ")[0].split(".") if problem.cause.startswith("options.") else []
    return replace(problem, location=problem.location or suite.config_file.locate(("targets", name, *option)))
