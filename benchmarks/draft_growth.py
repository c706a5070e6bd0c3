"""Whether `draft` grows in line with the number of cases. Run it with `python -m benchmarks.draft_growth`.

The tests' scripted model stands in for the judge, so the times are those of everything else. The real model's share
follows from the number of pairs.
"""

import argparse
import tempfile
import time
from pathlib import Path

import pytest

from tests.support.project import Project
from tests.support.scripted_model import ScriptedModel

STEPS = "steps:\n  - add: a\n  - add: b\n  - list: all\n    supported: if-any\n  - search: my hens\n"


def measure(cases: int, folder: Path, model: ScriptedModel) -> None:
    project = Project(folder)
    project.config()
    for number in range(cases):
        first = f"I live at {number} Mill Lane. I have {number + 2} hens."
        project.case(f"c{number}", STEPS, a=first, b=f"My locker is number {number + 7}.")
    assert project.cli("run", "--record", "--concurrency", "32").code == 0
    asked, started = len(model.asked), time.process_time()
    result = project.cli("draft", "--write")
    spent, pairs = time.process_time() - started, len(model.asked) - asked
    assert result.code == 0, result.text
    print(f"{cases} cases: {spent:.1f} s of CPU, {spent / cases * 1000:.0f} ms and {pairs / cases:.1f} pairs a case")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[50, 500])
    with pytest.MonkeyPatch.context() as patch:
        model = ScriptedModel(patch)
        for size in parser.parse_args().sizes:
            with tempfile.TemporaryDirectory() as folder:
                measure(size, Path(folder), model)


if __name__ == "__main__":
    main()
