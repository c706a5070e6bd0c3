import os
import subprocess
import sys

import pytest

import memcontract
from tests.support.project import SANDBOX

PASSES = "steps: [{seed: I row.}, {list: all, must_include: row}]"
FAILS = "steps: [{seed: I row.}, {list: all, must_include: sail}]"
KINDS = {
    "passed": PASSES,
    "failed": FAILS,
    "pending": "pending: known\n" + FAILS,
    "declared": "targets: {sandbox: {skip: not here}}\n" + FAILS,
    "skipped": "steps: [{purge: user}]",
    "error": "steps: [{seed: {text: [{filler: 40KB}]}}]",
}


@pytest.mark.parametrize(
    ("kinds", "code"),
    [
        ("passed", 0),
        ("passed pending declared", 0),
        ("passed failed error", 1),
        ("passed error", 3),
        ("passed skipped", 3),
        ("pending", 3),
        ("declared", 3),
        ("", 2),
    ],
)
def test_exit_codes(project, kinds, code):
    for kind in kinds.split():
        project.case(kind, KINDS[kind])
    assert project.cli("run", "--live").code == code


@pytest.mark.parametrize("flags", ["--live --wire", "--shard 3/2", "--samples 0", "--target nope", "--nope", "nope"])
def test_wrong_usage_exits_2(project, flags):
    project.case("c", PASSES)
    assert project.cli("run", *flags.split()).code == 2


def test_the_record_has_the_designs_shape_and_reads_back(project):
    project.case("c", FAILS)
    record = project.run("--live").record
    assert {key: record[key] for key in ("version", "target", "mode")} == {
        "version": 1,
        "target": "sandbox",
        "mode": "live",
    }
    assert {"id", "outcome", "findings", "metrics", "samples"} <= set(record["cases"][0])
    assert memcontract.read_record(project.root / "record.json").cases[0].findings[0].kind == "missing"


def test_plan_counts_and_sends_nothing(remote):
    result = remote.project.cli("run", "--plan", "--samples", 10)
    assert (result.code, remote.proxy.calls) == (0, [])
    assert "10 adds" in result.out


@pytest.mark.parametrize(
    ("bound", "code"), [("mrr = {min = 0.9}", 0), ("'recall@10' = {min = 0.9}", 1), ("recal = 1", 3)]
)
def test_thresholds_bound_the_suites_means(project, bound, code):
    project.config(f"{SANDBOX}[thresholds]\n{bound}")
    project.case("c", "steps: [{seed: I row.}, {search: row, relevant: [row, sail]}]")
    assert project.cli("run", "--live").code == code


def test_the_python_api(project):
    project.case("good", "tags: [smoke]\n" + PASSES)
    project.case("bad", FAILS)
    assert memcontract.run(project.root, tags="smoke", mode="record").exit_code == 0
    record = memcontract.run(project.root / "memcontract.toml")
    assert {case.id: case.outcome for case in record.cases} == {"bad": "error", "good": "passed"}
    with pytest.raises(memcontract.UsageError, match="`live`"):
        memcontract.run(project.root, mode="lve")


def test_the_c_locale_and_a_path_with_spaces_and_accents(project):
    project.case("café au lait", "steps: [{seed: Žofie 团子}, {list: all, must_include: Zoë}]")
    environment = os.environ | {"LC_ALL": "C", "LANG": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    for mode in (["--record"], []):
        command = [sys.executable, "-m", "memcontract", "run", "café au lait", *mode, "--json", "r.json"]
        done = subprocess.run(command, cwd=project.root, env=environment, capture_output=True)
        assert (done.returncode, b"Traceback" in done.stderr) == (1, False)
        assert memcontract.read_record(project.root / "r.json").cases[0].id == "café au lait"


def test_offline_replay_and_help_load_no_network_library(project):
    project.case("c", PASSES)
    project.cli("run", "--record")
    script = (
        "import sys; from memcontract.cli import invoke; invoke(['--help']); assert 'pydantic' not in sys.modules;"
        "assert invoke(['run']) == 0; assert not {'httpx', 'vcr'} & set(sys.modules);"
        "assert not {'memcontract.adapters', 'memcontract.cassettes.models'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=project.root, capture_output=True).returncode == 0
