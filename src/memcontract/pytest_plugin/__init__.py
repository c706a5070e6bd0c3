"""Makes each case a pytest test. Until a suite's file turns up, this imports nothing else and reads no file."""

from fnmatch import fnmatch
from pathlib import Path

import pytest

CASE_PROPERTY = "memcontract_case"

_MODES = ("replay", "wire", "live", "record", "record-stale", "rerun")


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
    if root := _suite_around(file_path):
        from .items import CaseFile

        return CaseFile.from_parent(parent, path=file_path, root=root)
    return None


def pytest_ignore_collect(collection_path: Path, config: pytest.Config) -> bool | None:
    """pytest passes over folders named `build`, `dist` and the like. Under `expectations/` they hold cases."""
    name, patterns = collection_path.name, config.getini("norecursedirs")
    if name.startswith(".") or not any(fnmatch(name, pattern) for pattern in patterns):
        return None
    ignored = [Path(path).absolute() for path in config.getoption("ignore") or ()]
    globs = [str(Path(glob).absolute()) for glob in config.getoption("ignore_glob") or ()]
    if collection_path in ignored or any(fnmatch(str(collection_path), glob) for glob in globs):
        return None
    return False if _suite_around(collection_path) else None


def pytest_sessionfinish(session: pytest.Session) -> None:
    """A session whose cases were all pending or skipped has no evidence, so it must not be green."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.exitstatus or not reporter or hasattr(session.config, "workerinput"):
        return

    def some_case(*outcomes: str) -> bool:
        reports = (report for outcome in outcomes for report in reporter.stats.get(outcome, ()))
        return any(CASE_PROPERTY in dict(getattr(report, "user_properties", ())) for report in reports)

    if some_case("skipped", "xfailed") and not some_case("passed"):
        reporter.write_line("\nmemcontract: no case passed, so this run shows nothing", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def _suite_around(path: Path) -> Path | None:
    folders = (folder.parent for folder in path.parents if folder.name == "expectations")
    return next(filter(_has_config, folders), None)


def _has_config(root: Path) -> bool:
    pyproject = root / "pyproject.toml"
    return (root / "memcontract.toml").is_file() or (
        pyproject.is_file() and b"[tool.memcontract" in pyproject.read_bytes()
    )
