"""The checks by name, and how one is run."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from memcontract.base.errors import NoVerdict
from . import behaviour, failures, scopes
from .context import KitContext, Nonconforming, NotApplicable, left_behind

CHECKS: dict[str, Callable[[KitContext], None]] = {
    "new-scope": behaviour.new_scope,
    "round-trip": behaviour.round_trip,
    "isolation": behaviour.isolation,
    "paging": behaviour.paging,
    "limit": behaviour.limit,
    "unicode": behaviour.unicode,
    "metadata": behaviour.metadata,
    "repeated-write": behaviour.repeated_write,
    "update": behaviour.update,
    "update-metadata": scopes.update_metadata,
    "operators": scopes.operators,
    "agents": partial(scopes.kept_apart, "agent"),
    "sessions": partial(scopes.kept_apart, "session"),
    "teams": scopes.teams,
    "expiry": scopes.expiry,
    "delete": behaviour.delete,
    "purge": behaviour.purge,
    "users": behaviour.users,
    "cleanup": behaviour.cleanup,
    "errors": failures.errors,
}

State = Literal["ok", "warning", "failed", "error", "skipped"]


@dataclass(frozen=True)
class Checked:
    name: str
    state: State
    detail: str = ""


def run_check(name: str, kit: KitContext) -> Checked:
    """Raises only `Interrupted`, and cleans up first."""
    state: State = "ok"
    details = []
    try:
        CHECKS[name](kit)
    except (NotApplicable, Nonconforming, NoVerdict) as error:
        state = "skipped" if isinstance(error, NotApplicable) else "error" if isinstance(error, NoVerdict) else "failed"
        details.append(str(error))
    finally:
        warnings = kit.sample.clean_up()
    if state in ("ok", "skipped"):
        try:
            if left := left_behind(kit.sample):
                state, details = "failed", [f"cleanup leaves {left} of the check's memories behind"]
            elif warnings:
                state = "failed"
        except NoVerdict as error:
            state, details = "error", [f"after cleanup: {error}"]
    return Checked(name, state, kit.sample.scrub("; ".join([*details, *warnings])))
