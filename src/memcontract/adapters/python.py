"""The user's own functions, such as `remember` and `recall`, called in a worker."""

import builtins
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from memcontract.base.errors import Problem, ServiceError, UsageError
from memcontract.base.wording import counted
from memcontract.model.base import digest
from memcontract.model.config import Target
from memcontract.model.filters import OPERATORS
from memcontract.model.history import Memory
from memcontract.model.visibility import DIMENSIONS
from .base import Add, Capabilities, Fact, Listing, Note, Query, Run, Scope, Settings
from .library_calls import openai_messages
from .prompt_block import memory_lines, reads_as_an_error
from .python_options import OFFERED, Function, PythonOptions
from .worker.hosted import WorkerAdapter
from .worker.launch import Launch
from .worker.process import CodeRaised, Worker

_TIME_TO_IMPORT = 30.0


class PythonAdapter(WorkerAdapter):
    in_worker = True
    starter_config = """\
# python = ".venv/bin/python"   # your project's interpreter, if memcontract is installed elsewhere
allow = ["purge"]               # lets cleanup erase each throwaway user

# Your own functions, async or not. Parameters are filled by name: user_id, messages, query, limit, ...
[targets.NAME.options]
add = "myapp.memory:remember"
search = "myapp.memory:recall"
purge = "myapp.memory:erase_user"
# With `list`, `seed`, `update` and `delete` too, more can be checked. The last two need `list`.
# For a class, set factory = "myapp.memory:Store", and name its methods alone: add = "remember".

# To record the model's replies for `run --rerun`: a variable that your code reads = the real address.
# [targets.NAME.models]
# OPENAI_BASE_URL = "https://api.openai.com/v1"
"""

    def __init__(self, settings: Settings, target: Target, launch: Launch) -> None:
        super().__init__(settings)
        self.options = options = settings.parse_options(PythonOptions)
        self._target = target
        self._own_ids: dict[str, Any] = {}
        self._written_to: set[str | None] = set()
        self._like_errors: set[str] = set()
        """Texts that we stored although they read as errors."""
        setup = options.model_dump(include={"factory", "factory_arguments", "threads"})
        self.worker = Worker(
            "functions:FunctionHost",
            setup | {"references": options.functions, "settle": target.settle},
            python=settings.secrets.expand(target.python, "python"),
            root=settings.root,
            launch=launch,
            secrets=settings.secrets,
            timeout=max(target.run_timeout, _TIME_TO_IMPORT),
        )
        described = self.worker.description["functions"]
        self._functions = {role: Function(role, options, **told) for role, told in described.items()}
        if problems := [p for function in self._functions.values() for p in function.problems()] or self._no_cleanup():
            self.close()
            raise UsageError(problems)
        self.capabilities = self._capabilities()
        if not all(function.is_async for function in self._functions.values()):
            self.most_samples = options.threads  # a call that waited for a thread would use up its step's time

    @property
    def _cleans_by_id(self) -> bool:
        return bool(self.options.list and self.options.delete)

    @property
    def _cleans_by_purge(self) -> bool:
        return bool(self.options.purge and "purge" in self._target.allow)

    def _no_cleanup(self) -> builtins.list[Problem]:
        if self._cleans_by_id or self._cleans_by_purge or self.options.ephemeral:
            return []
        remedy = "Name `list` and `delete`, or `purge`. If the store is a throwaway one, set ephemeral = true."
        if self.options.purge:
            remedy = f'If `{self.options.purge}` erases only the user that it is given, set allow = ["purge"].'
        return [Problem("nothing could remove what the tests store", remedy, key=("options",))]

    def _capabilities(self) -> Capabilities:
        writes = [self._functions[role] for role in ("add", "seed") if role in self._functions]
        search, update = self._functions["search"], self._functions.get("update")

        def all_take(value: str, functions: Sequence[Function] = writes) -> bool:
            return all(function.takes(value) for function in functions)

        def has_scope(name: str) -> bool:
            # A listing that ignored the name would miss the teammates' memories, or show another agent's as a leak.
            listed = "list" in self._functions and (name == "team" or name in self._target.isolates)
            return all_take(f"{name}_id", [*writes, search, *([self._functions["list"]] if listed else [])])

        return Capabilities(
            metadata=all_take("metadata"),
            filters=search.takes("filters"),
            operators=OPERATORS if search.takes("filters") else frozenset(),
            threshold=search.takes("threshold"),
            times=self._functions["add"].takes("now"),
            scopes=frozenset(filter(has_scope, DIMENSIONS)),
            expiry=0.0 if all_take("expires_in") else None,
            clock=all_take("now", [*writes, search, *filter(None, [self._functions.get("list")])]),
            options=True,
            update_metadata=bool(update and update.takes("metadata")),
            # Work in the worker is waited for. Work elsewhere, as in a job queue, is what a user sets `settle` for.
            consistent_reads="settle" not in self._target.model_fields_set,
            global_ids=False,
            ephemeral=self.options.ephemeral,
            without=frozenset(OFFERED.keys() - self._functions.keys()),
        )

    @property
    def address(self) -> str:
        return (self.options.factory or self.options.add).partition(":")[0]

    def notes(self) -> Sequence[Note]:
        def told(function: Function) -> str:
            given = ", ".join(name if name == value else f"{name}={value}" for name, value in function.filled.items())
            return f"{'async ' * function.is_async}{self.options.functions[function.role]}({given})"

        version, files = self.worker.description["python"], counted(len(self.worker.files), "file")
        python = Note("python", f"{version}, which loaded {files} of the project")
        notes = [python]
        for role, function in self._functions.items():
            unused = role in ("update", "delete") and "list" not in self._functions
            notes.append(Note(role, told(function) + " is never called without `list`" * unused, warning=unused))
        return notes

    def add(self, scope: Scope, request: Add) -> Run:
        values = _stored_with(scope, request) | ({"now": request.at} if request.at else {})
        if self._functions["add"].takes("messages"):
            said = "\n".join(message.content for message in request.messages if message.role == "user")
            calls = [values | {"messages": openai_messages(request.messages), "text": said}]
        else:
            calls = [values | {"text": message.content} for message in request.messages if message.role == "user"]
        return self._write("add", scope, calls, request.options)

    def seed(self, scope: Scope, facts: Sequence[Fact], key: str) -> Run:
        calls = [
            _stored_with(scope, fact) | {"text": fact.text, "messages": [{"role": "user", "content": fact.text}]}
            for fact in facts
        ]
        return self._write("seed", scope, calls, facts[0].options if facts else {})

    def search(self, scope: Scope, query: Query) -> Sequence[Memory]:
        filters = dict(query.filters)
        for condition in query.conditions:
            filters.setdefault(condition.path[0], {})[condition.operator] = condition.value
        values = {"query": query.text, "limit": query.limit, "filters": filters or None, "threshold": query.threshold}
        hits = self._memories(self._read("search", scope, values, query.options), None)
        # A function with no `limit` decides for itself how much the agent sees, unless the case asks for fewer.
        asks_for_fewer = query.limit != Query.limit and not self._functions["search"].takes("limit")
        return hits[: query.limit] if asks_for_fewer else hits

    def list(self, scope: Scope) -> Listing:
        # A team's listing holds what teammates wrote too.
        return Listing(self._memories(self._read("list", scope, {}, {}), scope.team_id or scope.user_id))

    def delete(self, scope: Scope, memory_id: str) -> None:
        self._call("delete", scope, {"memory_id": self._own_id(memory_id)}, {})

    def update(self, scope: Scope, memory_id: str, text: str, metadata: Any = None, options: Any = None) -> None:
        values = {"memory_id": self._own_id(memory_id), "text": text, "metadata": metadata}
        self._call("update", scope, values, options or {})

    def purge(self, scope: Scope) -> None:
        self._call("purge", scope, {}, {})

    def _write(self, role: str, scope: Scope, calls: Sequence[Mapping[str, Any]], options: Mapping[str, Any]) -> Run:
        self._written_to.update(filter(None, [scope.user_id, scope.team_id]))
        try:
            for values in calls:
                self._call(role, scope, values, options)
        except CodeRaised as error:
            return Run("failed", error=str(error))
        return Run()

    def _read(self, role: str, scope: Scope, values: Mapping[str, Any], options: Mapping[str, Any]) -> Any:
        """Memories as data. A block's fixed wording must not be taken for a leak into a new user's scope."""
        if not isinstance(block := self._call(role, scope, values, options), str):
            return block
        texts = [*memory_lines(block, self.options.ignore_lines)]
        if texts and not {scope.user_id, scope.team_id} & self._written_to and (file := self._file_with(texts)):
            raise ServiceError(
                f"for a new user, `{self.options.functions[role]}` returned `{texts[0][:200]}`, which is written in "
                f"{file}. If that is no memory, put a pattern for it under `ignore_lines`"
            )
        return [{"text": text} for text in texts]

    def _file_with(self, texts: Sequence[str]) -> str | None:
        """One of the project's files, if they hold all these texts between them."""
        sources = {}
        for file in sorted(self.worker.files.copy()):
            with suppress(OSError):
                sources[file] = (self.settings.root / file).read_text("utf-8", "replace")
        found = [next((file for file, source in sources.items() if text in source), None) for text in texts]
        return found[0] if all(found) else None

    def _call(self, role: str, scope: Scope, values: Mapping[str, Any], options: Mapping[str, Any]) -> Any:
        ids = {name: getattr(scope, name) for name in ("user_id", "agent_id", "session_id", "team_id")}
        function = self._functions[role]
        for name in options:
            if function.filled.get(name) in ids or not (name in function.parameters or function.takes_any):
                cause = f"the step's option `{name}` cannot be passed to `{self.options.functions[role]}`"
                raise ServiceError(cause, not_accepted=True)
        arguments = function.arguments({**ids, "now": scope.now or datetime.now(UTC), **values})
        times = {name: value.isoformat() for name, value in arguments.items() if isinstance(value, datetime)}
        reads = role in ("search", "list")
        timeout = self._target.run_timeout + (0.0 if reads else self._target.settle)
        given = {**arguments, **times, **options}
        if reads_as_an_error(text := values.get("text") or ""):
            self._like_errors.add(text.strip().partition("\n")[0])
        result = self.worker.call("read" if reads else "write", role, given, [*times], timeout=timeout)
        if isinstance(result, str) and reads_as_an_error(result) and not any(t in result for t in {*self._like_errors}):
            raise ServiceError(f"`{self.options.functions[role]}` returned an error: {result.strip()[:300]}")
        return result

    def _own_id(self, memory_id: str) -> Any:
        """A row's number goes back as a number."""
        if memory_id.startswith("text:"):
            raise ServiceError(f"`{self.options.list}` gave no `id` for a memory, so it cannot be deleted or updated")
        return self._own_ids.get(memory_id, memory_id)

    def _memories(self, returned: Any, owner: str | None) -> builtins.list[Memory]:
        """A memory without an id is known by its text. `owner` is for those that name none."""
        seen: Counter[str] = Counter()
        memories = []
        for item in returned:
            seen[item["text"]] += 1
            given = item.get("id")
            memory_id = f"text:{digest([item['text'], seen[item['text']]])}" if given is None else str(given)
            if isinstance(given, int):
                self._own_ids[memory_id] = given
            memories.append(Memory(**item | {"id": memory_id, "owner": item.get("owner") or owner}))
        return memories


def _stored_with(scope: Scope, write: Add | Fact) -> dict[str, Any]:
    return {"metadata": scope.as_metadata() | dict(write.metadata), "expires_in": write.expires_in}
