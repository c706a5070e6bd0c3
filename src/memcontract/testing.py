"""The conformance kit, for authors of adapters.

@pytest.mark.parametrize("check", CHECKS)
def test_conformance(check):
    check_adapter(check, MyAdapter, base_url="http://127.0.0.1:8000")
"""

import os
import tempfile
import unittest
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from memcontract.adapters.base import Adapter
from memcontract.base.errors import UsageError
from memcontract.base.wording import suggest
from memcontract.engine.interrupts import stop_request
from memcontract.features.doctor.conformance import kit
from memcontract.features.doctor.conformance.context import DEFAULT_MANY, KitContext
from memcontract.model.config import Target
from memcontract.model.validation import explain
from memcontract.replay.clock import Interrupted
from memcontract.replay.ledger import Ledger
from memcontract.replay.service import Service, open_service

__all__ = ["CHECKS", "check_adapter"]

CHECKS: tuple[str, ...] = tuple(kit.CHECKS)


def check_adapter(
    check: str,
    adapter: str | type[Adapter],
    *,
    many: int = DEFAULT_MANY,
    broken: Mapping[str, Any] | None = None,
    root: str | os.PathLike[str] = ".",
    **target: Any,
) -> None:
    """Run one of `CHECKS` against a live service, as throwaway users that are emptied afterwards.

    `adapter` is a class, or any name that a config takes, and `target` holds a target's other keys (`base_url`,
    `options`, ...). `many` must be more than one page of the listing. `broken` holds keys that replace those of
    `target` so that every call fails, for the `errors` check. `root` stands for the suite's folder.

    Raises `AssertionError` if the check fails, and `unittest.SkipTest` if the adapter does not claim what it checks.
    """
    __tracebackhide__ = True
    if check not in CHECKS:
        raise UsageError(f"there is no check `{check}`", suggest(check, CHECKS))
    if many < 1:
        raise UsageError("`many` must be 1 or more")
    opener = partial(_open, adapter, Path(root).absolute())
    with tempfile.TemporaryDirectory() as scratch, stop_request() as stop, opener(target) as service:
        if service.ledger:  # no config names this target, so `sweep` could do nothing with an entry
            service.ledger = Ledger(Path(scratch))
        context = KitContext(
            service, stop, many=many, broken=partial(opener, target | dict(broken)) if broken else None
        )
        try:
            result = kit.run_check(check, context)
        except Interrupted:
            raise KeyboardInterrupt from None
    if result.state == "skipped":
        raise unittest.SkipTest(result.detail)
    if result.state != "ok":
        raise AssertionError(f"{check}: {result.detail} (as the user {context.user.scope.user_id})")


def _open(adapter: str | type[Adapter], root: Path, keys: Mapping[str, Any]) -> Service:
    name, kind = (adapter, None) if isinstance(adapter, str) else (adapter.__name__, adapter)
    try:
        target = Target.model_validate({**keys, "adapter": name})
    except ValidationError as error:
        raise UsageError(explain(error, Target)) from None
    return open_service("conformance", target, root, kind=kind)
