"""The options of the `langgraph` adapter."""

from typing import Literal, Self

from pydantic import Field, JsonValue, model_validator

from memcontract.base.errors import Invalid
from memcontract.model.base import Many, Model, Text
from .embeddings import EmbeddingOptions
from .langgraph_namespaces import Layout


class IndexOptions(Model):
    distance_type: Literal["cosine", "inner_product", "l2"] | None = None
    ann_index_config: dict[str, JsonValue] | None = Field(None, description="Such as `kind` and `vector_type`.")


class TtlOptions(Model):
    default_ttl: float | None = Field(None, gt=0, description="Minutes.")
    refresh_on_read: bool | None = None
    omit_expired: bool | None = Field(None, description="Cases with `expires_in` need this.")


class LangGraphOptions(Model):
    store: Text | None = Field(
        None, description="`module:name` of your store, or of a function that returns it or its context manager."
    )
    expires: bool = Field(False, description="Your store stops serving an item once its TTL is over.")
    embeddings: EmbeddingOptions | None = Field(
        None,
        description="In place of `store`, use one of LangGraph's own with these embeddings, written as for `pgvector`.",
    )
    kind: Literal["postgres", "sqlite", "memory"] = Field(
        "postgres", description="Which of LangGraph's own stores. PostgreSQL is at the target's `base_url`."
    )
    path: Text | None = Field(None, description="The file of a SQLite store.")
    setup: bool = Field(False, description="Create that store's tables if they are missing.")
    index: IndexOptions | None = Field(
        None,
        description="That store's `distance_type` and `ann_index_config`. Over 2,000 dimensions, PostgreSQL needs "
        '`vector_type = "halfvec"` or `kind = "flat"` in the latter.',
    )
    ttl: TtlOptions | None = Field(
        None,
        description="That store's `default_ttl`, `refresh_on_read` and `omit_expired`. `expires_in` needs the last.",
    )
    namespace: Many[Text] = Field(
        ("memories", "{user_id}"),
        description="A user's labels, with `{user_id}` or `{langgraph_user_id}`, and perhaps `{agent_id}` and "
        "`{session_id}`. One that a step does not name is left off the end, and is `default` elsewhere.",
    )
    team_namespace: Many[Text] = Field(
        (),
        description='The labels for steps with a `team`, such as `["teams", "{team_id}", "{user_id}"]`. Reads leave '
        "off a last `{user_id}`.",
    )
    text_field: Text = Field(
        "content", description="The key of a stored value that holds the memory. Its other keys are metadata."
    )
    langmem: bool = Field(False, description="Store seeds in the shape that LangMem's store manager needs.")
    extract: Text | None = Field(
        None,
        description="`module:function` that returns texts, or stores memories itself. Without it, the user's messages "
        "are stored as they are.",
    )

    @model_validator(mode="after")
    def _one_store(self) -> Self:
        if (self.store is None) == (self.embeddings is None):
            raise Invalid("one store is needed", "Give `store`, or else `embeddings` and a PostgreSQL `base_url`.")
        if self.store and (idle := sorted({"kind", "path", "index", "ttl"} & self.model_fields_set)):
            raise Invalid(f"`{idle[0]}` has no effect beside `store`", "Set it where your code makes the store.")
        if self.expires and not self.store:
            raise Invalid("`expires` describes your own `store`", "Write ttl = {omit_expired = true} instead.")
        if (self.kind == "sqlite") != (self.path is not None):
            raise Invalid('`path` and kind = "sqlite" go together', "Give both, or neither.")
        if self.kind == "memory" and (self.ttl or self.index):
            raise Invalid("LangGraph's InMemoryStore has no `ttl`, and no settings for its `index`", "Remove them.")
        return self

    @model_validator(mode="after")
    def _usable_layout(self) -> Self:
        Layout.for_users(self.namespace)
        if self.team_namespace:
            Layout.for_teams(self.team_namespace)
        if self.langmem and self.text_field != "content":
            raise Invalid("LangMem keeps a memory under `content`", "Remove `text_field`, or `langmem`.")
        return self
