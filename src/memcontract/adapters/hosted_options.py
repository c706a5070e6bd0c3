"""The options that Mem0 Platform and Zep have in common."""

from typing import Annotated, Any

from pydantic import AfterValidator, Field, JsonValue

from memcontract.base.errors import Invalid
from memcontract.model.base import Model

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
