"""The bodies of Engram's HTTP API, as its OpenAPI description has them."""

import uuid
from datetime import datetime
from typing import Annotated, Any, Literal, Self

from pydantic import AwareDatetime, Field, model_validator

from memcontract.model.base import Model
from .pipeline import DEFAULT_GROUP
from .store import Item, Owner, Run, Search, Stored, Turn, Write

MOST_RESULTS = 100
_PROJECT = uuid.uuid5(uuid.NAMESPACE_OID, "memcontract sandbox")


class _Message(Model):
    role: Literal["user", "assistant", "system", "tool", "developer"]
    content: str = ""
    created_at: AwareDatetime | None = None
    name: str | None = None
    tool_call_id: str | None = None
    tool_calls: list[dict[str, Any]] | None = None


class _Timed(Model):
    created_at: AwareDatetime | None = None
    updated_at: AwareDatetime | None = None


class _Conversation(_Timed):
    messages: list[_Message] = Field(min_length=1)
    metadata: dict[str, Any] = Field(default_factory=dict)


class _Strings(_Timed):
    content: list[str] | None


class _Item(Model):
    content: str
    topic: str


class _PreExtracted(Model):
    items: list[_Item] | None


class _Input(Model):
    conversation: _Conversation | None = None
    string: _Strings | None = None
    pre_extracted: _PreExtracted | None = None

    @model_validator(mode="after")
    def _exactly_one(self) -> Self:
        if sum(value is not None for value in vars(self).values()) != 1:
            raise ValueError("exactly one of string, pre_extracted and conversation must be set")
        return self


class Scoped(Model):
    user_id: str | None = None
    group: str | None = None
    properties: dict[str, str] = Field(default_factory=dict)

    @property
    def owner(self) -> Owner:
        return Owner(self.user_id or None, self.group or DEFAULT_GROUP, self.properties)


class AddBody(Scoped):
    input: _Input
    root: str | None = None

    def as_write(self) -> Write:
        if talk := self.input.conversation:
            turns = [Turn(said.role, said.content, said.created_at or talk.created_at) for said in talk.messages]
            return Write(self.owner, turns, metadata=talk.metadata)
        if strings := self.input.string:
            turns = [Turn("user", text, strings.created_at) for text in strings.content or ()]
            return Write(self.owner, turns, input_type="string")
        items = self.input.pre_extracted.items if self.input.pre_extracted else None
        return Write(self.owner, items=[Item(it.content, it.topic) for it in items or ()], input_type="pre_extracted")


class _TopicFilter(Model):
    name: str
    properties: dict[str, str | None] = Field(default_factory=dict)


class _Read(Scoped):
    topics: list[str | _TopicFilter] | None = None

    @property
    def topic_filters(self) -> dict[str, dict[str, str | None]]:
        topics = [_TopicFilter(name=topic) if isinstance(topic, str) else topic for topic in self.topics or ()]
        return {topic.name: topic.properties for topic in topics}


class ListBody(_Read):
    limit: Annotated[int, Field(ge=0, le=MOST_RESULTS, strict=True)] = 20


class _Retrieval(Model):
    retrieval_type: Literal["vector", "bm25", "hybrid", "fetch"]
    limit: Annotated[int, Field(ge=1, le=MOST_RESULTS, strict=True)] | None = None


class SearchBody(_Read):
    query: str = Field(min_length=1)
    retrieval_config: _Retrieval | None = None

    def as_search(self) -> Search:
        config = self.retrieval_config or _Retrieval(retrieval_type="hybrid")
        return Search(self.query, config.limit or 10, config.retrieval_type, self.topic_filters)


class UpdateBody(Scoped):
    content: str = Field(min_length=1)


def _stamp(time: datetime) -> str:
    return time.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def _present(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def memory_json(memory: Stored, score: float | None = None) -> dict[str, Any]:
    return _present(
        id=memory.id,
        project_id=str(_PROJECT),
        content=memory.text,
        topic=memory.topic,
        group=memory.owner.group,
        user_id=memory.owner.user,
        properties=dict(memory.owner.properties) or None,
        created_at=_stamp(memory.created),
        updated_at=_stamp(memory.updated),
        score=score,
    )


def accepted_json(run: Run) -> dict[str, Any]:
    """Engram works in the background, so even a run that is over has to be asked about."""
    return _present(run_id=run.id, status="failed" if run.status == "failed" else "running", error=run.error)


def run_json(run: Run) -> dict[str, Any]:
    operations = {
        f"{kind}d": [
            {"memory_id": change.memory.id, "committed_at": _stamp(run.updated)}
            for change in run.changes
            if change.kind == kind
        ]
        for kind in ("create", "update", "delete")
    }
    return _present(
        run_id=run.id,
        status=run.status,
        group_id=str(uuid.uuid5(_PROJECT, ascii(run.write.owner.group))),
        user_id=run.write.owner.user,
        starting_step=0,
        input_type=run.write.input_type,
        created_at=_stamp(run.created),
        updated_at=_stamp(run.updated),
        committed_operations=operations if run.status == "completed" else None,
        error=run.error,
    )
