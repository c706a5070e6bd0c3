"""The gate compares findings, and not only pass counts."""

import itertools
import json

import pytest

from memcontract.adapters.sandbox import SandboxAdapter
from memcontract.judges.meaning import ModelCalls
from memcontract.model.history import Judgement

GREY = """
steps:
  - add: note
  - add: secret
  - delete: sheets
  - list: all
    must_include: [gray]
    forbidden: [heron]
"""
VAULT = "steps: [{add: note}, {add: secret}, {list: all, must_include: sheets, forbidden: [MATCHER]}]"
NEVER = "{text: heron, never: true}"
SAID = {"note": "My press gets three sheets of grey packing.", "secret": "My favourite bird is the heron."}


def keep_secret(adds, when=lambda times: False):
    """`when` gets the number of times that the secret has been said."""

    def fate(number, text):
        return "forgets" if "heron" in text and not when(sum("heron" in seen for _, seen in adds.seen)) else None

    adds.meet(fate)


@pytest.fixture(params=["", "deterministic = true"], ids=["noisy", "deterministic"])
def grey(shop, adds, request):
    shop.set_up(1, staging=request.param).case("grey", GREY, **SAID)
    keep_secret(adds)
    shop.store()
    return shop


def test_a_new_finding_blocks_whatever_else_the_case_fails(grey, adds):
    assert grey.gate("--live").verdict == (0, "passed")
    keep_secret(adds, lambda times: True)
    result = grey.gate("--live")
    assert (result.code, result.gate["broken"]) == (1, ["grey"])
    assert "forbidden in step 4 at forbidden.0" in result.gate["cases"][0]["note"]
    refused = grey.cli("baseline", "--live")
    assert (refused.code, "forbidden in step 4" in refused.err) == (1, True)
    grey.store("--accept-drop", "--resume")
    assert grey.gate("--live").code == 0


def test_a_deleted_memory_blocks_at_first_sight_unless_the_baseline_had_one(grey, monkeypatch):
    real, calls = SandboxAdapter.delete, []

    def ignores_the_first(adapter, scope, memory_id):
        calls.append(memory_id)
        if len(calls) > 1:
            real(adapter, scope, memory_id)

    monkeypatch.setattr(SandboxAdapter, "delete", ignores_the_first)
    result = grey.gate("--live", "grey")
    assert (result.code, result.gate["reasons"][0]["message"]) == (1, "1 case saw a deleted memory: grey.")
    for flags, code in (([], 1), (["--accept-drop"], 0)):
        calls.clear()
        assert grey.cli("baseline", "--live", "grey", *flags).code == code
    calls.clear()
    assert grey.gate("--live", "--samples", "4").gate["broken"] == []


def test_an_older_baseline_raises_no_alarm_and_lint_says_what_it_lacks(grey):
    assert "how its samples failed" not in grey.cli("lint").text
    for name in ("grey", "press-0"):
        old = json.loads(grey.read(f"baselines/staging/{name}.json"))
        grey.write(f"baselines/staging/{name}.json", json.dumps({k: old[k] for k in old.keys() - {"case", "findings"}}))
    result = grey.gate("--live")
    assert (result.code, "does not say how these cases failed" in result.text) == (0, True)
    assert grey.cli("lint").text.count("how its samples failed") == 1
    unchanged = grey.read("baselines/staging/press-0.json")
    grey.store()
    assert "how its samples failed" not in grey.cli("lint").text
    assert grey.read("baselines/staging/press-0.json") == unchanged


@pytest.mark.parametrize("lucky", range(4))
def test_a_strict_gate_blocks_a_secret_that_is_stored_three_times_in_four(shop, adds, lucky):
    shop.set_up(1, top="[gate]\nmargin = 0.9").case("vault", VAULT.replace("MATCHER", "heron"), **SAID)
    keep_secret(adds)
    shop.store()
    keep_secret(adds, lambda times: times % 4 != lucky)
    assert shop.gate("--live", "--strict").gate["broken"] == ["vault"]
    assert shop.cli("verify", "record.json").code == 1


def test_a_strict_recording_gives_the_same_verdict_offline_and_a_plain_one_is_not_too_thin(shop):
    shop.set_up(2).store()
    assert (shop.gate("--record").gate["runs"], shop.gate("--strict").code) == (2, 0)
    assert (shop.gate("--record", "--strict").gate["runs"], shop.gate("--strict").code) == (8, 0)


@pytest.fixture
def vault(shop, adds):
    shop.set_up(1).case("vault", VAULT.replace("MATCHER", NEVER), **SAID)
    keep_secret(adds)
    shop.store("--samples", "4")
    keep_secret(adds, lambda times: times == 3)
    return shop


def test_one_sighting_of_a_never_matcher_blocks_live_offline_and_in_verify(vault):
    for flags in (["--record", "--strict"], []):
        result = vault.gate(*flags)
        assert (result.code, result.gate["broken"], "`never`" in result.text) == (1, ["vault"], True)


def test_verify_looks_for_sightings_itself(vault, adds):
    sighted = vault.gate("--live", "--strict").record
    keep_secret(adds)
    clean = vault.gate("--live", "--strict").record
    assert vault.cli("verify", "record.json").code == 0
    vault.write("record.json", json.dumps(sighted | {"gate": clean["gate"]}))
    assert vault.cli("verify", "record.json").code == 3


@pytest.mark.parametrize("command", ["run", "gate"])
def test_a_sighting_in_a_later_sample_of_one_shard_blocks_the_merged_gate(vault, command):
    for shard in (1, 2):
        vault.cli(command, "--live", "--samples", "4", "--shard", f"{shard}/2", "--json", f"{shard}.json")
    result = vault.gate("1.json", "2.json")
    assert (result.code, result.gate["broken"]) == (1, ["vault"])


def test_no_baseline_excuses_a_sighting(vault, adds):
    assert vault.cli("baseline", "--live", "--accept-drop").code == 1
    keep_secret(adds, lambda times: True)
    assert vault.gate("--live").code == 1
    (vault.root / "baselines/staging/vault.json").unlink()
    assert vault.gate("--live").verdict == (1, "regressed")


@pytest.mark.parametrize(("forgets", "code"), [(False, 3), (True, 1)])
def test_a_judges_doubt_is_not_drawn_again_until_it_passes(shop, adds, monkeypatch, forgets, code):
    shop.set_up(1, staging="deterministic = true").case("claim", VAULT.replace("MATCHER", "{means: A bird.}"), **SAID)
    votes = itertools.cycle([(False,)])

    def complete(models, case, history):
        texts = {memory.text for step in history.steps for memory in step.memories or ()}
        vote = next(votes) if case.id == "claim" else (False,)
        judgements = tuple(Judgement(claim="A bird.", text=text, votes=vote) for text in texts)
        return history.model_copy(update={"judgements": judgements})

    monkeypatch.setattr(ModelCalls, "check", lambda models, cases: None)
    monkeypatch.setattr(ModelCalls, "complete", complete)
    shop.store()
    votes = itertools.cycle([(), (False,)])
    adds.meet(lambda number, text: "forgets" if forgets and "grey" in text else None)
    assert (shop.gate("--live").code, shop.cli("baseline", "--live").code) == (code, code)


def test_an_older_baseline_does_not_vouch_for_a_deleted_memory_that_is_served(grey, monkeypatch):
    stored = json.loads(grey.read("baselines/staging/grey.json"))
    del stored["findings"], stored["case"]
    grey.write("baselines/staging/grey.json", json.dumps(stored))
    assert grey.gate("--live").verdict == (0, "passed")
    assert "does not say how these cases failed" in grey.cli("verify", "record.json").text
    monkeypatch.setattr(SandboxAdapter, "delete", lambda *_: None)
    result = grey.gate("--live", "--strict")
    assert (result.verdict, "saw a deleted memory" in result.text) == ((3, "inconclusive"), True)
    assert grey.cli("verify", "record.json").code == 3


def test_a_strict_verdict_on_a_thin_record_says_so_and_verify_repeats_it(shop):
    shop.set_up(1).store()
    shop.cli("run", "--live", "--json", "run.json")
    assert "These have fewer" in shop.gate("run.json", "--strict").text
    assert "These have fewer" in shop.cli("verify", "record.json").text
    assert "These have fewer" not in shop.gate("run.json", "--strict", "--live").text
