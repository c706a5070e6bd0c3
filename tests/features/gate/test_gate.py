import json
from collections import Counter

import pytest

BREAK_ONE = {"fault": "silent-empty", "fault_cases": ["press-2"]}


def test_noise_is_quiet_and_one_broken_case_is_named(shop):
    shop.set_up(8).deploy(noise=0.08, seed=1)
    shop.store()
    flaky = []
    for seed in (2, 3, 4, 5):
        shop.deploy(noise=0.08, seed=seed)
        result = shop.gate("--live")
        assert (result.code, result.gate["broken"]) == (0, [])
        flaky += result.gate["flaky"]
    assert flaky
    shop.deploy(noise=0.08, seed=6, **BREAK_ONE)
    result = shop.gate("--live")
    assert (result.verdict, result.gate["broken"]) == ((1, "regressed"), ["press-2"])
    assert "BROKEN press-2" in result.out
    assert result.gate["under_test"] == ["staging.toml"]


@pytest.mark.parametrize("settings", [{"noise": 0.3, "seed": 5}, {"noise": 0.7, "seed": 3}, BREAK_ONE])
def test_a_recorded_gate_gives_the_same_verdict_offline_and_from_its_record(shop, adds, settings):
    shop.set_up().store()
    shop.deploy(**settings)
    adds.meet(lambda number, text: "unreachable" if number == 2 else None)
    live = shop.gate("--record")
    shop.write("live.json", json.dumps(live.record))
    adds.meet(lambda number, text: pytest.fail("an offline gate sends nothing"))
    assert "drawn again: 1 sample" in live.text
    assert shop.gate().gate == live.gate
    assert shop.gate("live.json").gate == live.gate


def test_a_case_whose_run_always_fails_is_broken_live_and_offline(shop, adds):
    shop.set_up().store()
    assert shop.gate("--record").code == 0
    adds.meet(lambda number, text: "run fails" if "Press 2" in text else None)
    assert shop.gate("--record").gate["broken"] == ["press-2"]
    assert shop.gate().gate["broken"] == ["press-2"]


@pytest.mark.parametrize("target", ["", "deterministic = true"])
@pytest.mark.parametrize("fate", ["unreachable", "run fails"])
def test_an_outage_is_neither_a_regression_nor_a_pass(shop, adds, fate, target):
    shop.set_up(staging=target).store()
    adds.meet(lambda number, text: fate)
    result = shop.gate("--live")
    assert (result.verdict, set(result.labels.values())) == ((3, "incomparable"), {"error"})
    assert ("refused" if fate == "unreachable" else "the service is down") in result.gate["reasons"][0]["remedy"]
    assert len(adds.seen) <= 20


@pytest.mark.parametrize(("target", "length"), [("", 4), ("deterministic = true", 1)])
def test_an_outage_that_ends_before_the_control_add_is_no_regression(shop, adds, target, length):
    shop.set_up(staging=target).store()
    adds.meet(lambda number, text: "run fails" if number <= length else None)
    result = shop.gate("--live")
    assert (result.verdict, result.gate["flaky"]) == ((0, "passed"), [])


def test_errors_in_one_case_do_not_hide_that_another_is_broken(shop, adds):
    shop.set_up().store()
    shop.deploy(**BREAK_ONE)
    adds.meet(lambda number, text: "unreachable" if "Press 0" in text else None)
    result = shop.gate("--live")
    assert (result.code, result.labels["press-0"], result.labels["press-2"]) == (1, "error", "broken")


def test_without_a_baseline_nothing_is_sent(shop, adds):
    result = shop.set_up().gate("--live")
    assert (result.verdict, adds.seen) == ((3, "incomparable"), [])
    assert "`memcontract baseline --target staging --live`" in result.text


def test_added_edited_and_removed_cases_are_named_with_what_to_run(shop):
    shop.set_up().store()
    (shop.root / "expectations/press-3.yaml").unlink()
    removed = shop.gate("--live")
    assert (removed.code, removed.labels["press-3"]) == (0, "removed")
    shop.press(7)
    shop.edit("expectations/press-1.yaml", "three sheets", "sheets")
    shop.press(0, "tags: [smoke]\ndescription: Neither of these is an edit.")
    result = shop.gate("--live")
    assert result.verdict == (3, "incomparable")
    assert [result.labels[f"press-{n}"] for n in (0, 1, 7)] == ["unchanged", "edited", "new"]
    assert "memcontract baseline --target staging --live --changed" in result.text
    assert shop.gate("--live", "--tag", "smoke").labels == {"press-0": "unchanged"}
    shop.store("--changed")
    assert shop.gate("--live").verdict == (0, "passed")


def test_a_new_case_together_with_a_config_change_is_not_sent_to_a_command_that_refuses(shop):
    shop.set_up(1).store()
    shop.set_up(2).deploy(seed=1)
    assert "without that change" in shop.gate("--live").gate["reasons"][0]["remedy"]


def test_a_baseline_of_a_deterministic_target_is_no_use_once_it_is_noisy(shop):
    shop.set_up(staging="deterministic = true").store()
    assert shop.set_up().gate("--live").verdict == (3, "incomparable")


def test_a_pipeline_edit_cannot_pass_on_old_cassettes(shop):
    shop.set_up(staging="deterministic = true")
    assert (shop.cli("run", "--record").code, shop.cli("baseline").code, shop.gate().code) == (0, 0, 0)
    shop.deploy(**BREAK_ONE)
    stale = shop.gate()
    assert (stale.code, "stale" in stale.text) == (3, True)
    assert shop.gate("--record-stale").gate["broken"] == ["press-2"]


def test_a_leak_blocks_at_first_sight_even_in_a_new_case(shop, adds):
    shop.set_up(1).store()
    shop.case("two-users", "steps: [{add: note}, {search: ink, as: other}]", note="My ink is teal.")
    shop.deploy(fault="cross-scope-leak", fault_cases=["two-users"])
    adds.meet(lambda number, text: None)
    result = shop.gate("--live")
    assert (result.code, result.gate["broken"], len(adds.seen)) == (1, ["two-users"], 2)


def test_the_budget_is_never_exceeded_and_never_buys_a_pass(shop, adds):
    shop.set_up(top="[gate]\nbudget = 5").store()
    shop.deploy(**BREAK_ONE)
    adds.meet(lambda number, text: None)
    result = shop.gate("--live")
    assert (result.code, result.labels["press-2"], len(adds.seen)) == (3, "unconfirmed", 5)
    assert "Raise `budget`" in result.text


def test_inconclusive_fails_only_under_strict(shop, adds):
    shop.set_up(1).store()
    for flags, code in (([], 0), (["--strict"], 3)):
        adds.meet(lambda number, text: "forgets" if number == 1 else None)
        assert shop.gate("--live", *flags).verdict == (code, "inconclusive")


def test_skipped_and_pending_cases_are_no_evidence(shop):
    shop.set_up(2).store()
    shop.case("purge", "steps: [{seed: [a]}, {purge: user}]")
    assert shop.gate("--live").code == 3
    assert shop.gate("--live", "--allow-skips").code == 0
    shop.press(0, "targets: {staging: {skip: no such press}}")
    shop.press(1, "pending: it forgets")
    shop.deploy(fault="silent-empty")
    assert shop.gate("--live", "--allow-skips").verdict == (3, "incomparable")
    assert shop.gate("--live", "press-0").verdict == (3, "incomparable")


def test_answer_cases_are_a_track_of_their_own(shop):
    shop.set_up(1).case("asks", "steps: [{seed: [a]}, {answer: What?, must_include: [a]}]")
    shop.store()
    assert (shop.stored(), shop.gate("--live").labels) == ({"press-0": "10/10"}, {"press-0": "unchanged"})
    assert shop.gate("--answers").labels == {"asks": "new"}
    alone = shop.gate("asks")
    assert (alone.code, "--answers" in alone.err) == (2, True)


def test_metrics_and_thresholds_go_through_the_baseline(shop):
    search = "{search: teal ink, limit: 3, relevant: [teal ink]}"
    shop.set_up(0).case(
        "ranks", f"steps: [{{seed: [The ink is teal ink., Lunch is at noon., The van is red.]}}, {search}]"
    )
    shop.store()
    assert shop.gate("--live").verdict == (0, "passed")
    shop.deploy(fault="ranking-inverted")
    result = shop.gate("--live")
    assert (result.code, result.gate["broken"]) == (1, [])
    assert "The mean mrr fell from 1.000 to 0.333" in result.out
    assert [hit["relevant"] for hit in result.gate["rankings"][0]["after"]] == [False, False, True]
    shop.set_up(0, top='[thresholds]\n"precision@3" = {min = 0.9}')
    assert shop.gate("--live").verdict == (1, "regressed")


@pytest.mark.parametrize(
    ("top", "arguments", "said"),
    [
        ("[gate]\nmargin = 5", [], "0.05"),
        ("[gate]\ntag_floors = {smok = 0.9}", [], "no case has the tag `smok`"),
        ("[gate]\nmetric_margins = {recal = 0.1}", [], "not a metric"),
        ("", ["--against", "staging"], "itself"),
        ("", ["--against", "prod"], "no target `prod`"),
        ("", ["--migration"], "--against"),
        ("", ["missing.json"], "cannot read"),
    ],
)
def test_wrong_usage_sends_nothing(shop, adds, top, arguments, said):
    result = shop.set_up(1, top).cli("gate", "--live", *arguments)
    assert (result.code, said in result.err, adds.seen) == (2, True, [])


@pytest.mark.parametrize("target", ["", "deterministic = true"])
def test_a_service_that_fails_every_other_run_does_not_pass_on_the_lucky_ones(shop, adds, target):
    shop.set_up(staging=target).store()
    runs = Counter()

    def fate(number, text):
        """Every control add fails, and the cases take turns to."""
        runs[text] += 1
        return "run fails" if not text.startswith("Press") or (runs[text] + int(text[6])) % 2 else None

    adds.meet(fate)
    result = shop.gate("--live")
    assert (result.verdict, set(result.labels.values())) == ((3, "incomparable"), {"error"})


def test_samples_beside_an_outage_are_drawn_again_and_no_case_is_given_up(shop, adds):
    shop.set_up(0).press(0, "critical: true")
    shop.store()
    adds.meet(lambda number, text: "run fails" if number in (5, 21) else None)  # 21 is the control add
    result = shop.gate("--record")
    assert (result.verdict, result.gate["cases"][0]["candidate"]) == (
        (0, "passed"),
        {"passed": 20, "samples": 20, "errors": 19},
    )
    assert shop.gate().gate["cases"] == result.gate["cases"]
