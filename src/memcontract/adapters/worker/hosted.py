"""Adapters whose work is done in a worker."""

import inspect
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import yaml

from memcontract.base.errors import Problem, UsageError
from memcontract.model.config import Target
from memcontract.model.history import Memory
from ..base import Adapter, Add, Listing, Query, Run, Scope, Settings
from ..registry import BUILT_IN, adapter_class
from .launch import Launch
from .process import Worker
from .values import decode, encode

_TIME_TO_IMPORT = 120.0


class WorkerAdapter(Adapter):
    worker: Worker
    most_samples: int | None = None
    """How many samples may play at once, where that is limited."""

    def restart(self) -> None:
        self.worker.restart()

    def close(self) -> None:
        self.worker.close()


class HostedAdapter(WorkerAdapter):
    """Stands for any adapter, which is built in the worker and called there from many threads as usual."""

    def __init__(self, settings: Settings, target: Target, launch: Launch) -> None:
        super().__init__(settings)
        given = {"base_url": settings.base_url, "api_key": settings.api_key, "options": settings.options}
        setup = {"adapter": target.adapter, "settings": encode(given), "yaml_folder": Path(yaml.__file__).parents[1]}
        self.worker = Worker(
            "adapter_host:AdapterHost",
            setup,
            python=settings.secrets.expand(target.python, "python"),
            root=settings.root,
            launch=launch,
            secrets=settings.secrets,
            timeout=max(target.run_timeout, _TIME_TO_IMPORT),
        )
        told = self.worker.description
        self.capabilities, self._methods = decode(told["capabilities"]), set(told["methods"])
        # Only a library lives in the worker. For the client of a server, a new process would restart nothing.
        if told["is_library"] and "restart" not in self.capabilities.without:
            self._methods.add("restart")
        optional = self._methods - {"close", "can", *["restart"] * told["is_library"]}
        vars(self).update({name: self._method(name) for name in optional})

    @property
    def address(self) -> str:
        return str(self.worker.description["address"])

    def can(self, method: str) -> bool:
        return method in self._methods

    def _method(self, name: str) -> Callable[..., Any]:
        return partial(self._call, name)

    def _call(self, method: str, *arguments: Any, **keywords: Any) -> Any:
        return decode(self.worker.call("call", method, encode([*arguments]), encode(keywords)))

    def add(self, scope: Scope, request: Add) -> Run:
        run: Run = self._call("add", scope, request)
        return run

    def search(self, scope: Scope, query: Query) -> Sequence[Memory]:
        hits: Sequence[Memory] = self._call("search", scope, query)
        return hits

    def list(self, scope: Scope) -> Listing:
        listing: Listing = self._call("list", scope)
        return listing

    def delete(self, scope: Scope, memory_id: str) -> None:
        self._call("delete", scope, memory_id)


def runs_in_worker(target: Target, root: Path, *, in_checkout: bool = False) -> bool:
    """Libraries do. So does a user's adapter that needs its own interpreter, variables, modules or event loop."""
    if target.adapter not in BUILT_IN:
        if target.python or target.models or in_checkout:
            return True
        kind = adapter_class(target.adapter, root)
        return any(inspect.iscoroutinefunction(getattr(kind, name)) for name in vars(Adapter) if name[0] != "_")
    if adapter_class(target.adapter, root).in_worker:
        return True
    if key := "python" if target.python else "models" if target.models else None:
        cause = f"`{key}` has no effect on the adapter `{target.adapter}`, which runs none of your code"
        raise UsageError([Problem(cause, "Remove it.", key=(key,))])
    return False


def start_in_worker(target: Target, settings: Settings, launch: Launch) -> WorkerAdapter:
    kind: Any = adapter_class(target.adapter, settings.root) if target.adapter == "python" else HostedAdapter
    adapter: WorkerAdapter = kind(settings, target, launch)
    return adapter
