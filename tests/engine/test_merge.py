import json

import pytest

from tests.support.print_shop import configure, write_shop

SHARDS = ["1.json", "2.json", "3.json"]
TIMES = ("elapsed", "started", "latencies", "add_latency", "search_latency")


@pytest.fixture
def shop(project):
    write_shop(project, searches=4)
    return project


def run_shards(project, command="run"):
    return [project.cli(command, "--live", "--shard", f"{n}/3", "--json", f"{n}.json").code for n in (1, 2, 3)]


def without_times(value):
    if isinstance(value, dict):
        return {key: without_times(item) for key, item in value.items() if key not in TIMES}
    return [without_times(item) for item in value] if isinstance(value, list) else value


@pytest.mark.parametrize("faults", [(), ("stale-after-correction", "ranking-inverted")])
def test_three_shards_merge_into_the_record_of_one_run(shop, faults):
    configure(shop, *faults)
    shop.write("memcontract.toml", shop.read("memcontract.toml") + "[thresholds]\nmrr = {min = 0.9}")
    whole = shop.run("--live")
    run_shards(shop)
    merged = shop.run(*reversed(SHARDS), command="report")
    assert without_times(merged.record) == without_times(whole.record)
    assert merged.record["figures"]["search_latency"]["count"] == whole.record["figures"]["search_latency"]["count"]
    assert merged.code == whole.code == len(merged.record["failures"]) == (1 if faults else 0)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (SHARDS[:2], "a shard is missing: 3/3"),
        ([*SHARDS, "2.json"], "a shard is repeated: 2/3"),
        ([*SHARDS[:2], "half.json"], "differ in their number of shards"),
        ([*SHARDS, "whole.json"], "differ in their number of shards"),
        ([*SHARDS[:2], "grown.json"], "differ in their selection of cases"),
        ([*SHARDS[:2], "faulty.json"], "differ in their target settings"),
        (["whole.json", "whole.json"], "a case is in more than one record"),
        ([*SHARDS, "--html", "2.json"], "would overwrite the record"),
        (["absent.json"], "cannot read the file"),
    ],
)
def test_a_set_that_is_not_one_run_is_refused(shop, files, cause):
    run_shards(shop)
    if "half.json" in files or "whole.json" in files:
        shop.cli("run", "--live", "--shard", "2/2", "--json", "half.json")
        shop.cli("run", "--live", "--json", "whole.json")
    elif "grown.json" in files:
        shop.case("zinc", "steps: [{list: all, results: 0}]")
        shop.cli("run", "--live", "--shard", "3/3", "--json", "grown.json")
    elif "faulty.json" in files:
        configure(shop, "duplicate")
        shop.cli("run", "--live", "--shard", "3/3", "--json", "faulty.json")
    result = shop.cli("report", *files)
    assert result.code == 2
    assert cause in result.err


def test_shards_of_different_deployments_certify_nothing(shop):
    run_shards(shop)
    for name, identity in zip(SHARDS, ("v1", "v1", "v2"), strict=True):
        shop.write(name, json.dumps(json.loads(shop.read(name)) | {"identity": identity}))
    result = shop.cli("report", *SHARDS)
    assert result.code == 3
    assert "the shards ran against different deployments: v1, v2" in result.out


@pytest.mark.parametrize("broken", [True, False])
def test_a_case_broken_in_one_shard_blocks_the_merged_gate(shop, broken):
    configure(shop, noisy=True)
    assert shop.cli("baseline", "--live").code == 0
    configure(shop, *["silent-empty"] * broken, cases=["ink"], noisy=True)
    assert run_shards(shop, "gate") == [int(broken), 0, 0]
    shown = shop.run(*SHARDS, command="report")
    assert (shown.code, shown.record["gate"]["verdict"]) == ((1, "regressed") if broken else (0, "inconclusive"))
    shop.write("merged.json", json.dumps(shown.record))
    for files in (SHARDS, ["merged.json"]):
        gate = shop.run(*files, command="gate").record["gate"]
        assert (gate["verdict"], gate["broken"]) == (("regressed", ["ink"]) if broken else ("passed", []))


def test_several_targets_make_a_matrix_and_the_gravest_exit_code(shop):
    shop.write("memcontract.toml", shop.read("memcontract.toml") + '[targets.next]\nadapter = "sandbox"\nsettle = 0\n')
    shop.write("memcontract.toml", shop.read("memcontract.toml") + 'options = {fault = "stale-after-correction"}\n')
    for target in ("sandbox", "next"):
        shop.cli("run", "--live", "--target", target, "--json", f"{target}.json")
    result = shop.cli("report", "sandbox.json", "next.json", "--markdown", "both.md")
    assert result.code == 1
    assert "Cases by target\n  Case          sandbox  next\n  press-bed     passed   failed\n" in result.out
    assert "| press-bed | passed | failed |" in shop.read("both.md")
    assert "record of one target" in shop.cli("report", "sandbox.json", "next.json", "--json", "both.json").err


def test_a_record_with_only_the_required_keys_is_rendered(project):
    case = {"id": "tea", "outcome": "failed", "findings": [{"kind": "missing", "step": 3, "message": "no tea"}]}
    project.write("run.json", json.dumps({"version": 1, "target": "staging", "mode": "replay", "cases": [case]}))
    assert project.cli("report", "run.json", "--html", "a.html", "--junit", "a.xml", "--markdown", "a.md").code == 1
    assert all("no tea" in project.read(name) for name in ("a.html", "a.xml", "a.md"))
