"""The parts of Hindsight's replies that the adapter reads."""

import json
from datetime import datetime
from typing import Any, Literal

from pydantic import Field

from memcontract.model.base import Record

ENCODED_KEYS = "memcontract_json"
"""Hindsight's metadata holds only text. This entry names the values that were sent as JSON."""


class Accepted(Record):
    operation_id: str = Field(min_length=1)


class Outcome(Record):
    extraction_errors_count: int | None = None


class Operation(Record):
    status: Literal["pending", "processing", "completed", "failed", "cancelled", "not_found"]
    task_type: str | None = None
    created_at: datetime | None = None
    error_message: str | None = None
    result_metadata: Outcome | None = None


class Operations(Record):
    operations: list[Operation] | None


class Scores(Record):
    final: float | None = None


class Item(Record):
    id: str
    text: str
    type: str | None = None
    state: str | None = None
    chunk_id: str | None = None
    document_id: str | None = None
    tags: list[str] | None = None
    consolidation_failed_at: datetime | None = None
    metadata: dict[str, Any] | None = None
    occurred_start: datetime | None = None
    scores: Scores | None = None

    @property
    def bank(self) -> str | None:
        """A memory names its bank only inside its chunk id, `bank_document_index`. Observations have none."""
        parts = (self.chunk_id or "").split("_")
        if len(parts) <= 3:
            return parts[0].replace("~5F", "_").replace("~7E", "~") if len(parts) == 3 else None
        # Servers up to 0.9 do not escape the underscores in a bank's or a document's id.
        head = "_".join(parts[:-1])
        named = self.document_id and head.endswith(f"_{self.document_id}")
        return head.removesuffix(f"_{self.document_id}") if named else "_".join(parts[:-2])

    @property
    def typed_metadata(self) -> dict[str, Any]:
        metadata = dict(self.metadata or {})
        try:
            encoded = json.loads(metadata.pop(ENCODED_KEYS, "[]"))
            return metadata | {key: json.loads(metadata[key]) for key in encoded}
        except (KeyError, TypeError, ValueError):
            return self.metadata or {}  # changed by the service: show it as it came


class Page(Record):
    items: list[Item] | None
    total: int


class Recall(Record):
    results: list[Item] | None


class Bank(Record):
    bank_id: str


class Banks(Record):
    banks: list[Bank] | None
    total: int = 0


class Document(Record):
    id: str
    tags: list[str] | None = None


class Documents(Record):
    items: list[Document] | None
    total: int


class Tag(Record):
    tag: str


class Tags(Record):
    items: list[Tag] | None
    total: int


class Version(Record):
    api_version: str
