"""The options that Mem0 Platform and Zep have in common."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, Field, JsonValue

from memcontract.base.errors import Invalid, ServiceError
from memcontract.model.base import Model
from .base import Note

# Overriding one of these could aim a call at a real user, or leave memories that cleanup cannot find.
_SET_BY_THE_CASE = frozenset(
    {"user_id", "agent_id", "app_id", "run_id", "messages", "metadata", "query", "filters", "top_k", "fields"}
)


def _no_overrides(fields: dict[str, Any]) -> dict[str, Any]:
    if taken := sorted(_SET_BY_THE_CASE.intersection(fields)):
        raise Invalid(f"`{taken[0]}` cannot be set here, because the case and its scope decide it", "Remove it.")
    return fields


MoreFields = Annotated[dict[str, JsonValue], AfterValidator(_no_overrides)]


class HostedOptions(Model):
    latest_only: bool = Field(True, description="Leave out memories that a later one has superseded.")
    add: MoreFields = Field(default_factory=dict, description="Further fields for the body of every add.")
    search: MoreFields = Field(default_factory=dict, description="Further fields for the body of every search.")


def latest_only_notes(options: Any, vendor: str) -> list[Note]:
    """Our default hides a stale fact that the vendor's own search would give to an agent."""
    if not options.latest_only:
        return []
    text = f"`latest_only` leaves out superseded memories, which {vendor} returns unless your code filters them"
    chosen = "latest_only" in options.model_fields_set
    return [Note("options", text if chosen else f"{text}. Set it, to say which your code does", not chosen)]


def step_fields(options: Mapping[str, Any], allowed: frozenset[str] = frozenset()) -> dict[str, Any]:
    """A step's `options`, for the body of its call."""
    if taken := sorted((_SET_BY_THE_CASE - allowed).intersection(options)):
        raise ServiceError(f"`options` cannot set `{taken[0]}`: the case and its scope decide it", not_accepted=True)
    return dict(options)
