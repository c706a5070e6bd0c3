"""The project's own suite, copied so that a test leaves nothing in the checkout."""

import shutil
from pathlib import Path

ROOT = Path(__file__).parents[2]


def copy_suite(project):
    for folder in ("expectations", "transcripts", "pipeline", "cassettes"):
        shutil.copytree(ROOT / folder, project.root / folder)
    shutil.copy(ROOT / "memcontract.toml", project.root)
    return project


def verdicts(result):
    return {
        case["id"]: (
            case["outcome"],
            sorted((found["step"], found["kind"], found["message"]) for found in case["findings"]),
        )
        for case in result.record["cases"]
    }
