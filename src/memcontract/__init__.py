"""Contract tests for AI memory services.

The names in `__all__` and `memcontract.testing` are the public API. They load on first use, because pytest imports
this package in every project that has it installed.
"""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING

__version__ = "0.1.0"

_HOMES = {
    "api": ("read_record", "run"),
    "base.errors": ("MemcontractError", "Refused", "ServiceError", "UsageError"),
    "model.results": ("CaseResult", "Finding", "RunRecord"),
    "model.filters": ("Condition",),
    "model.history": ("Memory", "Operation"),
    "model.transcript": ("Message",),
    "adapters.base": ("Adapter", "Add", "Capabilities", "Fact", "Listing", "Note", "Query", "Run", "Scope", "Settings"),
    "adapters.http_base": ("HttpAdapter",),
}

__all__ = [
    "Adapter",
    "Add",
    "Capabilities",
    "CaseResult",
    "Condition",
    "Fact",
    "Finding",
    "HttpAdapter",
    "Listing",
    "MemcontractError",
    "Memory",
    "Message",
    "Note",
    "Operation",
    "Query",
    "Refused",
    "Run",
    "RunRecord",
    "Scope",
    "ServiceError",
    "Settings",
    "UsageError",
    "read_record",
    "run",
]

if TYPE_CHECKING:
    from memcontract.adapters.base import Adapter, Add, Capabilities, Fact, Listing, Note, Query, Run, Scope, Settings
    from memcontract.adapters.http_base import HttpAdapter
    from memcontract.api import read_record, run
    from memcontract.base.errors import MemcontractError, Refused, ServiceError, UsageError
    from memcontract.model.filters import Condition
    from memcontract.model.history import Memory, Operation
    from memcontract.model.results import CaseResult, Finding, RunRecord
    from memcontract.model.transcript import Message
else:

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                return getattr(importlib.import_module(f"{__name__}.{home}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
