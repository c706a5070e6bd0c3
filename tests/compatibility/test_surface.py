"""Programs written against a release keep working. Lines may be added to surface.txt, never changed or removed."""

import dataclasses
import inspect
from pathlib import Path

import click
from pydantic import BaseModel

import memcontract
import memcontract.testing
from memcontract.adapters.registry import BUILT_IN
from memcontract.cli import cli


def parameters(name, function):
    for index, parameter in enumerate(inspect.signature(function).parameters.values()):
        place = "keyword" if parameter.kind >= parameter.KEYWORD_ONLY else f"position {index}"
        yield f"{name}({parameter.name}) {place}{' required' if parameter.default is parameter.empty else ''}"


def members(name, thing):
    yield name
    if not inspect.isclass(thing):
        yield from parameters(name, thing) if callable(thing) else ()
        return
    if issubclass(thing, BaseModel):
        yield from (f"{name}.{field}" for field in thing.model_fields)
    elif dataclasses.is_dataclass(thing) or "__init__" in vars(thing):
        yield from parameters(name, thing)
    for key, member in vars(thing).items():
        if not key.startswith(("_", "model_")) and (inspect.isfunction(member) or isinstance(member, property)):
            yield from members(f"{name}.{key}", member)


def surface():
    for module in (memcontract, memcontract.testing):
        for name in module.__all__:
            yield from members(f"{module.__name__}.{name}", getattr(module, name))
    yield from (f"adapter {name}" for name in BUILT_IN)
    context = click.Context(cli)
    for name in cli.list_commands(context):
        for parameter in cli.get_command(context, name).params:
            if isinstance(parameter, click.Argument):
                yield f"command {name} {parameter.name.upper()}"
            else:
                takes = "" if parameter.is_flag else " VALUE"
                yield from (f"command {name} {flag}{takes}" for flag in (*parameter.opts, *parameter.secondary_opts))


def test_the_public_surface_is_the_pinned_one():
    pinned = set(Path(__file__).with_name("surface.txt").read_text().splitlines())
    current = set(surface())
    assert pinned - current == set(), "these were released, and must keep working"
    assert current - pinned == set(), "add these to surface.txt if they are meant to be public for good"
