"""The options of the `hindsight` adapter, and the bank and tags that they give to a scope."""

from collections.abc import Mapping
from typing import Any, Self

from pydantic import Field, model_validator

from memcontract.base.errors import Invalid
from memcontract.model.base import Model, Text
from .base import Scope
from .hindsight_replies import Item

OUR_PREFIX = "memcontract-"
USER_TAG = "user:"


class HindsightOptions(Model):
    bank: dict[str, Any] = Field(
        default_factory=dict,
        description="Settings for each throwaway bank, as `PATCH /config` takes them. Repeat here what your real "
        "banks have.",
    )
    retain: dict[str, Any] = Field(
        default_factory=dict, description="Further fields of each retained item, such as `context`."
    )
    recall: dict[str, Any] = Field(default_factory=dict, description="Further fields of each recall, such as `budget`.")
    shared_bank: Text | None = Field(
        None,
        description="One bank for all users, who are told apart by tags. `bank` and `seed` change its settings, so "
        "they need a name that starts with `memcontract-`.",
    )

    @model_validator(mode="after")
    def _real_banks_are_left_alone(self) -> Self:
        if self.bank and not self.may_configure:
            raise Invalid(
                f"`bank` would change the settings of `{self.shared_bank}`, which may be in use",
                f"Remove `bank`, or give `shared_bank` a name that starts with {OUR_PREFIX}.",
            )
        return self

    @property
    def may_configure(self) -> bool:
        return self.shared_bank is None or self.shared_bank.startswith(OUR_PREFIX)

    def bank_of(self, scope: Scope) -> str:
        return self.shared_bank or scope.team_id or scope.user_id

    def shares_bank(self, scope: Scope) -> bool:
        return self.bank_of(scope) != scope.user_id

    def write_tags(self, scope: Scope) -> list[str]:
        user = scope.user_id if self.shares_bank(scope) else None
        team = scope.team_id if self.shared_bank else None
        ids = {"user": user, "team": team, "agent": scope.agent_id, "session": scope.session_id}
        return [f"{kind}:{name}" for kind, name in ids.items() if name]

    def read_tags(self, scope: Scope) -> list[str]:
        """A team reads what any of its users wrote."""
        return [tag for tag in self.write_tags(scope) if not (scope.team_id and tag.startswith(USER_TAG))]

    def owner_of(self, item: Item, scope: Scope) -> str | None:
        """None for a memory of the shared bank that names no user and no team: it is everyone's."""
        bank = self.bank_of(scope)
        if not self.shared_bank and item.bank not in (None, bank):
            return item.bank
        if not self.shares_bank(scope):
            return scope.user_id
        for prefix in (USER_TAG, "team:"):
            if names := [tag.removeprefix(prefix) for tag in item.tags or () if tag.startswith(prefix)]:
                return next((name for name in names if name != scope.user_id), names[0])
        return None if self.shared_bank else bank


def with_tags(fields: Mapping[str, Any], tags: list[str]) -> dict[str, Any]:
    """The scope's tags join any that the options give, since cleanup finds a memory by them."""
    given = fields.get("tags") or []
    return dict(fields) | ({"tags": [*tags, *([given] if isinstance(given, str) else given)]} if tags else {})
