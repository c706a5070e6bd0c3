"""How long reports take for 5,000 cases, a tenth of them failed. Needs Chromium on PATH, and the playwright package.

    python benchmarks/html_report.py

The cases are copies of the starter pack's, as they ran on a faulty sandbox. Each figure is processor time (in the
browser, that of the page's main thread), and the best of three tries.
Exits with 1 if the page takes over a second to open or to search.
"""

import os
import shutil
import sys
import tempfile
import time
import timeit
from functools import partial
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from memcontract.engine.run import run_suite
from memcontract.model.results import RunRecord
from memcontract.report import html, junit, markdown, terminal
from memcontract.report.text import plain
from memcontract.suite.load import load_suite

CASES, TRIES, GOAL = 5000, 3, 1.0
CONFIG = '[targets.faulty]\nadapter = "sandbox"\nsettle = "50ms"\noptions = {fault = "stale-after-correction"}\n'
DRAWN = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def large_run(folder: Path) -> RunRecord:
    (folder / "memcontract.toml").write_text(CONFIG)
    record = run_suite(load_suite(folder, pack=True), mode="live")
    passed, failed = ([case for case in record.cases if case.outcome == outcome] for outcome in ("passed", "failed"))
    models = (passed[n % len(passed)] if n % 10 else failed[n % len(failed)] for n in range(CASES))
    cases = tuple(case.model_copy(update={"id": f"{case.id}-{n}"}) for n, case in enumerate(models))
    return record.model_copy(update={"cases": cases})


def one_visit(page: Page, file: Path) -> tuple[float, float]:
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent() -> float:
        page.evaluate(DRAWN)
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    page.goto(file.as_uri())
    opened = spent()
    page.get_by_role("searchbox").fill("sheets")
    return opened, spent() - opened


def in_browser(file: Path) -> dict[str, float]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tries = [one_visit(browser.new_page(), file) for _ in range(TRIES)]
    return dict(zip(("open the page", "first search"), map(min, zip(*tries, strict=True)), strict=True))


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        record, file = large_run(Path(folder)), Path(folder, "report.html")
        print(f"{CASES:,} cases; {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
        formats = {"terminal": lambda records: plain(terminal.run_lines(records[0]))}
        formats |= {"markdown": markdown.render, "junit": junit.render, "html": html.render}
        for name, render in formats.items():
            seconds = min(timeit.repeat(partial(render, [record]), timer=time.process_time, number=1, repeat=TRIES))
            print(f"write {name:9} {seconds:5.2f}s")
        print(f"page size       {file.write_bytes(html.render([record]).encode()) / 1e6:5.1f} MB")
        measured = in_browser(file)
    for name, seconds in measured.items():
        print(f"{name:15} {seconds:5.2f}s")
    return int(max(measured.values()) > GOAL)


if __name__ == "__main__":
    sys.exit(main())
