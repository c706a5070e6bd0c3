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


def _edited(project, arguments, edit):
    """For what only a model would put into a record."""
    record = project.run(*arguments).record
    edit(record, {case["id"]: case for case in record["cases"]})
    project.write("record.json", json.dumps(record))
    project.cli("report", "record.json", *HTML)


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

    def add_models(record, cases):
        record["model_usage"] = {"calls": 3, "tokens": 1200, "replayed_calls": 18, "replayed_tokens": 9000}
        history = cases["ink"]["samples"][0]["history"]
        text = history["steps"][1]["memories"][0]["text"]
        history["support"] = [{"step": 2, "text": text, "verdict": "supported", "words": "warm black, always"}]

    _edited(project, ["--live"], add_models)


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
    write_shop(project)
    wrong = {
        "fault": "invented",
        "case": "ink",
        "step": 2,
        "text": "Owns a yacht.",
        "evidence": "I use warm black ink.",
    }
    survey = {"cases": 2, "memories": 8, "undecided": 1, "wrong": [wrong]}
    _edited(project, ["--live"], lambda record, _: record.update(survey=survey))
