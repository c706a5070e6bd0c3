"""Makes each case a pytest test. Until a suite's file turns up, this imports nothing else and reads no file."""

from pathlib import Path

import pytest

CASE_PROPERTY = "memcontract_case"

_MODES = ("replay", "wire", "live", "record", "record-stale")


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("memcontract")
    group.addoption("--memcontract-mode", choices=_MODES, default="replay", help="Where samples come from.")
    group.addoption("--memcontract-target", metavar="NAME", help="A target in the config.")
    group.addoption(
        "--memcontract-allow-skips", action="store_true", help="Skip the cases that the adapter cannot run."
    )


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() not in (".yaml", ".yml") or file_path.name.startswith((".", "~$")):
        return None
    for folder in file_path.parents:
        if folder.name == "expectations" and _has_config(folder.parent):
            from .items import CaseFile

            return CaseFile.from_parent(parent, path=file_path, root=folder.parent)
    return None


def pytest_sessionfinish(session: pytest.Session) -> None:
    """A session whose cases were all pending or skipped has no evidence, so it must not be green."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.exitstatus or not reporter or reporter.stats.get("passed") or hasattr(session.config, "workerinput"):
        return
    reports = [*reporter.stats.get("skipped", ()), *reporter.stats.get("xfailed", ())]
    if any(CASE_PROPERTY in dict(getattr(report, "user_properties", ())) for report in reports):
        reporter.write_line("\nmemcontract: no case passed, so this run shows nothing", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def _has_config(root: Path) -> bool:
    pyproject = root / "pyproject.toml"
    return (root / "memcontract.toml").is_file() or (
        pyproject.is_file() and b"[tool.memcontract" in pyproject.read_bytes()
    )
