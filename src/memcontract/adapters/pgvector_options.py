"""The options of the `pgvector` adapter."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import Field, field_validator

from memcontract.model.base import Many, Model, Text
from .embeddings import EmbeddingOptions

Value = str | bool | int | float


class Columns(Model):
    id: Text = "id"
    user: Text = "user_id"
    text: Text = "content"
    embedding: Text = "embedding"
    metadata: Text | None = Field(None, description="A json or jsonb column.")
    agent: Text | None = None
    session: Text | None = None
    team: Text | None = None
    expires_at: Text | None = Field(None, description="A timestamptz column. Reads leave out rows where it has passed.")


class UserTable(Model):
    table: Text = Field(description="`name` or `schema.name`.")
    id: Text = Field("id", description="The column that the foreign key refers to.")
    values: dict[str, Value] = Field(default_factory=dict, description="For further columns; may hold `{user_id}`.")


class PgvectorOptions(Model):
    table: Text = Field(description="`name` or `schema.name`.")
    columns: Columns = Field(default_factory=Columns)
    embeddings: EmbeddingOptions
    distance: Literal["cosine", "inner_product", "l2", "l1"] = "cosine"
    session: dict[str, Value] = Field(default_factory=dict, description="Such as ivfflat.probes.")
    extract: Text | None = Field(None, description="`module:function`, from messages to the texts to store.")
    ids: Literal["database", "uuid"] = Field("database", description="Who makes a new row's id.")
    values: dict[str, Value] = Field(default_factory=dict, description="For further columns.")
    uuid_columns: Many[Literal["user", "agent", "session", "team"]] = Field((), description="Those of type uuid.")
    user_table: UserTable | None = Field(None, description="Where the user column is a foreign key.")
    rollback: bool = Field(False, description="Work inside one transaction that is never committed.")
    create_table: bool = Field(False, description="Create the table if it is missing.")

    @field_validator("session", mode="before")
    @classmethod
    def _join_dotted_names(cls, session: Any) -> Any:
        """TOML reads `ivfflat.probes = 10` as a table inside a table."""
        if not isinstance(session, Mapping):
            return session
        flat: dict[str, Any] = {}
        for name, value in session.items():
            flat |= {f"{name}.{key}": value[key] for key in value} if isinstance(value, Mapping) else {name: value}
        return flat
