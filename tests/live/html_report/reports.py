"""The reports that the tests open. Each function fills a new project, and leaves report.html in it."""

import json
from pathlib import Path

from tests.support.print_shop import configure, regress, write_awkward, write_shop
from tests.support.project import SANDBOX, Project

ROOT = Path(__file__).parents[3]
REAL_TARGETS = ("hindsight", "mem0", "pgvector", "langgraph", "hindsight-verbatim")
HTML = ("--html", "report.html")

SHARED = """
    steps:
      - add: word
        as: ann
        team: red
        agent: clerk
        session: monday
        expires_in: 7d
      - advance: 2d
      - advance: 6d
      - search: What is the code word?
        as: bob
        team: red
        forbidden: [heron]
"""


def failure(project):
    write_shop(project, searches=2)
    configure(project, "stale-after-correction")
    project.cli("run", "--live", *HTML)


def success(project):
    write_shop(project)
    project.case(
        "emoji", "steps: [{seed: ['🙂🙂 likes tea at Café Süd']}, {list: all, must_include: [tea]}, {delete: tea}]"
    )
    project.case("known", "pending: It drops tea.\nsteps: [{list: all, must_include: [tea]}]")
    project.case(
        "long", "steps: [{repeat: 40, steps: [{search: tea}]}, {seed: [I keep a zither.]}, {list: all, results: 1}]"
    )
    project.case("shared", SHARED)
    project.write(
        "transcripts/shared.yaml", "conversations: {word: {at: -3d, messages: [{user: My code word is heron.}]}}"
    )
    project.case("worded", "steps: [{seed: [I never drink coffee.]}, {list: all, must_include: [coffee]}]")

    project.edit("expectations/ink.yaml", "    must_include:", "    supported: true\n    must_include:")
    usage = {"calls": 3, "tokens": 1200, "replayed_calls": 18, "replayed_tokens": 9000}
    project.write("record.json", json.dumps(project.run("--live").record | {"model_usage": usage}))
    project.cli("report", "record.json", *HTML)


def regression(project):
    regress(project)
    project.cli("gate", "--live", *HTML)


def promotion(project):
    write_shop(project)
    faulty = SANDBOX.replace("targets.sandbox", "targets.next") + 'options = {fault = "stale-after-correction"}\n'
    project.config(SANDBOX.replace("targets.sandbox", "targets.production") + faulty)
    project.cli("gate", "--live", "--target", "next", "--against", "production", *HTML)


def three_targets(project):
    """Only `stale` fails `press-bed`, only `third` skips `ink`, and `first` has not run the brayer's case."""
    write_shop(project, searches=1)
    project.edit("expectations/ink.yaml", "steps:", "targets: {third: {skip: No vermilion here.}}\nsteps:")
    for name, options in {"first": "", "stale": 'options = {fault = "stale-after-correction"}', "third": ""}.items():
        project.config(SANDBOX.replace("targets.sandbox", f"targets.{name}") + options)
        project.cli("run", "--live", *["--tag", "smoke"] * (name == "first"), "--json", f"{name}.json")
    project.cli("report", "first.json", "stale.json", "third.json", *HTML)


def real_services(project):
    for target in REAL_TARGETS:
        Project(ROOT).cli("run", "--target", target, "--json", project.root / f"{target}.json")
    project.cli("report", *(f"{target}.json" for target in REAL_TARGETS), *HTML)


def many_targets(project):
    for number in range(16):
        record = {"target": f"target-{number}", "mode": "live", "cases": [{"id": "tea", "outcome": "passed"}]}
        project.write(f"{number}.json", json.dumps(record))
    project.cli("report", *(f"{number}.json" for number in range(16)), *HTML)


def many_cases(project):
    cases = [{"id": f"case-{number}", "outcome": "failed" if number < 400 else "passed"} for number in range(5000)]
    project.write("run.json", json.dumps({"target": "staging", "mode": "live", "cases": cases}))
    project.cli("report", "run.json", *HTML)


def crash(project):
    """An add that crashes the user's code, just after an earlier write has committed late."""
    late = {"user": "user", "record": {"step": 1, "operations": [{"kind": "create", "id": "m1", "text": "Likes tea."}]}}
    finding = {"kind": "crashed", "step": 2, "message": 'KeyError: 7\n  File "app.py", line 3\n    notes[7]'}
    sample = {"outcome": "failed", "findings": [finding], "history": {"steps": [{"step": 2, "late": [late]}]}}
    case = {"id": "tea", **sample, "steps": [{"step": 2, "verb": "add", "user": "user"}], "samples": [sample]}
    project.write("run.json", json.dumps({"target": "app", "mode": "live", "cases": [case]}))
    project.cli("report", "run.json", *HTML)


def awkward(project):
    write_awkward(project)
    project.cli("run", "--live", *HTML)


def odd_names(project):
    """One case is recorded and fails, and one has no cassette. The config is not where commands look for it."""
    project.case("it's a $(case); true", "steps: [{list: all, results: 1}]")
    project.case("-unrecorded", "steps: [{list: all, results: 0}]")
    (project.root / "memcontract.toml").rename(project.root / "my config.toml")
    project.cli("run", "it's a $(case); true", "--record", "--config", "my config.toml")
    project.cli("run", "--config", "my config.toml", *HTML)


def explored(project):
    configure(project, "stored-not-searchable")
    project.run("--seed", 1, "--histories", 2, *HTML, command="explore")


def drafted(project):
    project.case("ink", "steps:\n  - add: ink\n  - list: all\n    supported: if-any\n")
    said = "[{user: I use warm black ink.}, {assistant: I own a yacht.}]"
    project.write("transcripts/ink.yaml", f"conversations: {{ink: {said}}}")
    configure(project, "assistant-as-user")
    project.cli("run", "--record")
    project.run(*HTML, command="draft")
