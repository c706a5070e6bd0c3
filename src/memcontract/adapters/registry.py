"""Finds an adapter by its built-in name, its entry point, or `module:Class`."""

import importlib
import sys
from pathlib import Path
from typing import Any

from memcontract.base.commands import command_line
from memcontract.base.errors import MemcontractError, UsageError
from memcontract.base.wording import suggest
from .base import Adapter
from .recipes import RECIPES

ENTRY_POINT_GROUP = "memcontract.adapters"

BUILT_IN = {
    "sandbox": "memcontract.adapters.sandbox:SandboxAdapter",
    "python": "memcontract.adapters.python:PythonAdapter",
    "engram": "memcontract.adapters.engram:EngramAdapter",
    "hindsight": "memcontract.adapters.hindsight:HindsightAdapter",
    "mem0": "memcontract.adapters.mem0:Mem0Adapter",
    "mem0-platform": "memcontract.adapters.mem0_platform:Mem0PlatformAdapter",
    "mem0-server": "memcontract.adapters.mem0_server:Mem0ServerAdapter",
    "zep": "memcontract.adapters.zep:ZepAdapter",
    "pgvector": "memcontract.adapters.pgvector:PgvectorAdapter",
    "langgraph": "memcontract.adapters.langgraph:LangGraphAdapter",
    "http": "memcontract.adapters.http:TemplateAdapter",
    "mcp": "memcontract.adapters.mcp:McpAdapter",
    "graphiti": "memcontract.adapters.graphiti:GraphitiAdapter",
}


def reference_of(name: str) -> str:
    """`module:Class` for an adapter's name. Nothing is imported."""
    if name in BUILT_IN or ":" in name:
        return BUILT_IN.get(name, name)
    from importlib.metadata import entry_points

    installed = {point.name: point.value for point in entry_points(group=ENTRY_POINT_GROUP)}
    if name not in installed and name in RECIPES:
        command = command_line("init", "--adapter", name)
        raise UsageError(f"`{name}` is a recipe for the adapter `{RECIPES[name]}`", f"`{command}` writes its target.")
    if name not in installed:
        raise UsageError(f"there is no adapter `{name}`", suggest(name, [*BUILT_IN, *RECIPES, *installed]))
    return installed[name]


def adapter_class(name: str, root: Path) -> type[Adapter]:
    found = load_object(reference_of(name), root)
    if not (isinstance(found, type) and issubclass(found, Adapter)):
        raise UsageError(f"`{name}` is not an adapter", "Make it a subclass of memcontract.Adapter.")
    if missing := sorted(found.__abstractmethods__):
        raise UsageError(f"the adapter `{name}` lacks methods", f"Write: {', '.join(missing)}.")
    return found


def load_object(reference: str, root: Path) -> Any:
    """What `module:name` points at. The module is installed, or lies in the suite's folder."""
    module_name, _, attributes = reference.partition(":")
    if not module_name or not attributes:
        raise UsageError(f"`{reference}` does not name a Python object", "Write it like pkg.module:name.")
    if not module_name.startswith("memcontract.") and str(root) not in sys.path:
        sys.path.append(str(root))
        importlib.invalidate_caches()
    try:
        found: Any = importlib.import_module(module_name)
        for attribute in attributes.split("."):
            found = getattr(found, attribute)
    except MemcontractError:
        raise
    except Exception as error:  # importing runs the user's code, which can raise anything
        raise UsageError(
            f"cannot load `{reference}`: {type(error).__name__}: {error}",
            "The module must be installed, or lie beside memcontract.toml.",
        ) from None
    return found
