import json

import pytest

BREAK_ONE = {"fault": "silent-empty", "fault_cases": ["press-2"]}


@pytest.fixture
def shop(shop):
    shop.set_up(6).store()
    return shop


def record(shop, *arguments):
    shop.cli("run", "--live", "--json", "run.json", *arguments)
    return json.loads(shop.read("run.json"))


def shards(shop, *mode):
    files = [f"shard-{index}.json" for index in (1, 2, 3)]
    return files, [shop.cli("gate", *mode, "--shard", f"{i}/3", "--json", file).code for i, file in enumerate(files, 1)]


def test_a_failure_that_was_never_confirmed_is_incomparable_until_it_is(shop, adds):
    record(shop)
    assert shop.gate("run.json").verdict == (0, "passed")
    shop.deploy(**BREAK_ONE)
    record(shop)
    result = shop.gate("run.json")
    assert (result.verdict, result.labels["press-2"]) == ((3, "incomparable"), "unconfirmed")
    assert result.gate["needs"]["press-2"] == 2
    adds.meet(lambda number, text: None)
    topped_up = shop.gate("run.json", "--live")
    assert (topped_up.gate["broken"], len(adds.seen)) == (["press-2"], 4)
    assert [len(case["samples"]) for case in topped_up.record["cases"]] == [1, 1, 5, 1, 1, 1]


def test_a_record_of_an_outage_is_no_regression(shop):
    shop.deploy(fault="run-failed")
    record(shop, "--samples", "5")
    assert shop.gate("run.json").verdict == (3, "incomparable")


def test_a_stale_record_passes_nothing(shop):
    record(shop)
    shop.edit("expectations/press-1.yaml", "three sheets", "four sheets")
    shop.store("--changed", "--accept-drop")
    assert "edited after the record" in shop.gate("run.json").text
    shop.deploy(**BREAK_ONE)
    result = shop.gate("run.json", "--live")
    assert (result.code, "stale" in result.text) == (3, True)
    shop.write("again.json", json.dumps(result.record))
    assert shop.gate("again.json").code == 3


@pytest.mark.parametrize("edit", ["outcome", "no case", "no samples"])
def test_an_edited_record_passes_nothing(shop, edit):
    shop.deploy(**BREAK_ONE)
    data = record(shop)
    failed = data["cases"][2]
    if edit == "no case":
        data["cases"].remove(failed)
    for part in (failed, *failed["samples"]):
        part.update(outcome="passed", findings=[])
    if edit == "no samples":
        del failed["samples"]
    shop.write("run.json", json.dumps(data))
    result = shop.gate("run.json")
    assert (result.code, result.labels["press-2"]) == (3, "error")


def test_a_record_of_a_slice_gives_a_verdict_on_that_slice_alone(shop):
    record(shop, "press-0")
    result = shop.gate("run.json")
    assert (result.code, result.record["selection"]["ids"]) == (0, ["press-0"])
    assert shop.gate("run.json", "press-*").code == 3


def test_a_case_broken_in_one_shard_blocks_the_merged_gate(shop):
    files, codes = shards(shop, "--live")
    assert (codes, shop.gate(*files).gate) == ([0, 0, 0], shop.gate("--live").gate)
    shop.deploy(**BREAK_ONE)
    files, codes = shards(shop, "--live")
    assert (codes, shop.gate(*files).gate["broken"]) == ([0, 0, 1], ["press-2"])
    assert shop.cli("report", *files, "--json", "merged.json").code == 1
    assert shop.gate("merged.json").verdict == (1, "regressed")
    assert shop.gate(*files[:2]).code == 2


def test_shards_of_a_recorded_gate_replay_to_its_verdict(shop):
    shop.deploy(**BREAK_ONE)
    whole = shop.gate("--record")
    files, codes = shards(shop)
    assert (codes, shop.gate(*files).gate) == ([0, 0, 1], whole.gate)


def test_the_merged_gate_lists_the_samples_that_it_still_needs(shop, adds):
    adds.meet(lambda number, text: "forgets" if number == 1 else None)
    files, codes = shards(shop, "--live")
    merged = shop.gate(*files)
    assert (codes, merged.code, len(merged.gate["needs"])) == ([0, 0, 0], 3, 5)
    assert shop.gate(*files, "--live").verdict == (0, "passed")


@pytest.mark.parametrize("command", [["gate"], ["report"], ["report", "--diff", "run.json"]])
def test_a_report_never_overwrites_the_record_that_it_is_made_from(shop, command):
    shop.set_up(1).store("--json", "run.json")
    record = shop.read("run.json")
    result = shop.cli(*command, "run.json", "--markdown", "run.json")
    assert (result.code, "would overwrite" in result.err, shop.read("run.json")) == (2, True, record)
