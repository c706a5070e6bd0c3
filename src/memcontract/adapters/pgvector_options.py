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
    table: Text = Field(description="`name` or `schema.name`. Case matters.")
    columns: Columns = Field(
        default_factory=Columns,
        description="Your names for `id`, `user` (default `user_id`), `text` (default `content`) and `embedding`. "
        "Naming `metadata`, `agent`, `session`, `team` or `expires_at` enables the cases that need it.",
    )
    embeddings: EmbeddingOptions = Field(
        description="`base_url`, `model` and `api_key_env` of an OpenAI-style endpoint, or a `function` from texts to "
        "vectors."
    )
    distance: Literal["cosine", "inner_product", "l2", "l1"] = Field("cosine", description="How hits are ranked.")
    session: dict[str, Value] = Field(
        default_factory=dict, description="Settings for every transaction, such as `ivfflat.probes`."
    )
    extract: Text | None = Field(
        None,
        description="`module:function`, from messages to the texts to store. Without it, the user's messages are "
        "stored as they are.",
    )
    ids: Literal["database", "uuid"] = Field("database", description="Who makes a new row's id.")
    values: dict[str, Value] = Field(
        default_factory=dict, description="Constants for further columns that a new row needs."
    )
    uuid_columns: Many[Literal["user", "agent", "session", "team"]] = Field(
        (), description="Columns of type uuid. They get a hash of the throwaway id, so `sweep` needs the ledger."
    )
    user_table: UserTable | None = Field(
        None,
        description="Where the user column is a foreign key: the `table`, `id` and `values` of a row to make and "
        "remove for each user.",
    )
    rollback: bool = Field(
        False,
        description="Work inside one transaction that is never committed. `parallel` then races nothing, `restart` "
        "fails, and sequences still advance.",
    )
    create_table: bool = Field(False, description="Create the extension and the table if they are missing.")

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
