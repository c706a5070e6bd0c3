"""From a suite's target to a service that can be called."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import TYPE_CHECKING

from memcontract.adapters.worker.hosted import runs_in_worker
from memcontract.adapters.worker.launch import Checkout, Launch
from memcontract.base.errors import Problem, UsageError
from memcontract.cassettes.store import CassetteStore
from memcontract.model.conditions import LIVE, Conditions
from memcontract.model.results import Mode
from memcontract.replay.service import Service, open_service
from memcontract.suite.load import Suite

if TYPE_CHECKING:
    from .model_recorder import ModelRecorder


def connect(
    suite: Suite, target: str | None = None, conditions: Conditions = LIVE, launch: Launch | None = None
) -> Service:
    """Use it in a `with` block. Bad settings raise `UsageError`, and nothing is sent yet."""
    name, settings = suite.target(target)
    with _placed_in_config(suite, name):
        return open_service(name, settings, suite.root, conditions=conditions, timings=suite.timings, launch=launch)


def open_target(
    suite: Suite, cassettes: CassetteStore, mode: Mode, resources: ExitStack, checkout: Checkout | None = None
) -> tuple[Service, ModelRecorder | None]:
    """A service whose code, if it has `models`, asks them through a recorder. Both are closed with `resources`."""
    target, recorder, launch = cassettes.target, None, Launch(checkout=checkout)
    with _placed_in_config(suite, cassettes.name):
        if mode == "rerun" and not runs_in_worker(target, suite.root):
            cause = f"the adapter `{target.adapter}` has no `models` and runs no code of yours, so it has no rerun"
            raise UsageError([Problem(cause, "Run without --rerun.", key=("adapter",))])
        if target.models or mode == "rerun":
            from .model_recorder import ModelRecorder

            recorder = resources.enter_context(closing(ModelRecorder(cassettes, mode)))
            launch = Launch(recorder.environment, checkout, recorder.secrets)
    return resources.enter_context(connect(suite, cassettes.name, launch=launch)), recorder


@contextmanager
def _placed_in_config(suite: Suite, target: str) -> Iterator[None]:
    """Gives each problem with a target's settings its line."""
    try:
        yield
    except UsageError as error:
        placed = (each.at(suite.config_file.locate(("targets", target, *each.key))) for each in error.problems)
        raise UsageError(placed) from None
