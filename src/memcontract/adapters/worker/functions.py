"""In the worker: loads the functions that the `python` adapter names, and calls them."""

import inspect
import re
import sys
from collections.abc import AsyncIterable, Callable, Iterable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from datetime import datetime
from functools import partial, reduce
from typing import Any

from memcontract.base.errors import Problem, UsageError
from .background import Background
from .returned import memories_in, refuse_error
from .serving import Server

_WHERE = "The module must lie beside memcontract.toml or under src/, or be installed for the target's `python`."
_LONGEST_ERROR = 300


class FunctionHost:
    def __init__(
        self,
        server: Server,
        references: dict[str, str],
        factory: str | None,
        factory_arguments: dict[str, Any],
        threads: int,
        settle: float,
    ) -> None:
        self._server, self._references, self._own_threads = server, references, threads > 1
        self._factory, self._factory_arguments = factory, factory_arguments
        self._background = Background(server.code, settle)
        self._functions: dict[str, Any] = {}
        self._opened = AsyncExitStack()

    async def open(self) -> dict[str, Any]:
        """The parameters of each function, and whether it is async."""
        made = await self._loaded("factory", self._factory, self._make) if self._factory else None
        for role, reference in self._references.items():
            self._functions[role] = await self._loaded(role, reference, partial(self._find, made))
        functions = {role: _described(function) for role, function in self._functions.items()}
        return {"functions": functions, "python": sys.version.split()[0]}

    async def write(self, role: str, values: dict[str, Any], times: list[str]) -> str | None:
        """Returns a text that the function returned, which may tell of an error."""
        reference, results = self._references[role], []

        def check(result: Any) -> None:
            results.append([*result] if inspect.isgenerator(result) else result)  # a generator has not run yet
            refuse_error(result, reference)

        await self._background.finish(partial(self._call, role, values, times, check))
        return results[0][:_LONGEST_ERROR] if isinstance(results[0], str) else None

    async def read(self, role: str, values: dict[str, Any], times: list[str]) -> Any:
        def memories(result: Any) -> Any:
            means_nothing_found = result is None and _returns_something(self._functions[role])
            return [] if means_nothing_found else memories_in(result, self._references[role])

        self._background.begin_read()
        return await self._call(role, values, times, memories)

    async def close(self) -> None:
        await self._opened.aclose()

    async def _call(self, role: str, values: dict[str, Any], times: list[str], read: Callable[[Any], Any]) -> Any:
        """`times` names the values that are times, which travel as text.

        A result is `read` where it was made, since a cursor or a lazy query works on no other thread or loop.
        """
        values |= {name: datetime.fromisoformat(values[name]) for name in times}
        function = self._functions[role]
        in_order = [values.pop(p.name, p.default) for p in _parameters(function) if p.kind is p.POSITIONAL_ONLY]

        async def read_later(result: Any) -> Any:
            result = await result if inspect.isawaitable(result) else result
            return read([item async for item in result] if _is_async_stream(result) else result)

        def call() -> Any:
            result = function(*in_order, **values)
            return read_later(result) if inspect.isawaitable(result) or _is_async_stream(result) else read(result)

        if inspect.iscoroutinefunction(function):
            return await call()
        return await self._server.run(call, own_thread=self._own_threads)

    async def _loaded(self, key: str, reference: str, load: Any) -> Any:
        try:
            return await load(reference)
        except (Exception, SystemExit) as error:  # importing runs the code, which can raise anything
            remedy = _WHERE if isinstance(error, ModuleNotFoundError) else None
            cause = f"cannot load `{reference}`: {self._server.explain(error)}"
            raise UsageError([Problem(cause, remedy, key=("options", key))]) from None

    async def _find(self, made: Any, reference: str) -> Any:
        if ":" in reference:
            found = (await self._server.run(lambda: [self._server.code.load(reference)]))[0]
        else:
            found = reduce(getattr, reference.split("."), made)
        if not callable(found):
            raise TypeError(f"it is of the type {type(found).__name__}, and not a function")
        return found

    async def _make(self, reference: str) -> Any:
        """A factory that yields, like a fixture or a web framework's lifespan, is resumed when the process ends."""
        factory = (await self._server.run(lambda: [self._server.code.load(reference)]))[0]
        if not callable(factory):
            return factory
        plain = inspect.unwrap(factory)
        if inspect.isasyncgenfunction(plain):
            opening = asynccontextmanager(factory) if plain is factory else factory
            return await self._opened.enter_async_context(opening(**self._factory_arguments))
        if inspect.isgeneratorfunction(plain):
            context = (contextmanager(factory) if plain is factory else factory)(**self._factory_arguments)
            return await self._server.run(partial(self._opened.enter_context, context))
        return await self._server.run(partial(factory, **self._factory_arguments))


def _parameters(function: Any) -> list[inspect.Parameter]:
    return [*inspect.signature(function).parameters.values()]


def _is_async_stream(result: Any) -> bool:
    return isinstance(result, AsyncIterable) and not isinstance(result, Iterable)


def _returns_something(function: Any) -> bool:
    """None may mean "no memories", but is also what a function gives that has forgotten its `return`."""
    try:
        return bool(re.search(r"\breturn +(?!None\b)\S", inspect.getsource(function)))
    except (OSError, TypeError):
        return False


def _described(function: Any) -> Mapping[str, Any]:
    parameters = _parameters(function)
    named = [p for p in parameters if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    plain = inspect.unwrap(function)
    return {
        "parameters": [p.name for p in named],
        "required": [p.name for p in named if p.default is p.empty],
        "takes_any": any(p.kind is p.VAR_KEYWORD for p in parameters),
        "is_async": inspect.iscoroutinefunction(plain) or inspect.isasyncgenfunction(plain),
    }
