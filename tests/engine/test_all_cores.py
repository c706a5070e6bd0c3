"""A replay that is split over cores says just what a single process says."""

import json
import subprocess
import sys

import pytest

from tests.support.project import SANDBOX

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="a replay is split only on Linux")

ON_THREE_CORES = """
import os, signal, sys
from memcontract.cli import main
from memcontract.engine import all_cores
from memcontract.judges import local_judge

all_cores.FEWEST_CASES_A_CORE, os.sched_getaffinity = 1, lambda _: {0, 1, 2}
merge = all_cores.merge
all_cores.merge = lambda records: print("merged", len(records), file=sys.stderr) or merge(records)
%s
main()
"""
SEARCH = "steps: [{seed: [I keep bees.]}, {search: bees, relevant: [bees], %s}]"


@pytest.fixture
def suite(project):
    project.config(SANDBOX + '[thresholds]\n"recall@10" = {max = 0.5}\n')
    for name in ("a", "b", "stale", "x/c"):
        project.case(name, SEARCH % "must_include: [bees]")
    project.case("failed", SEARCH % "must_include: [wasps]")
    project.case("known", "pending: It keeps bees.\n" + SEARCH % "forbidden: [bees]")
    project.case("skipped", "targets: {sandbox: {skip: Not here.}}\n" + SEARCH % "results: 1")
    assert project.run("--record", "--samples", 2).code == 1
    return project


def split(project, *arguments, before=""):
    command = [sys.executable, "-c", ON_THREE_CORES % before, "run", *arguments, "--json", "split.json"]
    done = subprocess.run(command, cwd=project.root, capture_output=True, text=True, timeout=60)
    path = project.root / "split.json"
    return done, timeless(json.loads(path.read_text(encoding="utf-8"))) if path.exists() else None


def timeless(record):
    return record | {"started": None, "elapsed": None}


def test_the_merged_record_is_that_of_one_process(suite):
    whole = suite.run("--samples", 2)
    done, record = split(suite, "--samples", "2")
    assert (done.returncode, done.stderr, record) == (1, "merged 3\n", timeless(whole.record))
    assert record["failures"]


def test_a_selection_with_a_stale_case_is_split_too(suite):
    suite.edit("expectations/stale.yaml", "search: bees", "search: hives")
    done, record = split(suite, "a", "stale", "x")
    assert (done.returncode, done.stderr, record) == (3, "merged 3\n", timeless(suite.run("a", "stale", "x").record))


@pytest.mark.parametrize(
    "before",
    [
        "os.register_at_fork(after_in_child=lambda: os.kill(os.getpid(), signal.SIGKILL))",
        "def refuse(): raise BlockingIOError\nos.fork = refuse",
    ],
)
def test_a_shard_that_dies_or_never_starts_loses_no_case(suite, before):
    done, record = split(suite, before=before)
    assert (done.returncode, done.stderr, record) == (1, "", timeless(suite.run().record))


def test_one_message_names_the_bad_files_of_every_shard(suite):
    for name in ("b", "failed"):
        suite.case(name, "steps: [{serach: bees}]")
    done, record = split(suite)
    assert (done.returncode, done.stderr, record) == (2, suite.run().err, None)
    assert ("b.yaml" in done.stderr, "failed.yaml" in done.stderr) == (True, True)


def test_a_judge_is_never_loaded_in_a_shard(suite):
    suite.edit("expectations/b.yaml", "[bees]}", "[{means: The user keeps bees.}]}")
    load = "def load(*_): print('load', os.getpid() == first, file=sys.stderr); raise UsageError('no model')"
    before = f"from memcontract import UsageError\nfirst = os.getpid()\n{load}\n"
    done, _ = split(suite, before=before + "local_judge.is_installed, local_judge.find_model = lambda: True, load")
    assert (done.returncode, done.stderr) == (1, "load True\n")


def test_ctrl_c_certifies_nothing(suite):
    before = "os.register_at_fork(after_in_child=lambda: os.kill(os.getpid(), signal.SIGINT))"
    done, record = split(suite, "a", "b", before=before)
    assert (done.returncode, record["errors"]) == (3, ["the run was interrupted"])


def test_a_signal_to_the_first_process_alone_stops_the_others(suite):
    waits_for_a_signal = "os.register_at_fork(after_in_child=lambda: (os.kill(first, signal.SIGTERM), signal.pause()))"
    done, record = split(suite, "a", "b", before=f"first = os.getpid()\n{waits_for_a_signal}")
    assert (done.returncode, record["errors"]) == (3, ["the run was interrupted"])
