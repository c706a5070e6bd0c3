"""From a suite's target to a service that can be called."""

from collections.abc import Iterator
from contextlib import contextmanager

from memcontract.adapters.worker.launch import Launch
from memcontract.base.errors import UsageError
from memcontract.model.conditions import LIVE, Conditions
from memcontract.replay.service import Service, open_service
from memcontract.suite.load import Suite


def connect(
    suite: Suite, target: str | None = None, conditions: Conditions = LIVE, launch: Launch | None = None
) -> Service:
    """Use it in a `with` block. Bad settings raise `UsageError`, and nothing is sent yet."""
    name, settings = suite.target(target)
    with placed_in_config(suite, name):
        return open_service(name, settings, suite.root, conditions=conditions, timings=suite.timings, launch=launch)


@contextmanager
def placed_in_config(suite: Suite, target: str) -> Iterator[None]:
    """Gives each problem with a target's settings its line."""
    try:
        yield
    except UsageError as error:
        placed = (each.at(suite.config_file.locate(("targets", target, *each.key))) for each in error.problems)
        raise UsageError(placed) from None
