"""The options of the `python` adapter, and how a function's parameters are filled from them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from memcontract.base.errors import Invalid, Problem
from memcontract.model.base import Many, Model, Text

_Id = Literal["user_id", "agent_id", "session_id", "team_id", "memory_id"]
Value = Literal[_Id, "now", "messages", "text", "metadata", "expires_in", "query", "limit", "filters", "threshold"]

_SCOPE = ("user_id", "agent_id", "session_id", "team_id", "now")
_WRITE = (*_SCOPE, "messages", "text", "metadata", "expires_in")
OFFERED = {
    "add": _WRITE,
    "seed": _WRITE,
    "search": (*_SCOPE, "query", "limit", "filters", "threshold"),
    "list": _SCOPE,
    "delete": (*_SCOPE, "memory_id"),
    "update": (*_SCOPE, "memory_id", "text", "metadata"),
    "purge": _SCOPE,
}
"""What each function can be given."""
_NEEDED: dict[str, list[tuple[str, ...]]] = {
    "add": [("user_id",), ("messages", "text")],
    "seed": [("user_id",), ("text", "messages")],
    "search": [("user_id",)],
    "list": [("user_id",)],
    "delete": [("memory_id",)],
    "update": [("memory_id",), ("text",)],
    "purge": [("user_id",)],
}
_REFERENCE = re.compile(r"(?:\w+(?:\.\w+)*:)?\w+(?:\.\w+)*")


class PythonOptions(Model):
    add: Text = Field(description="`module:function`, or the name of a method of what `factory` returns.")
    search: Text
    seed: Text | None = Field(None, description="Stores a text as it is.")
    list: Text | None = None
    delete: Text | None = None
    update: Text | None = None
    purge: Text | None = Field(None, description="Erases one user.")
    factory: Text | None = Field(None, description="`module:name` of an object, or of what makes one. It runs first.")
    factory_arguments: dict[str, Any] = Field(default_factory=dict)
    arguments: dict[str, Value] = Field(default_factory=dict, description="What fills a parameter of another name.")
    constants: dict[str, Any] = Field(default_factory=dict, description="Fixed values for parameters, by name.")
    ephemeral: bool = Field(False, description="Nothing needs cleaning up, as with a store in memory.")
    threads: Annotated[int, Field(ge=1, le=512, description="Calls at once, for code that is not async.")] = 1
    ignore_lines: Many[Text] = Field((), description="Patterns for the lines of a prompt block that are no memory.")

    @property
    def functions(self) -> dict[str, str]:
        return {role: reference for role in OFFERED if (reference := getattr(self, role))}

    @model_validator(mode="after")
    def _usable(self) -> Self:
        for key, reference in (self.functions | ({"factory": self.factory} if self.factory else {})).items():
            if not _REFERENCE.fullmatch(reference) or (":" not in reference and (key == "factory" or not self.factory)):
                remedy = "Write it like myapp.memory:remember. A method's name alone needs a `factory`."
                raise Invalid(f"`{reference}` does not name a function", remedy, (key,))
        for pattern in self.ignore_lines:
            try:
                re.compile(pattern)
            except re.error as error:
                raise Invalid(f"`{pattern}` is not a regular expression: {error}", key=("ignore_lines",)) from None
        return self


@dataclass(frozen=True)
class Function:
    """One of the user's functions, as the worker describes it."""

    role: str
    options: PythonOptions
    parameters: Sequence[str]
    required: Sequence[str]
    takes_any: bool
    is_async: bool

    @property
    def filled(self) -> dict[str, str]:
        """The value for each parameter. `**kwargs` gets only what `arguments` names, since it may ignore the rest."""
        renamed, fixed = self.options.arguments, self.options.constants
        named = {name: renamed.get(name, name) for name in self.parameters if name not in fixed}
        further = {name: value for name, value in renamed.items() if self.takes_any and value not in named.values()}
        return {name: value for name, value in (named | further).items() if value in OFFERED[self.role]}

    def takes(self, value: str) -> bool:
        return value in self.filled.values()

    def arguments(self, values: Mapping[str, Any]) -> dict[str, Any]:
        """A value that the step lacks leaves a parameter at its default, or else is None."""
        given = {name: values.get(value) for name, value in self.filled.items()}
        fixed = {name: value for name, value in self.options.constants.items() if name in self.parameters}
        return {name: value for name, value in given.items() if value is not None or name in self.required} | fixed

    def problems(self) -> Iterator[Problem]:
        reference, key = self.options.functions[self.role], ("options", self.role)
        unfilled = [name for name in self.required if name not in self.filled and name not in self.options.constants]
        missing = [choice for choice in _NEEDED[self.role] if not any(map(self.takes, choice))]
        guesses = zip(unfilled or ["its_name"], missing or [("user_id",)], strict=False)
        example = "arguments = {" + ", ".join(f'{name} = "{choice[0]}"' for name, choice in guesses) + "}"
        if unfilled[:1] == ["self"]:
            owner, _, method = reference.rpartition(".")
            remedy = f'Set factory = "{owner}" and {self.role} = "{method}". `factory_arguments` go to its constructor.'
            yield Problem(f"`{reference}` is a method, so it needs an object", remedy, key=key)
        elif unfilled:
            names = ", ".join(f"`{name}`" for name in unfilled)
            yield Problem(
                f"nothing fills the parameter{'s' * bool(unfilled[1:])} {names} of `{reference}`",
                f"Say what it is, like {example}, or give it a value under `constants`.\n"
                f"`{self.role}` can be given: {', '.join(OFFERED[self.role])}.",
                key=key,
            )
        elif missing:
            wanted = " or ".join(f"`{value}`" for value in missing[0])
            yield Problem(f"`{reference}` takes no {wanted}", f"Say which parameter it is, like {example}.", key=key)
