import json
import os
import signal

import pytest

BREAK_ONE = {"fault": "silent-empty", "fault_cases": ["press-1"]}


def test_a_baseline_is_a_small_file_a_case_that_does_not_change_without_cause(shop):
    shop.set_up(1).press(1, "critical: true")
    shop.store()
    assert shop.stored() == {"press-0": "10/10", "press-1": "20/20"}
    text = shop.read("baselines/staging/press-0.json")
    assert text.startswith(
        '{\n  "version": 1,\n  "case": "press-0",\n  "passed": 10,\n  "samples": 10,\n  "fingerprint": '
    )
    assert (list(json.loads(text)["setup"]["watch"]), len(text) < 600) == (["staging.toml"], True)
    shop.store()
    assert shop.read("baselines/staging/press-0.json") == text


def test_a_plan_sends_nothing(shop, adds):
    assert "2 cases, 20 samples" in shop.set_up(2).cli("baseline", "--plan").out
    assert "2 cases, 2 samples" in shop.cli("gate", "--plan").out
    assert (adds.seen, shop.stored()) == ([], {})


@pytest.mark.parametrize("mode", [[], ["--record-stale"]])
def test_only_a_deterministic_targets_baseline_may_come_from_cassettes(shop, mode):
    shop.set_up(1).cli("run", "--record")
    assert shop.cli("baseline", *mode).code == 2
    assert shop.set_up(1, staging="deterministic = true").cli("baseline", *mode).code == 0
    assert shop.stored() == {"press-0": "1/1"}


def test_a_noisy_target_is_not_stored_as_deterministic(shop):
    shop.set_up(1, staging="deterministic = true").deploy(noise=0.5, seed=1)
    assert (shop.cli("baseline", "--live", "--samples", "10").code, shop.stored()) == (3, {})


@pytest.mark.parametrize("fate", ["unreachable", "run fails"])
def test_errors_are_never_stored_as_failures(shop, adds, fate):
    shop.set_up(2)
    adds.meet(lambda number, text: fate if 3 <= number <= 6 else None)
    shop.store()
    adds.meet(lambda number, text: fate)
    assert shop.cli("baseline", "--live", "--accept-drop").code == 3
    assert shop.stored() == {"press-0": "10/10", "press-1": "10/10"}


def test_resume_carries_on_after_an_outage_but_not_after_an_edit(shop, adds):
    for edited, due in ((False, 13), (True, 20)):
        shop.set_up(2)
        adds.meet(lambda number, text: "unreachable" if number > 7 else None)
        assert shop.cli("baseline", "--live").code == 3
        if edited:
            shop.deploy(seed=1)
        with (shop.root / ".memcontract/baseline/staging/press-0.jsonl").open("a") as journal:
            journal.write('\n{"origin": "cut sh')
        adds.meet(lambda number, text: None)
        assert f"{due} samples" in shop.cli("baseline", "--resume", "--plan").out
        shop.store("--resume")
        assert (len(adds.seen), shop.stored()) == (due, {"press-0": "10/10", "press-1": "10/10"})
    assert not list(shop.root.rglob("*.jsonl"))


def test_an_interrupted_baseline_stores_nothing_and_keeps_its_samples(shop, adds):
    shop.set_up(4)
    adds.meet(lambda number, text: os.kill(os.getpid(), signal.SIGINT) if number == 6 else None)
    result = shop.cli("baseline", "--live")
    assert (result.code, shop.stored(), "--resume" in result.err) == (3, {}, True)
    adds.meet(lambda number, text: None)
    shop.store("--resume")
    assert len(adds.seen) <= 36
    assert set(shop.stored().values()) == {"10/10"}


def test_changed_samples_new_and_edited_cases_and_drops_removed_ones(shop, adds):
    shop.set_up(3).store()
    (shop.root / "expectations/press-0.yaml").unlink()
    shop.edit("expectations/press-1.yaml", "three sheets", "sheets")
    shop.press(3)
    adds.meet(lambda number, text: None)
    shop.store("--changed")
    assert ({text[:7] for _, text in adds.seen}, len(adds.seen)) == ({"Press 1", "Press 3"}, 20)
    assert list(shop.stored()) == ["press-1", "press-2", "press-3"]
    assert "has every case" in shop.store("--changed").out


def test_changed_refuses_when_watch_files_changed_too(shop):
    shop.set_up(1).store()
    shop.press(1)
    shop.deploy(**BREAK_ONE)
    for selection in ([], ["press-1"]):
        result = shop.cli("baseline", "--live", "--changed", *selection)
        assert (result.code, "staging.toml" in result.err, list(shop.stored())) == (2, True, ["press-0"])


def test_lowering_a_count_by_more_than_noise_takes_accept_drop(shop, adds):
    shop.set_up(2).store()
    adds.meet(lambda number, text: "forgets" if number == 1 else None)
    shop.store()
    before = shop.stored()
    shop.deploy(**BREAK_ONE)
    refused = shop.cli("baseline", "--live")
    assert (refused.code, "to 0/10" in refused.err, shop.stored()) == (1, True, before)
    adds.meet(lambda number, text: None)
    accepted = shop.store("--accept-drop", "--resume")
    assert (shop.stored()["press-1"], adds.seen) == ("0/10", [])
    assert "never pass block only by failing in a new way: press-1" in accepted.err


def test_lowering_a_metric_takes_accept_drop_too(shop):
    steps = "steps: [{seed: [Teal ink., Lunch at noon., A red van.]}, {search: teal ink, limit: 3, relevant: teal}]"
    shop.set_up(0, staging="deterministic = true").case("ranks", steps)
    shop.store()
    shop.deploy(fault="ranking-inverted")
    assert "mrr: 1.000 to 0.333" in shop.cli("baseline", "--live").err


def test_a_baseline_in_which_nothing_passes_never_gives_green(shop):
    shop.set_up(2).deploy(fault="silent-empty")
    assert shop.cli("baseline", "--live").code == 3
    assert shop.gate("--live").verdict == (3, "incomparable")
    shop.deploy()
    assert shop.gate("--live").gate["fixed"] == ["press-0", "press-1"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "not JSON"),
        ("[]", "not a baseline"),
        ('{\n<<<<<<< ours\n"passed": 1', "merge conflict"),
        ('{"passed": 11, "samples": 10, "fingerprint": ""}', "more than the 10 samples"),
        ('{"passed": 0, "samples": 0, "fingerprint": ""}', "not a baseline"),
    ],
)
def test_a_damaged_file_is_named_and_is_replaced_only_with_accept_drop(shop, text, said):
    shop.set_up(1).write("baselines/staging/press-0.json", text)
    for command in (["gate", "--live"], ["baseline", "--live"], ["baseline", "--live", "--changed"], ["lint"]):
        result = shop.cli(*command)
        assert (result.code, said in result.text, "baselines/staging/press-0.json" in result.text) == (2, True, True)
    assert shop.read("baselines/staging/press-0.json") == text
    shop.store("--changed", "--samples", "3", "--accept-drop")
    assert shop.stored() == {"press-0": "3/3"}


def test_a_file_from_a_later_release_is_never_overwritten(shop):
    shop.set_up(1).write("baselines/staging/press-0.json", '{"version": 2}')
    result = shop.cli("baseline", "--live")
    assert (result.code, "Upgrade" in result.err) == (2, True)
