"""Each call's variables, and where things stand in its reply. How a call is sent is left to each adapter."""

import builtins
import re
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from memcontract.base.errors import Invalid
from memcontract.base.wording import suggest
from memcontract.model.base import Count, Many, Model, Positive
from memcontract.model.requests import Retrieval
from .templates import all_parts, as_text, is_expression, variables

Template = TypeVar("Template")

EVERYWHERE = ("user_id", "agent_id", "session_id", "team_id", "group", "properties", "api_key")


def _expression(text: str) -> str:
    if text and not is_expression(text):
        raise Invalid(f"`{text}` is not a JMESPath expression", "Write it like data.items, with no {{ }} or $.")
    return text


def _header_names(headers: dict[str, str]) -> dict[str, str]:
    for name in headers:
        if not re.fullmatch(r"[A-Za-z0-9_-]+", name):
            raise Invalid(f"`{name}` is not the name of a header", "Use letters, digits and hyphens.")
    return headers


def check_names(template: Any, known: tuple[str, ...]) -> None:
    if unknown := sorted(variables(template).difference(known)):
        raise Invalid(f"there is no variable `{unknown[0]}` here", suggest(unknown[0], known))
    for part in all_parts(template):
        if isinstance(part, str) and (name := next((name for name in known if f"{{{name}}}" in part), None)):
            raise Invalid(f"`{{{name}}}` would be sent as it stands", f"Write {{{{{name}}}}}.")


def common(template: Template) -> Template:
    """Checks a template that every call uses."""
    check_names(template, EVERYWHERE)
    return template


Path = Annotated[str, AfterValidator(_expression)]
Headers = Annotated[dict[str, str], AfterValidator(_header_names)]
CommonHeaders = Annotated[Headers, AfterValidator(common)]
Operator = Literal["eq", "ne", "gt", "gte", "lt", "lte", "in"]
Words = Many[Annotated[str, BeforeValidator(lambda word: as_text(word).lower())]]


class MemoryPaths(Model):
    """Where each thing stands in one memory. An empty path says that the service does not give it."""

    id: Annotated[Path, Field(min_length=1)] = "id"
    text: Annotated[Path, Field(min_length=1)] = "text"
    owner: Path = ""
    current: Path = Field("", description="False for a memory that is invalidated, but still returned.")
    shared: Path = Field("", description="True for a memory that belongs to all users.")
    topic: Path = ""
    metadata: Path = ""
    score: Path = ""
    at: Path = ""


class Call(Model):
    offers: ClassVar[tuple[str, ...]] = ()
    """The variables that this call has, besides those that all have."""
    needs: ClassVar[tuple[tuple[str, ...], ...]] = (("user_id",),)
    """It must use one variable from each of these."""

    @property
    def template(self) -> Any:
        """All that is filled in to make this call."""
        raise NotImplementedError

    @model_validator(mode="after")
    def _known_variables(self) -> Self:
        check_names(self.template, self.offers + EVERYWHERE)
        return self

    def uses(self, name: str) -> bool:
        return name in variables(self.template)


class Reporting(Call):
    """A call whose reply may list the ids that a write touched."""

    created: Path = ""
    updated: Path = ""
    deleted: Path = ""


class AddCall(Reporting):
    offers: ClassVar[tuple[str, ...]] = (
        "messages",
        "turns",
        "text",
        "at",
        "metadata",
        "key",
        "expires_in",
        "expires_at",
    )
    needs: ClassVar[tuple[tuple[str, ...], ...]] = (("user_id",), ("messages", "turns", "text"))
    run_id: Path = Field("", description="The id that `poll` follows. Without it, the write ends with its reply.")
    queued: bool = Field(False, description="The write goes on after its reply, which gives no id to follow.")

    @model_validator(mode="after")
    def _followed_in_one_way(self) -> Self:
        if self.queued and (self.run_id or self.created or self.updated or self.deleted):
            raise Invalid("`queued` is for a write whose reply names no run and no memories", "Remove it.")
        return self


class SeedCall(AddCall):
    offers = ("facts", "text", "topic", "metadata", "key", "expires_in", "expires_at")
    needs = (("user_id",), ("facts", "text"))

    @model_validator(mode="after")
    def _all_or_one(self) -> Self:
        if self.uses("facts") and (self.uses("text") or self.uses("topic")):
            raise Invalid("`facts` is all of them, while `text` and `topic` are those of one", "Use one of the two.")
        return self


class PollCall(Reporting):
    offers = ("run_id",)
    needs = (("run_id",),)
    status: Path = "status"
    error: Path = "error"
    completed: Words = ("completed", "succeeded", "success", "done")
    failed: Words = ("failed", "error", "cancelled", "canceled")
    running: Words = ("running", "pending", "queued", "processing")
    in_buffer: Words = ()


class ReadCall(Call):
    memories: Annotated[Path, Field(min_length=1, description="The list of memories; `@` for the whole reply.")]
    memory: MemoryPaths = Field(default_factory=MemoryPaths, description="Paths that differ in this call's reply.")
    missing_ok: bool = Field(False, description="A 404 means that the user has no memories yet.")


class SearchCall(ReadCall):
    offers = ("query", "limit", "retrieval", "topics", "filters", "conditions", "threshold")
    needs = (("user_id",), ("query",))
    retrieval: Many[Retrieval] = Field((), description="The kinds of search that a case may ask for.")
    max_limit: Positive | None = None
    operators: dict[Operator, str] = Field(default_factory=dict, description="The service's word for each operator.")

    @model_validator(mode="after")
    def _conditions_have_words(self) -> Self:
        if self.uses("conditions") != bool(self.operators):
            raise Invalid("{{conditions}} and `operators` need each other", "Give both, or neither.")
        return self


class ListCall(ReadCall):
    offers = ("page_size", "offset", "page", "cursor")
    page_size: Positive | None = Field(None, description="100 unless set. Without paging, the most that is listed.")
    first_page: Count = 1
    next_cursor: Path = ""
    more: Path = Field("", description="True while there is a further page.")
    total: Path = Field("", description="How many there are on all pages together.")
    scoped: bool = Field(False, description="Everything that is listed is the user's own, so cleanup may delete it.")

    @model_validator(mode="after")
    def _one_way_of_paging(self) -> Self:
        if sum(map(self.uses, ("offset", "page", "cursor"))) > 1:
            raise Invalid("this pages in two ways", "Use one of {{offset}}, {{page}} and {{cursor}}.")
        if self.uses("cursor") != bool(self.next_cursor):
            raise Invalid("{{cursor}} and `next_cursor` need each other", "Give both, or neither.")
        if "[?" in self.memories and (self.page_size or self.total or any(map(self.uses, self.offers))):
            raise Invalid("a filter in `memories` would hide how full a page is", "Move it to `memory.current`.")
        return self


class DeleteCall(Call):
    offers = ("id",)
    needs = (("id",),)


class UpdateCall(Call):
    offers = ("id", "text", "metadata")
    needs = (("id",), ("text",))


class MappedOptions(Model):
    memory: MemoryPaths = Field(default_factory=MemoryPaths)
    add: AddCall
    seed: SeedCall | None = None
    poll: PollCall | None = None
    search: SearchCall
    list: ListCall
    update: UpdateCall | None = None
    delete: DeleteCall | None = None
    purge: Call | None = None
    release: Call | None = None
    container: bool = Field(False, description="A user is a container of its own, which cleanup drops with `purge`.")
    consistent_reads: bool = Field(False, description="Reads show a finished write at once.")
    idempotent_writes: bool = Field(False, description="The service takes a repeated {{key}} for the same write.")
    global_ids: bool = Field(True, description="No two users have a memory with the same id.")

    @property
    def common_template(self) -> Any:
        """What is filled in for every call, such as headers."""
        raise NotImplementedError

    @property
    def calls(self) -> builtins.list[Call]:
        return [call for call in vars(self).values() if isinstance(call, Call)]

    def uses(self, name: str, *calls: Call | None) -> bool:
        """Whether each of these calls that exists sends the variable."""
        return name in variables(self.common_template) or all(call.uses(name) for call in calls if call)

    @model_validator(mode="after")
    def _calls_name_their_subject(self) -> Self:
        for name, call in vars(self).items():
            for choices in call.needs if isinstance(call, Call) else ():
                if not any(self.uses(choice, call) for choice in choices):
                    slots = " or ".join(f"{{{{{choice}}}}}" for choice in choices)
                    raise Invalid(f"`{name}` does not send {slots}", "Put it where the service expects it.")
        return self

    @model_validator(mode="after")
    def _writes_can_be_followed(self) -> Self:
        writes = [call for call in (self.add, self.seed) if call]
        if bool(self.poll) != any(call.run_id for call in writes):
            raise Invalid("`poll` and a write's `run_id` need each other", "Give both, or neither.")
        if self.idempotent_writes and not all(call.uses("key") for call in writes):
            raise Invalid("`idempotent_writes` is set, but a write does not send {{key}}", "Send it in every write.")
        return self

    @model_validator(mode="after")
    def _cleanup_is_possible(self) -> Self:
        if self.container and not self.purge:
            raise Invalid("`container` needs a `purge` call that drops it", "Add one.")
        if not self.container and not self.delete:
            raise Invalid("nothing could be cleaned up", "Add a `delete` call, or `purge` with `container = true`.")
        if not (self.container or self.list.scoped or self.paths(self.list).owner):
            raise Invalid(
                "cleanup could not tell a test user's memories from anyone else's",
                "Give `memory.owner`; or set `list.scoped = true` if the listing never holds another user's memory.",
            )
        return self

    def paths(self, call: ReadCall) -> MemoryPaths:
        return self.memory.model_copy(update=call.memory.model_dump(exclude_unset=True))
