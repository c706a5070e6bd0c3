"""Reads the user's Mem0 config, and tells what its vector store is."""

import importlib.util
import json
import re
from collections.abc import Mapping
from typing import Any

import yaml
from pydantic import ValidationError

from memcontract.base.errors import Location, Problem, UsageError
from memcontract.base.wording import suggest
from .base import Settings
from .library_versions import Library
from .outages import describe
from .registry import load_object

MEM0 = Library("mem0ai", lowest="0.1", tested=("0.1.0", "2.2.1"))

_REMOVED_IN_2 = {
    "graph_store": "Mem0 no longer has graph memory.",
    "custom_fact_extraction_prompt": "Since 2.0, there is only `custom_instructions`.",
    "custom_update_memory_prompt": "Since 2.0, an add never updates.",
}
_PLACE_KEYS = ("connection_string", "url", "redis_url", "host", "port", "dbname", "path", "collection_name")
_CREDENTIALS = re.compile(r"(?<=://)\S*@|\bpassword\s*=\s*(?:'[^']*'|[^\s&]+)|\?.*")


def load_config(source: Mapping[str, Any] | str, settings: Settings) -> Any:
    """Mem0's `MemoryConfig`."""
    # Mem0 copies every message to its history file, and has no call that removes one user's.
    return _checked(_read_config(source, settings) | {"history_db_path": ":memory:"})


def store_address(config: Any) -> str:
    store = config.vector_store
    places = [getattr(store.config, key, None) for key in _PLACE_KEYS]
    return " ".join([store.provider, *(_CREDENTIALS.sub("", str(place)) for place in places if place)])


def has_keyword_search(config: Any) -> bool:
    """Whether Mem0 mixes a keyword search into its vector search. That began with 2.0, and not every store has one."""
    provider = config.vector_store.provider
    factory = importlib.import_module("mem0.utils.factory")
    try:
        store = factory.load_class(factory.VectorStoreFactory.provider_to_class[provider])
    except ImportError as error:
        raise UsageError(f"Mem0's `{provider}` store needs a package that is not installed: {error}") from None
    base = importlib.import_module("mem0.vector_stores.base").VectorStoreBase
    if getattr(store, "keyword_search", None) is getattr(base, "keyword_search", None):
        return False
    return provider != "qdrant" or importlib.util.find_spec("fastembed") is not None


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
        model = importlib.import_module("mem0.memory.main").MemoryConfig
        if unknown := sorted(config.keys() - model.model_fields.keys()):
            raise _unknown_key(unknown[0], [*model.model_fields])
        return model(**config)
    except ValidationError as error:
        raise UsageError(
            Problem(f"Mem0's config: {'.'.join(map(str, fault['loc']))}: {fault['msg']}") for fault in error.errors()
        ) from None
    except (ImportError, TypeError) as error:
        raise UsageError(f"Mem0's config cannot be used: {describe(error)}") from None


def _unknown_key(key: str, known: list[str]) -> UsageError:
    """Mem0 itself would ignore it without a word."""
    if key in _REMOVED_IN_2 and "custom_instructions" in known:
        cause = f"Mem0 2.0 removed `{key}` from its config, and {MEM0.package} {MEM0.version} is installed"
        return UsageError(cause, f"{_REMOVED_IN_2[key]} Remove the key, or give each version a config of its own.")
    return UsageError(f"the config of {MEM0.package} {MEM0.version} has no key `{key}`", suggest(key, known))
