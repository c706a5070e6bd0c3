"""Runs the shell step of action.yml as a GitHub runner would."""

import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]


@dataclass
class Step:
    code: int
    log: str
    summary: str
    outputs: dict


def run_step(workspace, scratch, python=sys.executable, **inputs):
    action = yaml.safe_load((ROOT / "action.yml").read_text())
    assert set(inputs) <= set(action["inputs"])
    values = {f"inputs.{name}": inputs.get(name, spec["default"]) for name, spec in action["inputs"].items()}
    values["steps.python.outputs.python-path"] = str(python)
    step = next(step for step in action["runs"]["steps"] if "run" in step)
    own = {
        name: re.sub(r"\$\{\{ (\S+) \}\}", lambda found: values[found[1]], text) for name, text in step["env"].items()
    }
    summary, output = scratch / "summary", scratch / "output"
    for file in (summary, output):
        file.write_text("")
    runner = {
        "GITHUB_ACTIONS": "true",
        "GITHUB_ACTION_PATH": ROOT,
        "GITHUB_WORKSPACE": workspace,
        "GITHUB_STEP_SUMMARY": summary,
        "GITHUB_OUTPUT": output,
        "RUNNER_OS": "Linux",
        "RUNNER_TEMP": scratch,
    }
    command = ["bash", "-eo", "pipefail", "-c", step["run"]]
    done = subprocess.run(command, cwd=workspace, env=os.environ | own | runner, capture_output=True, text=True)
    outputs = dict(line.split("=", 1) for line in output.read_text().splitlines())
    return Step(done.returncode, done.stdout + done.stderr, summary.read_text("utf-8"), outputs)
