"""What the adapters that call a Python library share: its import, its errors, and the user's own functions."""

import importlib.util
import inspect
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from memcontract.base.errors import MemcontractError, Raised, ServiceError, UsageError
from memcontract.model.transcript import Message
from .base import Settings
from .outages import describe, outage
from .registry import load_object

Item = TypeVar("Item")

_LISTING_SIZES = (200, 2_000, 20_000, 200_000)


def require(extra: str, *modules: str, package: str | None = None) -> None:
    """`package` is what to install, where the adapter's extra does not bring it."""
    for module in modules:
        try:
            found = importlib.util.find_spec(module)
        except ModuleNotFoundError:
            found = None
        if found is None:
            install = f"Install {package}" if package else f"Install memcontract with its extra [{extra}]"
            raise UsageError(
                f"the `{extra}` adapter needs the package `{module}`, which is not installed for {sys.executable}",
                f"{install}. Replaying cassettes works without it.",
            )


@contextmanager
def library_errors() -> Iterator[None]:
    try:
        yield
    except MemcontractError:
        raise
    except Exception as error:  # a library, and whatever it plugs in, can raise anything
        raise outage(error) or Raised(describe(error)) from None


class ExtractionFailed(MemcontractError):
    """The pipeline under test broke on a conversation, which makes the run a failed one."""


@contextmanager
def extracting() -> Iterator[None]:
    try:
        yield
    except ServiceError:
        raise
    except Exception as error:
        raise outage(error) or ExtractionFailed(describe(error)) from None


def read_all(fetch: Callable[[int], Sequence[Item]]) -> tuple[Sequence[Item], bool]:
    """Ask for ever more until fewer come back, for libraries with no stable paging. Also says if that was all."""
    for size in _LISTING_SIZES:
        items = fetch(size)
        if len(items) < size:
            return items, True
    return items, False


def openai_messages(messages: Sequence[Message]) -> list[dict[str, Any]]:
    return [
        {"content": message.content} | message.model_dump(mode="json", exclude={"at"}, exclude_defaults=True)
        for message in messages
    ]


def load_function(reference: str, settings: Settings) -> Callable[..., Any]:
    function: Callable[..., Any] = load_object(reference, settings.root)
    if not callable(function):
        raise UsageError(f"`{reference}` is not a function", "Name one like pkg.module:function.")
    return function


def awaited(result: Any) -> Any:
    if not inspect.iscoroutine(result):
        return result
    import asyncio

    return asyncio.run(result)


class Extractor:
    """The user's function from messages to texts. Without one, each of the user's messages is a memory."""

    def __init__(self, reference: str | None, settings: Settings) -> None:
        self.reference = reference
        self.function = load_function(reference, settings) if reference else None

    def takes(self, parameter: str) -> bool:
        return self.function is not None and parameter in inspect.signature(self.function).parameters

    def __call__(self, messages: Sequence[Message], **offered: Any) -> list[str] | None:
        """The texts to store; None if the function returned nothing. It gets those of `offered` that it names."""
        if self.function is None:
            return [message.content for message in messages if message.role == "user"]
        with extracting():
            context = {name: value for name, value in offered.items() if self.takes(name)}
            texts = awaited(self.function(openai_messages(messages), **context))
            texts = [*texts] if isinstance(texts, Iterator | tuple) else texts
        if texts is None or (isinstance(texts, list) and all(isinstance(text, str) for text in texts)):
            return texts
        raise ServiceError(f"`{self.reference}` must return a list of texts, or None")
