"""The GitHub Action's one step: install memcontract from the action's own checkout, run it, publish the reports."""

from __future__ import annotations

import glob
import os
import shlex
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
REPORTS = {"--json": "record.json", "--junit": "junit.xml", "--html": "report.html", "--markdown": "summary.md"}
COMMANDS_WITH_REPORTS = ("run", "gate", "baseline", "report")
USAGE_ERROR = 2


def given(name: str) -> str:
    return os.environ.get(f"INPUT_{name}", "").strip()


def install(environment: Path) -> Path:
    """Later steps of the job reuse the environment. Returns the `memcontract` program."""
    programs = environment / ("Scripts" if os.name == "nt" else "bin")
    program = programs / ("memcontract.exe" if os.name == "nt" else "memcontract")
    extras, requirements = given("EXTRAS").replace(" ", ""), given("REQUIREMENTS")
    if not program.exists():
        subprocess.run([sys.executable, "-m", "venv", environment], check=True)
    if libraries := os.environ.get("LD_LIBRARY_PATH"):
        # An earlier step may have made the environment with another `python-version`, whose libpython is elsewhere.
        os.environ["LD_LIBRARY_PATH"] = f"{libraries}:{(programs / 'python').resolve().parent.parent / 'lib'}"
    if not program.exists() or extras or requirements:
        wanted = [f"{CHECKOUT}[{extras}]" if extras else str(CHECKOUT), *(["-r", requirements] if requirements else [])]
        pip = [str(programs / "python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, *wanted], check=True)
    return program


def arguments(reports: Path) -> list[str]:
    command, *words = shlex.split(given("COMMAND") or "run") + shlex.split(given("ARGS"))
    # Only record files are looked up: a pattern for case ids must reach memcontract as it is.
    found = [sorted(glob.glob(word, recursive=True)) if word.endswith(".json") else [] for word in words]  # noqa: PTH207
    words = [name for word, names in zip(words, found, strict=True) for name in names or [word]]
    if command not in COMMANDS_WITH_REPORTS or "--plan" in words:
        return [command, *words]
    formats = ["--markdown"] if "--diff" in words else list(REPORTS)
    own = {word.partition("=")[0] for word in words}
    return [command, *(f"{flag}={reports / REPORTS[flag]}" for flag in formats if flag not in own), *words]


def run(command: list[str]) -> int:
    """A cancelled job signals only this process, and memcontract must hear of it to empty its scopes."""
    with subprocess.Popen(command) as process:
        for signum in (signal.SIGINT, signal.SIGTERM):
            signal.signal(signum, lambda heard, _: process.send_signal(heard))
        return process.wait()


def append(variable: str, text: str) -> None:
    with Path(os.environ[variable]).open("a", encoding="utf-8") as file:
        file.write(text)


def main() -> int:
    scratch = Path(os.environ["RUNNER_TEMP"])
    reports = Path(tempfile.mkdtemp(prefix="memcontract-reports-", dir=scratch))
    try:
        words = arguments(reports)
        code = run([str(install(scratch / "memcontract-environment")), *words])
    except ValueError as error:
        print(f"::error title=memcontract::`args` cannot be read: {error}")
        code = USAGE_ERROR
    except subprocess.CalledProcessError:
        print("::error title=memcontract::The installation failed. Check `extras` and `requirements`.")
        code = USAGE_ERROR
    if (summary := reports / REPORTS["--markdown"]).exists():
        append("GITHUB_STEP_SUMMARY", summary.read_text("utf-8"))
    append("GITHUB_OUTPUT", f"exit-code={code}\nreports={reports if any(reports.iterdir()) else ''}\n")
    return code


if __name__ == "__main__":
    sys.exit(main())
