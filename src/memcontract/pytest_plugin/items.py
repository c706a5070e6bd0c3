"""The collector and the test item of a case."""

import os
import re
import threading
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pytest

from memcontract.base.commands import pointing_at
from memcontract.base.errors import MemcontractError, UsageError
from memcontract.engine.interrupts import stop_request
from memcontract.engine.run import run_cases
from memcontract.engine.sampler import Sampler
from memcontract.model.case import Case
from memcontract.model.results import Selection
from memcontract.report.terminal import failure_text
from memcontract.suite.load import Suite, id_of, load_suite
from . import CASE_PROPERTY

_PYTESTS_OWN = ("skip", "skipif", "xfail", "parametrize", "usefixtures", "filterwarnings")


class CaseFailed(Exception):
    """The text is the whole report."""


class _Session:
    """One process's suites, each with one sampler, so that cases share an adapter and its connections."""

    def __init__(self, config: pytest.Config) -> None:
        self.config = config
        self.suites: dict[Path, Suite] = {}
        self.samplers: dict[Path, Sampler] = {}
        self.markers: set[str] = set()
        self.stop = threading.Event()
        self.resources = ExitStack()
        config.add_cleanup(self.resources.close)

    def suite(self, root: Path) -> Suite:
        if root not in self.suites:
            self.suites[root] = load_suite(root)
        return self.suites[root]

    def sampler(self, root: Path) -> Sampler:
        if root not in self.samplers:
            target, mode = (self.config.getoption(f"memcontract_{name}") for name in ("target", "mode"))
            self.samplers[root] = self.resources.enter_context(Sampler(self.suite(root), target, mode, stop=self.stop))
        return self.samplers[root]

    def marker(self, tag: str) -> str:
        """A name that `-m` can spell, and that pytest gives no meaning of its own."""
        name = re.sub(r"[^\w+.-]", "_", tag)
        name = f"tag_{name}" if name in _PYTESTS_OWN or name.startswith("_") else name
        if name not in self.markers:
            self.markers.add(name)
            self.config.addinivalue_line("markers", f"{name}: a tag of memcontract cases")
        return name


_SESSION = pytest.StashKey[_Session]()


def _session(config: pytest.Config) -> _Session:
    if _SESSION not in config.stash:
        config.stash[_SESSION] = _Session(config)
    return config.stash[_SESSION]


class CaseFile(pytest.File):
    def __init__(self, *, root: Path, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.root = root

    def collect(self) -> Iterator[pytest.Item]:
        session = _session(self.config)
        case_id = id_of(self.path.relative_to(self.root / "expectations").as_posix()) or ""
        try:
            suite = session.suite(self.root)
            suite.target(self.config.getoption("memcontract_target"))
            cases = [suite.case(case_id)] if case_id in suite.expectation_files else []
        except UsageError as error:
            raise self.CollectError(str(error)) from None
        for case in cases:
            item = CaseItem.from_parent(self, name=case.id, case=case, root=self.root)
            for tag in (*case.tags, *(["critical"] if case.spec.critical else [])):
                item.add_marker(session.marker(tag))
            yield item


class CaseItem(pytest.Item):
    def __init__(self, *, case: Case, root: Path, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.case, self.root = case, root
        self.user_properties.append((CASE_PROPERTY, case.id))

    def runtest(self) -> None:
        here = self.config.invocation_params.dir
        with pointing_at(None if here.is_relative_to(self.root) else Path(os.path.relpath(self.root, here))):
            self._judge()

    def _judge(self) -> None:
        session = _session(self.config)
        sampler = session.sampler(self.root)
        sampler.reset()
        with stop_request(session.stop):  # between cases, Ctrl-C belongs to pytest
            record = run_cases(sampler, [self.case], Selection(ids=(self.case.id,)))
        if sampler.interrupted:
            raise KeyboardInterrupt
        result = record.cases[0]
        for warning in result.warnings:
            self.warn(pytest.PytestWarning(f"{result.id}: {warning}"))
        for warning in record.warnings:
            self.warn(pytest.PytestWarning(warning))
        if result.outcome in ("failed", "error"):
            raise CaseFailed("\n".join([*record.errors, failure_text(result, record)]))
        if record.errors:
            raise CaseFailed("\n".join(record.errors))
        if result.outcome == "skipped":
            if not (result.declared or self.config.getoption("memcontract_allow_skips")):
                remedy = "Declare the skip in the case, or pass --memcontract-allow-skips."
                raise CaseFailed(f"not run: {result.reason}. {remedy}")
            pytest.skip(result.reason or "")
        if result.outcome == "pending":
            pytest.xfail(result.findings[0].excused or "")

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, CaseFailed | MemcontractError):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.case.id
