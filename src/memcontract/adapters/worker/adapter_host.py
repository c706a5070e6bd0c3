"""In the worker: builds an `Adapter`, and calls its methods."""

import importlib.util
import sys
from dataclasses import asdict
from functools import partial
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Any

from memcontract.base.errors import MemcontractError, Problem, UsageError
from memcontract.base.hiding import Secret
from memcontract.base.secrets import Secrets
from .serving import Server


class AdapterHost:
    def __init__(self, server: Server, adapter: str, settings: dict[str, Any], yaml_folder: str) -> None:
        if sys.version_info < (3, 11) or not importlib.util.find_spec("pydantic"):
            cause = f"the adapter `{adapter}` needs Python 3.11 or later with pydantic 2, which {sys.executable} is not"
            raise UsageError([Problem(cause, "Install the target's library there.", key=("python",))])
        self._server, self._name, self._settings = server, adapter, settings
        sys.meta_path.append(_LentYaml(yaml_folder))

    async def open(self) -> Any:
        from ..base import Adapter
        from .values import encode

        try:
            self._adapter = adapter = await self._server.run(self._build)
        except MemcontractError:
            raise
        except Exception as error:  # a library's constructor can raise anything
            raise UsageError(f"the adapter raised {self._server.explain(error)}", "Check its settings.") from None
        methods = [name for name, member in vars(Adapter).items() if callable(member) and name[0] != "_"]
        return {
            "capabilities": encode(adapter.capabilities),
            "address": adapter.address,
            "methods": [name for name in methods if adapter.can(name)],
            "is_library": adapter.in_worker,
        }

    def _build(self) -> Any:
        from ..base import Settings
        from ..registry import adapter_class
        from .values import decode

        secrets = _ToldSecrets(self._server)
        settings = Settings(**decode(self._settings), root=Path.cwd(), secrets=secrets)
        kind = adapter_class(self._name, settings.root)
        if any(parent.__name__ == "HttpAdapter" for parent in kind.__mro__):
            import httpx

            return kind(settings, httpx.Client(timeout=None))  # type: ignore[call-arg]
        return kind(settings)

    async def call(self, method: str, arguments: Any, keywords: Any) -> Any:
        from .values import decode, encode

        call = partial(getattr(self._adapter, method), *decode(arguments), **decode(keywords))
        return encode(await self._server.run(call, own_thread=True))

    async def close(self) -> None:
        await self._server.run(self._adapter.close)


class _ToldSecrets(Secrets):
    """Each secret that the adapter comes across goes back with the next reply, to be scrubbed from what is stored."""

    def __init__(self, server: Server) -> None:
        super().__init__()
        self._server = server

    def _note(self, secret: Secret) -> None:
        super()._note(secret)
        self._server.new_secrets.append(asdict(secret))


class _LentYaml:
    """Finds our own PyYAML where the interpreter has none, since adapters read their libraries' configs with it."""

    def __init__(self, folder: str) -> None:
        self._folder = folder

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, [self._folder]) if name == "yaml" else None
