import json
import sys

import pytest

PROMOTE = ("--target", "staging", "--against", "production", "--live", "--strict")
BREAK_ONE = {"fault": "silent-empty", "fault_cases": ["press-2"]}


def identity(file):
    return f"identity = {json.dumps([sys.executable, '-S', '-c', f'print(open({file!r}).read())'])}\n"


def without_latencies(verdict):
    return verdict | {"ratios": [ratio for ratio in verdict["ratios"] if not ratio["name"].endswith("latency")]}


def test_an_unchanged_config_is_promoted_and_a_later_edit_is_not(shop, adds):
    result = shop.set_up(production="").gate(*PROMOTE)
    assert (result.verdict, list(result.record["watch"])) == ((0, "passed"), ["staging.toml"])
    adds.meet(lambda number, text: pytest.fail("verify sends nothing"))
    assert shop.cli("verify", "record.json", "--target", "staging", "--max-age", "1h").code == 0
    assert shop.cli("verify", "record.json", "--target", "production").code == 3
    assert shop.cli("verify", "record.json", "--max-age", "1ms").code == 3
    shop.deploy(noise=0.5)
    edited = shop.cli("verify", "record.json")
    assert (edited.code, "staging.toml" in edited.err) == (3, True)


def test_a_harmful_config_is_blocked_with_what_each_side_remembered(shop, adds):
    shop.set_up(production="").deploy(**BREAK_ONE)
    result = shop.gate(*PROMOTE)
    broken = result.gate["cases"][0]
    assert (result.code, broken["id"], broken["remembered_after"]) == (1, "press-2", [])
    assert "three sheets" in broken["remembered_before"][0]
    sent = [
        sorted(text for config, text in adds.seen if config == f"{side}.toml") for side in ("staging", "production")
    ]
    assert sent[0] == sent[1]
    assert shop.cli("verify", "record.json").code == 1


def test_without_json_the_verdict_is_still_written(shop):
    assert shop.set_up(production="").cli("gate", *PROMOTE).code == 0
    assert shop.cli("verify", ".memcontract/verdict-staging.json").code == 0


def test_an_outage_of_the_other_target_is_no_pass(shop):
    shop.set_up(production="").deploy("production", fault="run-failed")
    result = shop.gate(*PROMOTE)
    assert (result.code, "on production" in result.gate["reasons"][0]["message"]) == (3, True)


def test_a_service_that_is_gone_is_compared_from_its_cassettes(shop, adds):
    shop.set_up(production="")
    adds.meet(lambda number, text: "run fails" if number == 1 else None)
    shop.cli("run", "--target", "production", "--record", "--samples", "13")
    shop.deploy(**BREAK_ONE)
    adds.meet(lambda number, text: None)
    result = shop.gate("--against", "production", "--record-stale")
    assert (result.gate["broken"], {config for config, _ in adds.seen}) == (["press-2"], {"staging.toml"})
    assert shop.gate("--against", "production").gate == result.gate


def test_a_comparison_can_be_recorded_and_replayed(shop):
    shop.set_up(production="").deploy(noise=0.4, seed=1)
    recorded, replayed = (shop.gate("--against", "production", *mode).gate for mode in (["--record"], []))
    assert without_latencies(recorded) == replayed


@pytest.mark.parametrize(
    "flags", [["--live", "--tag", "smoke"], ["--live", "press-1"], ["--live", "--shard", "1/2"], []]
)
def test_verify_refuses_a_sliced_or_offline_verdict(shop, flags):
    shop.set_up(2, staging="deterministic = true").press(0, "tags: [smoke]")
    shop.cli("baseline", "--record")
    assert shop.gate(*flags).verdict == (0, "passed")
    assert shop.cli("verify", "record.json").code == 3


def test_verify_refuses_a_verdict_from_before_a_case_or_setting_changed(shop):
    shop.set_up(2, production="").gate(*PROMOTE)
    shop.set_up(2, staging="search = {limit = 1}")
    assert "the target's `search`" in shop.cli("verify", "record.json").err
    assert shop.set_up(2).cli("verify", "record.json").code == 0
    assert "press-2" in shop.set_up(3).cli("verify", "record.json").err


def test_verify_refuses_a_plain_run_and_a_verdict_that_was_reworded(shop):
    shop.set_up(production="").run("--live")
    assert shop.cli("verify", "record.json").code == 2
    shop.deploy(**BREAK_ONE)
    shop.gate(*PROMOTE)
    shop.edit("record.json", '"regressed"', '"passed"')
    assert shop.cli("verify", "record.json").code == 3


def test_verify_refuses_a_target_with_nothing_to_watch(shop):
    shop.set_up(1).config('[targets.staging]\nadapter = "sandbox"\ndeterministic = true')
    shop.store()
    assert (shop.gate("--live").code, shop.cli("verify", "record.json").code) == (0, 3)


def test_an_edit_that_was_never_deployed_is_not_certified(shop, adds):
    shop.set_up(1, staging=identity("deployed"), production=identity("deployed")).write("deployed", "v1")
    assert shop.gate(*PROMOTE).code == 0
    shop.deploy(seed=1)
    assert "never deployed" in shop.gate(*PROMOTE).text
    shop.store()
    shop.deploy(seed=2)
    adds.meet(lambda number, text: None)
    assert (shop.gate("--live").verdict, shop.cli("baseline", "--live").code) == ((3, "incomparable"), 3)
    assert not adds.seen
    shop.write("deployed", "v2")
    assert shop.gate("--live").code == 0


def test_a_deploy_during_the_gate_certifies_nothing_either_way(shop, adds):
    shop.set_up(1, staging=identity("deployed")).write("deployed", "v1")
    shop.store()
    adds.meet(lambda number, text: shop.write("deployed", "v2") and "forgets")
    result = shop.gate("--live")
    assert (result.verdict, result.gate["broken"]) == ((3, "incomparable"), [])


def test_a_migration_is_judged_by_what_is_remembered_and_not_by_operations(shop, serve, monkeypatch):
    monkeypatch.setenv("KEY", "not-a-real-key")
    new = f'adapter = "engram"\nbase_url = "{serve().url}"\napi_key_env = "KEY"'
    old = 'adapter = "sandbox"'
    shop.config(f"[targets.new]\n{new}\ndeterministic = true\n[targets.old]\n{old}\ndeterministic = true")
    flags = ("--target", "new", "--against", "old", "--live")
    shop.case("ink", "steps: [{add: a, operations: {create: 7}}, {list: all, must_include: teal}]", a="My ink is teal.")
    shop.case("counts", "steps: [{add: a, operations: {create: 1}}]", a="My van is red.")
    result = shop.gate(*flags)
    assert (result.code, result.labels) == (0, {"ink": "unchanged", "counts": "skipped"})
    ink = result.gate["cases"][0]
    assert ink["remembered_before"] == ink["remembered_after"] != []
    assert shop.gate(*flags, "counts").code == 3
