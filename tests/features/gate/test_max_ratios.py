"""Latency and the size of search results, in a run's record and in `gate --against`."""

import time
from dataclasses import replace

import pytest

from tests.support.plain_store import CALLS, PlainStore, target

AGAINST = ("--target", "staging", "--against", "production")
NOTES = ["Press one takes packing.", "Press two takes more packing.", "The packing is kept under the third press."]


def limit(text):
    return f"[gate]\nmax_ratios = {{{text}}}"


def test_a_live_run_has_latencies_and_its_replay_only_sizes(shop):
    shop.set_up(2).deploy(run_seconds=0.2)
    live, replayed = shop.run("--record").record["figures"], shop.run().record["figures"]
    assert (live["add_latency"]["count"], live["search_latency"]["count"]) == (2, 2)
    assert live["add_latency"]["median"] >= 0.19
    assert replayed == {name: live[name] for name in ("search_size", "search_hits")}
    assert replayed["search_hits"] == {"count": 2, "median": 1, "p95": 1}


class CachesQueries(PlainStore):
    def __init__(self, settings):
        super().__init__(settings)
        self.capabilities = replace(self.capabilities, consistent_reads=False)
        self.asked = set()

    def search(self, scope, query):
        if query.text in self.asked:
            return super().search(scope, query)
        self.asked.add(query.text)
        time.sleep(0.1)
        return []


def test_a_search_that_is_repeated_is_timed_before_a_cache_can_answer_it(project):
    config = target().replace("tests.support.plain_store:PlainStore", f"{__name__}:CachesQueries")
    project.config(config.replace("10ms", "5s"))
    project.case("tea", "steps: [{seed: Oolong}, {search: tea, must_include: [Oolong]}]")
    assert project.run("--live").record["figures"]["search_latency"]["median"] >= 0.1
    assert CALLS[-1][1].text == "tea"


def test_a_candidate_that_returns_too_much_is_blocked_after_more_samples(shop):
    shop.set_up(0, top=limit("search_size = 1.5"), staging="search = {limit = 3}\n", production="search = {limit = 1}")
    shop.case("packing", f"steps: [{{seed: {NOTES}}}, {{search: packing, must_include: [packing]}}]")
    result = shop.gate(*AGAINST, "--live")
    assert (result.verdict, result.gate["runs"]) == ((1, "regressed"), 16)
    assert f"to {len(''.join(NOTES))} characters, more than 1.5 times" in result.gate["reasons"][0]["message"]
    assert [(each["name"], each["statistic"]) for each in result.gate["ratios"] if each.get("exceeded")] == [
        ("search_size", "median")
    ]
    other_way = shop.gate("--target", "production", "--against", "staging", "--live")
    assert (other_way.verdict, other_way.gate["runs"]) == ((0, "passed"), 2)


def test_cassettes_cannot_vouch_for_latency(shop):
    shop.set_up(2, production="").gate(*AGAINST, "--record")
    shop.set_up(2, top=limit("add_latency = 2"), production="")
    result = shop.gate(*AGAINST, "--strict")
    assert (result.verdict, "--live" in result.gate["reasons"][0]["remedy"]) == ((3, "inconclusive"), True)


def test_the_gate_on_a_baseline_has_no_use_for_the_limits(shop):
    shop.set_up(2, top=limit("add_latency = 2")).store()
    assert shop.gate("--live").verdict == (0, "passed")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("search_size = 0.2", "write 1.2"),
        ('add_latency = "20%"', "write 1.2"),
        ("add_latency = true", "write 1.2"),
        ("add_latency = nan", "memcontract.toml:3"),
        ("serch_size = 2", "search_size"),
    ],
)
def test_a_wrong_limit_is_named(shop, text, said):
    result = shop.set_up(1, top=limit(text), production="").gate(*AGAINST, "--live")
    assert (result.code, said in result.err) == (2, True), result.err
