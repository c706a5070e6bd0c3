"""Reads the user's Mem0 config, and sets Mem0 up to leave no trace."""

import atexit
import importlib
import json
import logging
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Mapping
from typing import Any

import yaml
from pydantic import ValidationError

from memcontract.base.errors import Location, Problem, UsageError
from memcontract.base.wording import suggest
from .base import Settings
from .library_calls import describe
from .registry import load_object

_PLACE_KEYS = ("connection_string", "url", "redis_url", "host", "port", "dbname", "path", "collection_name")
_CREDENTIALS = re.compile(r"(?<=://)\S*@|\bpassword\s*=\s*(?:'[^']*'|[^\s&]+)|\?.*")


def load_config(source: Mapping[str, Any] | str, settings: Settings) -> Any:
    """Mem0's `MemoryConfig`."""
    _keep_mem0_quiet()
    # Mem0 copies every message to its history file, and has no call that removes one user's.
    return _checked(_read_config(source, settings) | {"history_db_path": ":memory:"})


def store_address(config: Any) -> str:
    store = config.vector_store
    places = [getattr(store.config, key, None) for key in _PLACE_KEYS]
    return " ".join([store.provider, *(_CREDENTIALS.sub("", str(place)) for place in places if place)])


def _keep_mem0_quiet() -> None:
    """No telemetry, no install id in the home folder, and no log lines between ours."""
    os.environ["MEM0_TELEMETRY"] = "false"
    for name in ("mem0.memory.telemetry", "mem0.memory.main"):
        if name in sys.modules:
            vars(sys.modules[name])["MEM0_TELEMETRY"] = False
    if "MEM0_DIR" not in os.environ:
        os.environ["MEM0_DIR"] = folder = tempfile.mkdtemp(prefix="memcontract-mem0-")
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
    for name in ("mem0", "psycopg.pool"):
        logging.getLogger(name).addHandler(logging.NullHandler())


def _read_config(source: Mapping[str, Any] | str, settings: Settings) -> dict[str, Any]:
    config: Any = source
    if isinstance(source, str) and source.lower().endswith((".json", ".yaml", ".yml")):
        config = _read_config_file(source, settings)
    elif isinstance(source, str):
        config = load_object(source, settings.root)
    if not isinstance(config, Mapping):
        raise UsageError(f"`{source}` is not a Mem0 config", "Give the mapping that you pass to Memory.from_config.")
    expanded: dict[str, Any] = settings.secrets.expand(config)
    return expanded


def _read_config_file(name: str, settings: Settings) -> Any:
    try:
        content = (settings.root / name).read_bytes()
        return json.loads(content) if name.lower().endswith(".json") else yaml.safe_load(content)
    except OSError as error:
        raise UsageError(f"cannot read Mem0's config: {error.strerror}", "Check the path.", Location(name)) from None
    except (ValueError, yaml.YAMLError) as error:
        mark = getattr(error, "problem_mark", None)
        line = mark.line + 1 if mark else getattr(error, "lineno", None)
        # Not the whole message: it quotes the line, which may hold a key.
        cause = getattr(error, "problem", None) or getattr(error, "msg", None) or getattr(error, "reason", error)
        raise UsageError(f"Mem0's config does not parse: {cause}", "Fix its syntax.", Location(name, line)) from None


def _checked(config: dict[str, Any]) -> Any:
    try:
        model = importlib.import_module("mem0.configs.base").MemoryConfig
        if unknown := sorted(config.keys() - model.model_fields.keys()):
            raise UsageError(f"Mem0's config has no key `{unknown[0]}`", suggest(unknown[0], [*model.model_fields]))
        return model(**config)
    except ValidationError as error:
        raise UsageError(
            Problem(f"Mem0's config: {'.'.join(map(str, fault['loc']))}: {fault['msg']}") for fault in error.errors()
        ) from None
    except (ImportError, TypeError) as error:
        raise UsageError(f"Mem0's config cannot be used: {describe(error)}") from None
