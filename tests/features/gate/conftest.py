import json
import threading
from dataclasses import replace

import pytest

from memcontract.adapters.base import Run
from memcontract.adapters.sandbox import SandboxAdapter
from memcontract.base.errors import ServiceError
from tests.support.project import Project

TARGET = """
[targets.{name}]
adapter = "sandbox"
settle = "50ms"
concurrency = 2
watch = ["{name}.toml"]
options = {{config = "{name}.toml"}}
"""


class Shop(Project):
    """A suite whose targets read their settings from a `watch` file each."""

    def set_up(self, cases=4, top="", staging="", production=None):
        text = f'default_target = "staging"\n{top}\n' + TARGET.format(name="staging") + staging
        self.config(text + ("" if production is None else TARGET.format(name="production") + production))
        self.deploy()
        self.deploy("production")
        for number in range(cases):
            self.press(number)
        return self

    def press(self, number, more=""):
        steps = "steps: [{add: note}, {search: packing, must_include: [three sheets]}]"
        self.case(f"press-{number}", f"{more}\n{steps}", note=f"Press {number} gets three sheets of packing.")

    def deploy(self, target="staging", **settings):
        self.write(f"{target}.toml", "".join(f"{key} = {json.dumps(value)}\n" for key, value in settings.items()))

    def store(self, *arguments):
        result = self.cli("baseline", "--live", *arguments)
        assert result.code == 0, result.text
        return result

    def stored(self):
        files = sorted((self.root / "baselines" / "staging").rglob("*.json"))
        counts = {file.stem: json.loads(file.read_text(encoding="utf-8")) for file in files}
        return {case: f"{data['passed']}/{data['samples']}" for case, data in counts.items()}

    def gate(self, *arguments):
        result = self.run(*arguments, command="gate")
        result.gate = result.record and result.record["gate"]
        result.labels = result.gate and {case["id"]: case["label"] for case in result.gate["cases"]}
        result.verdict = (result.code, result.gate and result.gate["verdict"])
        return result


class Adds:
    """Every add that reaches the sandbox. `fate(number, text)` may say `run fails`, `unreachable` or `forgets`."""

    def __init__(self):
        self.lock = threading.Lock()
        self.meet(lambda number, text: None)

    def meet(self, fate):
        self.fate, self.seen = fate, []


@pytest.fixture
def shop(tmp_path):
    return Shop(tmp_path / "suite")


@pytest.fixture
def adds(monkeypatch):
    adds, real = Adds(), SandboxAdapter.add

    def add(adapter, scope, request):
        text = request.messages[0].content
        with adds.lock:
            adds.seen.append((adapter.settings.options.get("config"), text))
            fate = adds.fate(len(adds.seen), text)
        if fate == "unreachable":
            raise ServiceError("connection refused", not_accepted=True)
        if fate == "run fails":
            return Run("failed", error="the model is overloaded")
        return real(adapter, scope, replace(request, messages=[]) if fate == "forgets" else request)

    monkeypatch.setattr(SandboxAdapter, "add", add)
    return adds
