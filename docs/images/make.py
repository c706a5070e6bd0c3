"""Draws the manual's pictures from a real service's cassette. Needs Chromium on PATH, and the playwright package.

    python docs/images/make.py

The project's suite excuses this failure with `pending`, so the case is judged in a copy without that.
"""

import html
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
TARGET, CASE = "hindsight", "limit-raised"
STYLES = {
    "1": "font-weight:700",
    "2": "color:#9ba1a9",
    "31": "color:#f58f86",
    "32": "color:#6cc896",
    "33": "color:#e3b45c",
    "36": "color:#8ab4f8",
}
FRAME = (
    '<pre style="width:950px;margin:0;padding:20px 24px;border-radius:8px;background:#15171a;color:#e3e5e8;'
    "white-space:pre-wrap;font:13.5px/1.5 'DejaVu Sans Mono',monospace\">{}</pre>"
)


def judge(folder: Path) -> str:
    """The terminal's output. It also leaves report.html in the folder."""
    for name in ("transcripts", "expectations", "pipeline", f"cassettes/{TARGET}"):
        shutil.copytree(ROOT / name, folder / name)
    shutil.copy(ROOT / "memcontract.toml", folder)
    case = folder / "expectations" / f"{CASE}.yaml"
    case.write_text(case.read_text("utf-8").partition("\ntargets:")[0] + "\n", "utf-8")
    output = run(folder, CASE, "--target", TARGET)
    run(folder, "--target", TARGET, "--html", "report.html")
    return output


def run(folder: Path, *arguments: str) -> str:
    program = Path(sys.executable).with_name("memcontract")
    environment = os.environ | {"FORCE_COLOR": "1", "NO_COLOR": ""}
    done = subprocess.run([program, "run", *arguments], cwd=folder, env=environment, capture_output=True, text=True)
    if done.returncode != 1:
        sys.exit(f"{CASE} does not fail on {TARGET}:\n{done.stdout}{done.stderr}")
    return f"\x1b[2m$ \x1b[0mmemcontract run {' '.join(arguments)}\n{done.stdout.rstrip()}"


def coloured(output: str) -> str:
    def span(found: re.Match[str]) -> str:
        return f'<span style="{";".join(STYLES[code] for code in re.findall("[0-9]+", found[1]))}">{found[2]}</span>'

    return re.sub(r"((?:\x1b\[[1-9][0-9]*m)+)(.*?)\x1b\[0m", span, html.escape(output))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        output = judge(Path(folder))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1340, "height": 672}, device_scale_factor=1.5)
        page.set_content(FRAME.format(coloured(output)))
        page.locator("pre").screenshot(path=HERE / "failure.png", omit_background=True)
        page.goto(Path(folder, "report.html").as_uri())
        page.screenshot(path=HERE / "report.png")


if __name__ == "__main__":
    main()
