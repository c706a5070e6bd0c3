"""Draws the manual's pictures from real services' cassettes. Needs Chromium on PATH, and the playwright package.

    python docs/images/make.py

The project's suite excuses the pictured failure with `pending`, so the case is judged in a copy without that.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
TARGETS = ("hindsight", "mem0", "pgvector", "langgraph")
CASE = "limit-raised"


def run(folder: Path, *arguments: str, expected: int = 0) -> None:
    program = Path(sys.executable).with_name("memcontract")
    done = subprocess.run([program, *arguments], cwd=folder, capture_output=True, text=True)
    if done.returncode != expected:
        sys.exit(f"{' '.join(arguments)} exited with {done.returncode}:\n{done.stdout}{done.stderr}")


def write_reports(folder: Path) -> None:
    for name in ("transcripts", "expectations", "pipeline", *(f"cassettes/{target}" for target in TARGETS)):
        shutil.copytree(ROOT / name, folder / name)
    shutil.copy(ROOT / "memcontract.toml", folder)
    for target in TARGETS:
        run(folder, "run", "--target", target, "--json", f"{target}.json")
    run(folder, "report", *(f"{target}.json" for target in TARGETS), "--html", "matrix.html")
    case = folder / "expectations" / f"{CASE}.yaml"
    case.write_text(case.read_text("utf-8").partition("\ntargets:")[0] + "\n", "utf-8")
    run(folder, "run", "--target", TARGETS[0], "--html", "report.html", expected=1)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_reports(Path(folder))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1400, "height": 660}, device_scale_factor=1.5)
        for name in ("report", "matrix"):
            page.goto(Path(folder, f"{name}.html").as_uri())
            page.screenshot(path=HERE / f"{name}.png")


if __name__ == "__main__":
    main()
